"""The schema. A change here needs a migration; a test compares the two."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Any, ClassVar

from sqlalchemy import (
    JSON,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    MetaData,
    TypeDecorator,
    UniqueConstraint,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from ringside_engine.corners import Pair, Side

GUEST = "guest:"


class UtcDateTime(TypeDecorator[datetime]):
    """SQLite drops a time's offset, so every time is stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Base(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        datetime: UtcDateTime,
        dict[str, Any]: JSON,
        list[dict[str, Any]]: JSON,
    }
    # SQLite can alter only those constraints that have names.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


class Channel(Base):
    __tablename__ = "channels"

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    rules: Mapped[str | None]
    declare_seconds: Mapped[int | None]
    takes_challenges: Mapped[bool] = mapped_column(default=True)
    prompts: Mapped[int] = mapped_column(default=0)
    """The number of the latest prompt."""
    revision: Mapped[int] = mapped_column(default=0)


class Season(Base):
    __tablename__ = "seasons"

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"), index=True)
    name: Mapped[str]
    started_at: Mapped[datetime]


class Portrait(Base):
    __tablename__ = "portraits"

    digest: Mapped[str] = mapped_column(primary_key=True)
    media_type: Mapped[str]
    image: Mapped[bytes]


class Fighter(Base):
    """Someone that one channel's league knows. The `_key` columns hold folded names."""

    __tablename__ = "fighters"
    __table_args__ = (
        UniqueConstraint("account", "channel_id"),
        UniqueConstraint("channel_id", "ring_key"),
        Index(None, "channel_id", "login_key"),
        Index(None, "channel_id", "chat_key"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"))
    account: Mapped[str]
    login_key: Mapped[str]
    chat_name: Mapped[str]
    chat_key: Mapped[str]
    known_by_nick: Mapped[bool] = mapped_column(default=False)
    ring_name: Mapped[str | None]
    ring_key: Mapped[str | None]
    ring_name_message: Mapped[str | None] = mapped_column(index=True)
    portrait: Mapped[str | None] = mapped_column(ForeignKey("portraits.digest"))
    takes_challenges: Mapped[bool] = mapped_column(default=True)
    barred: Mapped[bool] = mapped_column(default=False)
    appointed_for: Mapped[str | None]
    """Set for an appointed referee: empty, or the one visit that a mere nick's authority lasts."""

    @property
    def name(self) -> str:
        return self.ring_name or self.chat_name

    @property
    def is_guest(self) -> bool:
        return self.account.startswith(GUEST)


class Prompted:
    """Something that chat has been asked, and its clock."""

    prompt: Mapped[int] = mapped_column(default=0)
    heard: Mapped[bool] = mapped_column(default=False)
    seconds: Mapped[float | None]
    """The time allowed once chat has been told; None if no clock runs."""
    deadline: Mapped[datetime | None]
    warn_at: Mapped[datetime | None]


class Challenge(Prompted, Base):
    __tablename__ = "challenges"

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"), index=True)
    challenger_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"))
    target_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"))
    rules: Mapped[str]

    challenger: Mapped[Fighter] = relationship(foreign_keys=[challenger_id])
    target: Mapped[Fighter] = relationship(foreign_keys=[target_id])


class Booking(Prompted, Base):
    """A bout as it is stored: who, when, and how it stands. Its moves are `Entry` rows."""

    __tablename__ = "bouts"
    __table_args__ = (Index(None, "channel_id", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"))
    season_id: Mapped[int] = mapped_column(ForeignKey("seasons.id"))
    red_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), index=True)
    blue_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), index=True)
    rules: Mapped[str]
    origin: Mapped[str]
    started_at: Mapped[datetime]
    ended_at: Mapped[datetime | None] = mapped_column(index=True)
    winner: Mapped[str | None]
    """The official winner: a side, "draw", or None for a bout that counts for nobody."""
    undone_at: Mapped[datetime | None]
    seeds: Mapped[list[dict[str, Any]]] = mapped_column(default=list)
    """The last is secret while the bout is live."""
    record: Mapped[dict[str, Any]] = mapped_column(default=dict)
    board: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """With `record`, the outcome. Both are kept so that correcting a rule rewrites no history."""

    red: Mapped[Fighter] = relationship(foreign_keys=[red_id])
    blue: Mapped[Fighter] = relationship(foreign_keys=[blue_id])
    tales: Mapped[list[Tale]] = relationship(order_by="Tale.id")

    @property
    def fighters(self) -> Pair[Fighter]:
        return Pair(self.red, self.blue)

    def side_of(self, fighter: Fighter | None) -> Side | None:
        return next((side for side in Side if self.fighters.of(side) is fighter), None)


class Entry(Base):
    """One move of a bout, and what came of it. Only ever appended."""

    __tablename__ = "entries"

    id: Mapped[int] = mapped_column(primary_key=True)
    bout_id: Mapped[int] = mapped_column(ForeignKey("bouts.id"), index=True)
    at: Mapped[datetime]
    by: Mapped[str]
    move: Mapped[dict[str, Any]]
    events: Mapped[list[dict[str, Any]]]


class Tale(Base):
    """A place for a fighter's own words. They are kept only here, so that they can be erased."""

    __tablename__ = "tales"

    id: Mapped[int] = mapped_column(primary_key=True)
    bout_id: Mapped[int] = mapped_column(ForeignKey("bouts.id"), index=True)
    round: Mapped[int]
    side: Mapped[str]
    kind: Mapped[str]
    tier: Mapped[str | None]
    status: Mapped[str]
    """One of open, told, smacked, cleared and undone."""
    text: Mapped[str | None]
    author: Mapped[str | None] = mapped_column(index=True)
    message_id: Mapped[str | None] = mapped_column(index=True)


class Standing(Base):
    """Derived from the season's bouts."""

    __tablename__ = "standings"
    __table_args__ = (Index(None, "season_id", "points", "wins"),)

    season_id: Mapped[int] = mapped_column(ForeignKey("seasons.id"), primary_key=True)
    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True)
    wins: Mapped[int]
    losses: Mapped[int]
    draws: Mapped[int]
    points: Mapped[int]

    fighter: Mapped[Fighter] = relationship(lazy="joined")


class Ruling(Base):
    """The log of what referees did."""

    __tablename__ = "rulings"
    __table_args__ = (Index(None, "channel_id", "id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"))
    at: Mapped[datetime]
    by: Mapped[str]
    by_name: Mapped[str]
    what: Mapped[str]
    bout_id: Mapped[int | None] = mapped_column(ForeignKey("bouts.id"))
    fighter_id: Mapped[int | None] = mapped_column(ForeignKey("fighters.id"))

    fighter: Mapped[Fighter | None] = relationship(lazy="joined")
