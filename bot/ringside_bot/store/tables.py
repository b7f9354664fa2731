"""The schema. A change here needs a migration; a test compares the two."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import Any, ClassVar, Literal

from sqlalchemy import (
    JSON,
    ForeignKey,
    Index,
    MetaData,
    String,
    UniqueConstraint,
    false,
    true,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, MappedColumn, mapped_column, relationship

from ringside_bot.chat.model import DISCORD
from ringside_bot.store.column_types import (
    Closing,
    NightStatus,
    OptionalJson,
    Origin,
    PredictionStatus,
    RoyaleStage,
    Showing,
    StoredCorner,
    StoredHappening,
    StoredTerms,
    Tagged,
    TaleStatus,
    Tape,
    UtcDateTime,
)
from ringside_engine.board import Board
from ringside_engine.brackets.drops import Drops
from ringside_engine.brackets.model import Format
from ringside_engine.corners import Pair, Side, SideName
from ringside_engine.moves import Reason
from ringside_engine.odds.analysis import AnalysisJson
from ringside_engine.record import Record, Seed
from ringside_engine.system import Winner

GUEST = "guest:"
HOUSE_FIGHTER = "house:"
MERGED = "merged:"


def _optional_json(name: str | None = None) -> MappedColumn[Any]:
    return mapped_column(OptionalJson, name=name, nullable=False, default=lambda: None)


class Base(DeclarativeBase):
    type_annotation_map: ClassVar[dict[Any, Any]] = {datetime: UtcDateTime, Literal: String}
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
    brisk: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether its waits are short."""
    takes_challenges: Mapped[bool] = mapped_column(default=True)
    ring_names: Mapped[str] = mapped_column(default="on", server_default="on")
    """Whether viewers may choose them: one of on, off and approve."""
    shows_pictures: Mapped[bool] = mapped_column(default=True, server_default=true())
    odds_bar: Mapped[str] = mapped_column(default="auto", server_default="auto")
    """One of on, off and auto, which shows it only where choices change the odds."""
    gives_analysis: Mapped[bool] = mapped_column(default=True, server_default=true())
    prompts: Mapped[int] = mapped_column(default=0)
    """The number of the latest prompt."""
    revision: Mapped[int] = mapped_column(default=0)
    replay: Mapped[Showing | None] = _optional_json()
    """The `bout` that a referee last put on the overlay again, and the `number` of that showing."""
    schedule: Mapped[str | None]
    """A `Weekly` as text, such as "Monday 19:00-21:00 America/Los_Angeles"."""
    scheduled_terms: Mapped[StoredTerms | None] = _optional_json("scheduled_card")
    """The terms that the weekly night opens with."""
    schedule_checked_at: Mapped[datetime | None]
    schedule_opened_for: Mapped[datetime | None]
    """The start of the last weekly night that was opened, so that none is opened twice."""
    featured_id: Mapped[int | None]
    """The bout on the main overlay. None stands for the latest."""
    bulletin_at: Mapped[datetime | None]
    """When challenges and places in the queue may next be read out. None stands for at once."""
    words_off: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")
    """The commands' names and aliases that the bot ignores here."""
    rerate_from: Mapped[int | None]
    """The first bout whose ratings are still in doubt after a correction."""
    club_name: Mapped[str | None]
    logo: Mapped[str | None] = mapped_column(ForeignKey("portraits.digest"))
    accent: Mapped[str | None]
    """With `background`, the club's colours, as #rrggbb."""
    background: Mapped[str | None]
    next_title: Mapped[str | None]
    """With `next_prize`, what the next night to open will take as its own."""
    next_prize: Mapped[str | None]


class Season(Base):
    __tablename__ = "seasons"

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"), index=True)
    name: Mapped[str]
    started_at: Mapped[datetime]
    sequence: Mapped[int] = mapped_column(server_default="0")
    """Its place among the channel's seasons. The last is the current one."""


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
    visit: Mapped[str | None] = mapped_column(index=True)
    """For someone known only by nick, the last visit on which they were seen."""
    ring_name: Mapped[str | None]
    ring_key: Mapped[str | None]
    ring_name_message: Mapped[str | None] = mapped_column(index=True)
    waiting_name: Mapped[str | None] = mapped_column(index=True)
    """A ring name that no referee has approved yet. Only referees may see it."""
    waiting_name_message: Mapped[str | None] = mapped_column(index=True)
    portrait: Mapped[str | None] = mapped_column(ForeignKey("portraits.digest"), index=True)
    picture: Mapped[str | None] = mapped_column(index=True)
    """The digest of their Twitch picture, which is kept among the portraits."""
    picture_at: Mapped[datetime | None]
    """When Twitch was last asked for it."""
    picture_hidden: Mapped[bool] = mapped_column(default=False, server_default=false())
    takes_challenges: Mapped[bool] = mapped_column(default=True)
    barred: Mapped[bool] = mapped_column(default=False)
    appointed_for: Mapped[str | None]
    """Set for an appointed referee: empty, or the one visit that a mere nick's authority lasts."""

    link: Mapped[Link | None] = relationship(lazy="joined", cascade="all, delete-orphan")

    @property
    def name(self) -> str:
        return self.ring_name or self.chat_name

    @property
    def accounts(self) -> tuple[str, ...]:
        return (self.account, self.link.account) if self.link else (self.account,)

    @property
    def on_discord(self) -> Link | Fighter | None:
        """The row that holds their Discord account, and their names there."""
        return self.link or (self if self.account.startswith(f"{DISCORD}:") else None)

    @property
    def platform(self) -> str | None:
        """The chat where they are told things: of two, the one they last gave an order from."""
        if self.account.startswith((GUEST, HOUSE_FIGHTER, MERGED)):
            return None
        latest = self.link.account if self.link and self.link.used_last else self.account
        return latest.partition(":")[0]

    def user_on(self, platform: str) -> str | None:
        """Their user id in that chat, such as "1234" for "discord"."""
        parts = (account.partition(":") for account in self.accounts)
        return next((user for where, _, user in parts if where == platform), None)

    @property
    def is_guest(self) -> bool:
        return self.account.startswith(GUEST)

    @property
    def is_house_fighter(self) -> bool:
        return self.account.startswith(HOUSE_FIGHTER)

    @property
    def is_erased(self) -> bool:
        return self.is_guest and not self.ring_name

    def drop_ring_name(self) -> None:
        self.ring_name = self.ring_key = self.ring_name_message = None

    def drop_waiting_name(self) -> None:
        self.waiting_name = self.waiting_name_message = None

    def drop_chosen_names(self) -> None:
        self.drop_ring_name()
        self.drop_waiting_name()


class Link(Base):
    """The Discord account of a fighter whose own row holds their account in the stream's chat."""

    __tablename__ = "links"
    __table_args__ = (
        UniqueConstraint("account", "channel_id"),
        Index(None, "channel_id", "login_key"),
        Index(None, "channel_id", "chat_key"),
    )

    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"))
    account: Mapped[str]
    login_key: Mapped[str]
    chat_name: Mapped[str]
    chat_key: Mapped[str]
    used_last: Mapped[bool] = mapped_column(default=False)
    """Whether their latest order came from this account."""


class LinkCode(Base):
    """A link that someone on Discord has begun."""

    __tablename__ = "link_codes"

    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True)
    digest: Mapped[str | None]
    """Of the code. None once anyone has typed it."""
    named: Mapped[str | None]
    """The folded name that they gave as theirs in the stream's chat."""
    typed_by_id: Mapped[int | None] = mapped_column(ForeignKey("fighters.id"))
    at: Mapped[datetime]
    """When the code was given, or else typed."""

    fighter: Mapped[Fighter] = relationship(foreign_keys=[fighter_id])
    typed_by: Mapped[Fighter | None] = relationship(foreign_keys=[typed_by_id])


class WrongCodes(Base):
    __tablename__ = "wrong_codes"

    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True)
    count: Mapped[int]
    since: Mapped[datetime]


class Merge(Base):
    """Whom a merged fighter became. Their emptied row stays, so its number is never reused."""

    __tablename__ = "merges"

    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True)
    heir_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"))


class Prompted:
    """Something that chat has been asked, and its clock."""

    prompt: Mapped[int] = mapped_column(default=0)
    first_prompt: Mapped[int] = mapped_column(default=0)
    """The first to put the same question, which a restart or a pause only asks again."""
    heard: Mapped[bool] = mapped_column(default=False)
    seconds: Mapped[float | None]
    """The time allowed once chat has been told; None if no clock runs."""
    deadline: Mapped[datetime | None]
    warn_at: Mapped[datetime | None]

    def still_asks(self, prompt: int) -> bool:
        return 0 < self.first_prompt <= prompt <= self.prompt


class Challenge(Prompted, Base):
    __tablename__ = "challenges"

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"), index=True)
    challenger_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"))
    target_id: Mapped[int | None] = mapped_column(ForeignKey("fighters.id"))
    """None for an open challenge, which anyone may accept."""
    rules: Mapped[str]

    challenger: Mapped[Fighter] = relationship(foreign_keys=[challenger_id])
    target: Mapped[Fighter | None] = relationship(foreign_keys=[target_id])


class QueuedBout(Prompted, Base):
    """A bout that waits for the ring. Its prompt is the call to its fighters."""

    __tablename__ = "queued_bouts"

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"), index=True)
    red_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"))
    blue_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"))
    rules: Mapped[str]
    queued_at: Mapped[datetime]
    told: Mapped[bool] = mapped_column(default=False)
    """Whether chat has been told that it is in the queue."""
    held: Mapped[bool] = mapped_column(default=False)
    """Whether its turn has come while one of its fighters is in a bout in another channel."""
    by_referee: Mapped[bool] = mapped_column(default=False, server_default=false())
    for_title: Mapped[bool] = mapped_column(default=False, server_default=false())

    red: Mapped[Fighter] = relationship(foreign_keys=[red_id])
    blue: Mapped[Fighter] = relationship(foreign_keys=[blue_id])

    @property
    def fighters(self) -> Pair[Fighter]:
        return Pair(self.red, self.blue)

    @property
    def is_sparring(self) -> bool:
        return self.blue.is_house_fighter

    @property
    def precedence(self) -> tuple[bool, bool, int]:
        """Sorts a referee's bouts first and sparring last, each oldest first."""
        return self.is_sparring, not self.by_referee, self.id

    @property
    def is_called(self) -> bool:
        return self.seconds is not None


class Night(Prompted, Base):
    __tablename__ = "nights"

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"), index=True)
    format: Mapped[Format]
    rules: Mapped[str]
    title: Mapped[str | None]
    prize: Mapped[str | None]
    shuffled: Mapped[bool]
    runs_itself: Mapped[bool]
    rings: Mapped[int] = mapped_column(default=1, server_default="1")
    """How many bouts may be live at once."""
    solo_finals: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether the semi-finals onward are fought one at a time."""
    minutes: Mapped[int | None]
    """The time limit, which runs from the draw."""
    places: Mapped[int | None]
    """The most that the draw takes. If more sign up, they are drawn by lot."""
    brisk: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether its waits are short, whatever the channel's are."""
    warned_of_length: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether a referee has been told that it won't fit its limit, so that they may now insist."""
    closing: Mapped[Closing | None] = mapped_column(String)
    """Why no more of the bracket's bouts will start."""
    opened_at: Mapped[datetime]
    confirm_at: Mapped[datetime | None]
    """When the latest sign-ups will be read out together."""
    started_at: Mapped[datetime | None]
    last_result_at: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]
    cut_short: Mapped[bool] = mapped_column(default=False)
    size: Mapped[int] = mapped_column(default=0)
    """How many were in the draw."""
    drops: Mapped[Drops] = mapped_column(String, default="spread")
    """The order in which a double elimination's losers drop. It never changes after the draw."""
    seconds_per_bout: Mapped[float | None]
    """The running estimate, with the gap between bouts."""
    happenings: Mapped[list[StoredHappening]] = mapped_column(JSON, default=list)
    put_off: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")
    """The keys of the pairings that wait until nothing else is left."""
    warned: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")
    """With several rings, the keys of the pairings that were last told that they are due."""
    offered_guests: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")
    """Names on a pasted list that nobody has, until a referee says whether they are guests."""
    champion_id: Mapped[int | None] = mapped_column(ForeignKey("fighters.id"))
    imported: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether it came from a spreadsheet. If so it has no entrants, and no bracket."""
    imported_bouts: Mapped[list[int]] = mapped_column(JSON, default=list, server_default="[]")
    import_key: Mapped[str | None]

    champion: Mapped[Fighter | None] = relationship()
    royale: Mapped[RoyaleNight | None] = relationship()
    entrants: Mapped[list[Entrant]] = relationship(
        primaryjoin="and_(Entrant.night_id == Night.id, ~Entrant.missed_out)",
        order_by="Entrant.id",
        cascade="all, delete-orphan",
    )

    @property
    def status(self) -> NightStatus:
        return "over" if self.ended_at else "running" if self.started_at else "open"

    @property
    def ends_at(self) -> datetime | None:
        """When the time limit runs out."""
        if not (self.started_at and self.minutes):
            return None
        return self.started_at + timedelta(minutes=self.minutes)

    @property
    def seats(self) -> dict[int | None, Fighter]:
        return {e.seat: e.fighter for e in self.entrants if e.seat is not None}

    @property
    def bout_ids(self) -> list[int]:
        fought = [happening["bout"] for happening in self.happenings if "bout" in happening]
        return self.imported_bouts if self.imported else fought

    @property
    def headcount(self) -> int:
        """How many have entered."""
        return self.royale.size if self.royale else len(self.entrants)

    def entrant(self, fighter: Fighter | None) -> Entrant | None:
        theirs = (entrant for entrant in self.entrants if entrant.fighter is fighter)
        return next(theirs, None) if fighter else None


class Entrant(Base):
    __tablename__ = "entrants"

    id: Mapped[int] = mapped_column(primary_key=True)
    night_id: Mapped[int] = mapped_column(ForeignKey("nights.id"), index=True)
    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), index=True)
    seat: Mapped[int | None]
    """None until the draw."""
    hand_seed: Mapped[int | None]
    """Their place among those whom a referee has seeded, who come before the rest in the draw."""
    confirmed: Mapped[bool] = mapped_column(default=False)
    missed_out: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether the lot went against them. If so, they aren't among the night's `entrants`."""
    namesake_id: Mapped[int | None] = mapped_column(ForeignKey("fighters.id"))
    """A guest whose name they joined under, and whose record may be theirs."""

    fighter: Mapped[Fighter] = relationship(foreign_keys=[fighter_id], lazy="joined")
    namesake: Mapped[Fighter | None] = relationship(foreign_keys=[namesake_id])


class Substitution(Base):
    """One fighter taking another's place in a night that has been drawn."""

    __tablename__ = "substitutions"

    id: Mapped[int] = mapped_column(primary_key=True)
    night_id: Mapped[int] = mapped_column(ForeignKey("nights.id"))
    old_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"))
    new_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"))

    old: Mapped[Fighter] = relationship(foreign_keys=[old_id])
    new: Mapped[Fighter] = relationship(foreign_keys=[new_id])


class RoyaleNight(Prompted, Base):
    """What a royale adds to its night, whose entrants are only the last two."""

    __tablename__ = "royales"

    night_id: Mapped[int] = mapped_column(ForeignKey("nights.id"), primary_key=True)
    season_id: Mapped[int] = mapped_column(ForeignKey("seasons.id"))
    hearts: Mapped[int]
    seed: Mapped[str] = mapped_column(default="")
    """Drawn when it starts, and secret until the night is over."""
    stage: Mapped[RoyaleStage] = mapped_column(String, default="sign-up")
    awaits_the_ring: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether it is to start by itself, once the live bout is over."""
    paused: Mapped[bool] = mapped_column(default=False)
    sudden_death: Mapped[bool] = mapped_column(default=False)
    """Whether any loss will be an exit by the time that the open wave's clock runs out."""
    size: Mapped[int] = mapped_column(default=0)
    welcomed: Mapped[int] = mapped_column(default=0)
    """Its size when chat was last told."""
    said_full: Mapped[bool] = mapped_column(default=False)
    waves: Mapped[int] = mapped_column(default=0)
    """How many have been fought."""
    throws: Mapped[int] = mapped_column(default=0)
    answer_at: Mapped[datetime | None]
    """When the latest `!when`s will be answered together."""

    @property
    def wave(self) -> int:
        """The number of the wave that a move now counts for."""
        return self.waves + 1


class Contender(Base):
    """A fighter in a royale. Their seat is their place among its rows, in order of id."""

    __tablename__ = "contenders"

    id: Mapped[int] = mapped_column(primary_key=True)
    night_id: Mapped[int] = mapped_column(ForeignKey("nights.id"), index=True)
    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), index=True)
    hearts: Mapped[int]
    corner: Mapped[StoredCorner | None] = _optional_json()
    """None until they have been through a wave."""
    move: Mapped[str | None]
    """What they have typed for the wave to come."""
    out_in: Mapped[int | None]
    """The wave in which they fell, or before which they withdrew."""
    withdrew: Mapped[bool] = mapped_column(default=False)

    fighter: Mapped[Fighter] = relationship(lazy="joined")


class FoughtWave(Base):
    """One wave of a royale, and what came of it. Only ever appended."""

    __tablename__ = "waves"

    night_id: Mapped[int] = mapped_column(ForeignKey("nights.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    bye: Mapped[int | None]
    sudden_death: Mapped[bool]
    clashes: Mapped[list[list[Any]]] = mapped_column(JSON)
    """Each is four pairs: the seats, actions, dice and totals."""


class RoyalePick(Base):
    """The fighter whom a viewer backed to win a royale."""

    __tablename__ = "royale_picks"

    night_id: Mapped[int] = mapped_column(ForeignKey("nights.id"), primary_key=True)
    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True, index=True)
    backed_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), index=True)


class Booking(Prompted, Base):
    """A bout as it is stored: who, when, and how it stands. Its moves are `Entry` rows."""

    __tablename__ = "bouts"
    __table_args__ = (
        Index(None, "channel_id", "id"),
        Index(None, "channel_id", "sequence"),
        Index(None, "for_title", "channel_id", "sequence"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"))
    season_id: Mapped[int] = mapped_column(ForeignKey("seasons.id"), index=True)
    red_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), index=True)
    blue_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), index=True)
    rules: Mapped[str]
    origin: Mapped[Origin]
    night_id: Mapped[int | None] = mapped_column(ForeignKey("nights.id"))
    import_key: Mapped[str | None]
    ranked: Mapped[bool] = mapped_column(default=True)
    for_title: Mapped[bool] = mapped_column(default=False)
    sequence: Mapped[int] = mapped_column(server_default="0")
    """Its place among the channel's results, which ratings, streaks and the belt follow."""
    started_at: Mapped[datetime]
    ended_at: Mapped[datetime | None] = mapped_column(index=True)
    winner: Mapped[Winner | None] = mapped_column(String)
    """The official winner: a side, "draw", or None for a bout that counts for nobody."""
    reported: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether it was decided away from the bot. A void or an overturn doesn't change that."""
    undone_at: Mapped[datetime | None]
    seeds: Mapped[list[Seed]] = mapped_column(JSON, default=list)
    """The last is secret while the bout is live."""
    tape: Mapped[Tape | None] = _optional_json()
    """None for an imported result, like `board`."""
    record: Mapped[Record] = mapped_column(JSON)
    board: Mapped[Board | None] = _optional_json()
    """With `record`, the outcome. Both are kept so that correcting a rule rewrites no history."""
    analysis: Mapped[AnalysisJson | None] = _optional_json()
    """None until the bout is over, and for one in which no round was fought."""
    red_picks: Mapped[int] = mapped_column(default=0)
    blue_picks: Mapped[int] = mapped_column(default=0)

    red: Mapped[Fighter] = relationship(foreign_keys=[red_id])
    blue: Mapped[Fighter] = relationship(foreign_keys=[blue_id])
    tales: Mapped[list[Tale]] = relationship(order_by="Tale.id")

    @property
    def fighters(self) -> Pair[Fighter]:
        return Pair(self.red, self.blue)

    @property
    def picks(self) -> Pair[int]:
        return Pair(self.red_picks, self.blue_picks)

    @property
    def reason(self) -> Reason | None:
        """Why it ended, or None while it is live."""
        ending = self.record["ending"]
        return Reason(ending["reason"]) if ending else None

    @property
    def refereed_board(self) -> Board:
        """The board of a bout that is known not to be imported."""
        assert self.board
        return self.board

    def side_of(self, fighter: Fighter | None) -> Side | None:
        return next((side for side in Side if self.fighters.of(side) is fighter), None)


class Entry(Base):
    """One move of a bout, and what came of it. Only ever appended."""

    __tablename__ = "entries"

    id: Mapped[int] = mapped_column(primary_key=True)
    bout_id: Mapped[int] = mapped_column(ForeignKey("bouts.id"), index=True)
    at: Mapped[datetime]
    by: Mapped[str] = mapped_column(index=True)
    move: Mapped[Tagged] = mapped_column(JSON)
    events: Mapped[list[Tagged]] = mapped_column(JSON)


class Tale(Base):
    """A place for a fighter's own words. They are kept only here, so that they can be erased."""

    __tablename__ = "tales"

    id: Mapped[int] = mapped_column(primary_key=True)
    bout_id: Mapped[int] = mapped_column(ForeignKey("bouts.id"), index=True)
    round: Mapped[int]
    side: Mapped[SideName] = mapped_column(String)
    kind: Mapped[str]
    tier: Mapped[str | None]
    status: Mapped[TaleStatus] = mapped_column(index=True)
    text: Mapped[str | None]
    author: Mapped[str | None] = mapped_column(index=True)
    message_id: Mapped[str | None] = mapped_column(index=True)


class Pick(Base):
    """The corner that a viewer backed."""

    __tablename__ = "picks"

    bout_id: Mapped[int] = mapped_column(ForeignKey("bouts.id"), primary_key=True)
    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True, index=True)
    side: Mapped[SideName] = mapped_column(String)


class Prediction(Base):
    """A bout's Twitch Prediction, as Twitch last reported it."""

    __tablename__ = "predictions"

    bout_id: Mapped[int] = mapped_column(ForeignKey("bouts.id"), primary_key=True)
    status: Mapped[PredictionStatus] = mapped_column(String, index=True)
    twitch_id: Mapped[str | None]
    grace_ends_at: Mapped[datetime | None]

    booking: Mapped[Booking] = relationship()


class Tallied:
    """The columns of a `Tally`. Like `Reign`, these are derived from results by `store.ledger`."""

    wins: Mapped[int]
    losses: Mapped[int]
    draws: Mapped[int]
    streak: Mapped[int]
    best_streak: Mapped[int]
    points: Mapped[int]


class Standing(Tallied, Base):
    __tablename__ = "standings"
    __table_args__ = (Index(None, "season_id", "points", "wins"),)

    season_id: Mapped[int] = mapped_column(ForeignKey("seasons.id"), primary_key=True)
    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True, index=True)


class Career(Tallied, Base):
    """All seasons together, and the rating, which carries from one to the next."""

    __tablename__ = "careers"
    __table_args__ = (Index(None, "channel_id", "points", "wins"),)

    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"))
    mu: Mapped[float]
    sigma: Mapped[float]


class Rating(Base):
    """A fighter's rating after one bout."""

    __tablename__ = "ratings"
    __table_args__ = (Index(None, "fighter_id", "sequence"),)

    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"), primary_key=True)
    bout_id: Mapped[int] = mapped_column(ForeignKey("bouts.id"), primary_key=True, index=True)
    sequence: Mapped[int] = mapped_column(server_default="0")
    """The bout's, like `fought_at`."""
    fought_at: Mapped[datetime]
    mu: Mapped[float]
    sigma: Mapped[float]


class Reign(Base):
    """One fighter's time with the belt."""

    __tablename__ = "reigns"

    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    fighter_id: Mapped[int] = mapped_column(ForeignKey("fighters.id"))
    bout_id: Mapped[int] = mapped_column(ForeignKey("bouts.id"))
    defences: Mapped[int]

    fighter: Mapped[Fighter] = relationship(lazy="joined")


class SheetImport(Base):
    """What one import of a spreadsheet did, so that it can be taken back."""

    __tablename__ = "imports"

    id: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int] = mapped_column(ForeignKey("channels.id"))
    file: Mapped[str]
    at: Mapped[datetime]
    made: Mapped[dict[str, list[Any]]] = mapped_column(JSON)
    """By table, the new rows' ids, or for fighters their accounts."""
    changed: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    """Each altered row's `table` and `id`, and what its columns held before, as `was`."""
    seasons: Mapped[list[int]] = mapped_column(JSON)
    """The channel's seasons before it, the current one first."""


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
