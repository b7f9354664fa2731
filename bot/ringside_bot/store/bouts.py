"""Queries on bouts."""

from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from ringside_bot.store.tables import Booking, Channel, Fighter
from ringside_engine.corners import Pair, Side


def latest(db: Session, channel_id: int) -> Booking | None:
    return db.scalar(
        select(Booking).filter_by(channel_id=channel_id).order_by(Booking.id.desc()).limit(1)
    )


def fought_by(db: Session, fighter: Fighter) -> Sequence[Booking]:
    theirs = (Booking.red_id == fighter.id) | (Booking.blue_id == fighter.id)
    return db.scalars(select(Booking).where(theirs).order_by(Booking.id)).all()


def is_fighting(db: Session, account: str, channel_keys: Collection[str]) -> bool:
    live = (
        select(Booking.id)
        .join(Fighter, (Booking.red_id == Fighter.id) | (Booking.blue_id == Fighter.id))
        .join(Channel, Channel.id == Fighter.channel_id)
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
