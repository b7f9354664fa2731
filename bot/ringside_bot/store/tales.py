"""Finding the role-play text that someone wrote."""

import re
from collections.abc import Sequence

from sqlalchemy import or_, select, union
from sqlalchemy.orm import Session

from ringside_bot.store.bouts import involving, is_in_channel
from ringside_bot.store.fighters import IS_A_PERSON
from ringside_bot.store.tables import Booking, Fighter, Tale


def written_by(db: Session, account: str, channel_id: int) -> Sequence[Tale]:
    here = is_in_channel(Tale.bout_id, channel_id)
    return db.scalars(select(Tale).where(Tale.author == account, here)).all()


def waiting(db: Session, channel_id: int) -> Sequence[Tale]:
    """Oldest first."""
    here = select(Tale).filter_by(status="waiting").where(is_in_channel(Tale.bout_id, channel_id))
    return db.scalars(here.order_by(Tale.id)).all()


def from_message(db: Session, message_id: str) -> Sequence[Tale]:
    return db.scalars(select(Tale).filter_by(message_id=message_id)).all()


def matching(db: Session, pattern: re.Pattern[str], near: Fighter, *, anywhere: bool) -> list[Tale]:
    """Those with the pattern in them, from the fighter's and their opponents' bouts, or any."""
    if anywhere:
        within = is_in_channel(Tale.bout_id, near.channel_id)
    else:
        corners = (Booking.red_id, Booking.blue_id)
        met = union(*(select(corner).where(involving(near.id)) for corner in corners))
        people = select(Fighter.id).where(Fighter.id.in_(met), IS_A_PERSON)
        within = Tale.bout_id.in_(
            select(Booking.id).where(or_(*(corner.in_(people) for corner in corners)))
        )
    told = db.execute(select(Tale.id, Tale.text).where(within)).all()
    return [db.get_one(Tale, number) for number, text in told if text and pattern.search(text)]
