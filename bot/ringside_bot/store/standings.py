"""Seasons, and their tables."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Select, func, select, tuple_
from sqlalchemy.orm import Session

from ringside_bot.chat.text import fold
from ringside_bot.store.tables import Career, Channel, Reign, Season, Standing

FIRST_SEASON = "Season 1"
ALL_TIME = ("all", "all time", "all-time", "alltime")


def open_channel(db: Session, key: str, now: datetime) -> tuple[Channel, Season]:
    """The channel and its current season, made if they are new."""
    if channel := db.scalar(select(Channel).filter_by(key=key)):
        return channel, seasons(db, channel.id)[0]
    db.add(channel := Channel(key=key))
    db.flush()
    db.add(season := Season(channel_id=channel.id, name=FIRST_SEASON, started_at=now))
    db.flush()
    return channel, season


def seasons(db: Session, channel_id: int) -> Sequence[Season]:
    """The current one first."""
    theirs = select(Season).filter_by(channel_id=channel_id)
    return db.scalars(theirs.order_by(Season.started_at.desc(), Season.id.desc())).all()


def season_named(db: Session, channel_id: int, name: str) -> Season | None:
    return next((s for s in seasons(db, channel_id) if fold(s.name) == fold(name)), None)


def table(
    db: Session, channel_id: int, season: Season | None, limit: int | None = None
) -> Sequence[Standing | Career]:
    """A season, or all time. Best first: by points, then wins, then fewest losses."""
    row: type[Standing | Career] = Standing if season else Career
    scope = Standing.season_id == season.id if season else Career.channel_id == channel_id
    order = (row.points.desc(), row.wins.desc(), row.losses, row.fighter_id)
    best: Select[Any] = select(row).where(scope).order_by(*order).limit(limit)
    return db.scalars(best).all()


def placed(best_first: Iterable[Standing | Career]) -> Iterator[tuple[int, Standing | Career]]:
    """Fighters who are level on everything share a place."""
    places: dict[tuple[int, int, int], int] = {}
    for number, row in enumerate(best_first, 1):
        yield places.setdefault((row.points, row.wins, row.losses), number), row


def place_of(db: Session, standing: Standing) -> int:
    theirs = (standing.points, standing.wins, -standing.losses)
    ahead = tuple_(Standing.points, Standing.wins, -Standing.losses) > theirs
    count = select(func.count()).where(Standing.season_id == standing.season_id, ahead)
    return db.execute(count).scalar_one() + 1


def careers(db: Session, channel_id: int) -> dict[int, Career]:
    return {c.fighter_id: c for c in db.scalars(select(Career).filter_by(channel_id=channel_id))}


def lineage(db: Session, channel_id: int) -> Sequence[Reign]:
    """The holder first."""
    reigns = select(Reign).filter_by(channel_id=channel_id)
    return db.scalars(reigns.order_by(Reign.number.desc())).all()
