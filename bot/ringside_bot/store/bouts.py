"""Queries on bouts."""

from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.orm import Session

from ringside_bot.store.tables import Booking, Channel, Fighter
from ringside_engine.corners import Pair, Side


def latest(db: Session, channel_id: int) -> Booking | None:
    return next(iter(recent(db, channel_id, 1)), None)


def recent(db: Session, channel_id: int, limit: int) -> Sequence[Booking]:
    """Those that the bot refereed, latest first."""
    here = select(Booking).where(Booking.channel_id == channel_id, Booking.origin != "import")
    return db.scalars(here.order_by(Booking.id.desc()).limit(limit)).all()


def results_of(db: Session, fighter: Fighter, limit: int) -> Sequence[Booking]:
    """Their latest bouts that count, latest first."""
    return db.scalars(_counting().where(involving(fighter)).limit(limit)).all()


def meetings(db: Session, one: Fighter, another: Fighter) -> Sequence[Booking]:
    """Their bouts with each other that count, latest first."""
    ids = (one.id, another.id)
    return db.scalars(_counting().where(Booking.red_id.in_(ids), Booking.blue_id.in_(ids))).all()


def involving(fighter: Fighter) -> ColumnElement[bool]:
    return (Booking.red_id == fighter.id) | (Booking.blue_id == fighter.id)


def _counting() -> Select[Booking]:
    counts = select(Booking).where(Booking.ranked, Booking.winner.is_not(None))
    return counts.order_by(Booking.started_at.desc(), Booking.id.desc())


def fought_by(db: Session, fighter: Fighter) -> Sequence[Booking]:
    return db.scalars(select(Booking).where(involving(fighter)).order_by(Booking.id)).all()


def is_fighting(db: Session, account: str, channel_keys: Collection[str]) -> bool:
    """Sparring doesn't count, since it keeps nobody from a real bout."""
    live = (
        select(Booking.id)
        .join(Fighter, (Booking.red_id == Fighter.id) | (Booking.blue_id == Fighter.id))
        .join(Channel, Channel.id == Fighter.channel_id)
        .where(Booking.origin != "spar")
        .where(
            Fighter.account == account, Booking.ended_at.is_(None), Channel.key.in_(channel_keys)
        )
    )
    return db.scalar(live.limit(1)) is not None


def rolls_of(db: Session, fighter: Fighter) -> Iterator[tuple[int, int]]:
    """Each die of theirs that stands, with its number of faces."""
    for booking in fought_by(db, fighter):
        side = Side.RED if booking.red_id == fighter.id else Side.BLUE
        for throw in booking.record["throws"]:
            die = Pair(*throw["dice"]).of(side)
            if die and not throw["discarded"]:
                yield die, throw["faces"]
