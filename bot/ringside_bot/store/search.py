"""Finding fighters and bouts by part of a name, as a referee types it."""

import re
from collections.abc import Sequence

from sqlalchemy import ColumnElement, and_, or_, select
from sqlalchemy.orm import Session, selectinload

from ringside_bot.base.text import fold
from ringside_bot.store.fighters import IS_A_PERSON
from ringside_bot.store.tables import Booking, Fighter, Link

_NAME_KEYS = (Fighter.ring_key, Fighter.login_key, Fighter.chat_key)
_BOUT_NUMBER = re.compile(r"(?:bout ?)?#?([0-9]{1,9})")
_VERSUS = ("v", "vs", "versus", "and", "&", "beat")


def fighters(db: Session, channel_id: int, typed: str, limit: int) -> Sequence[Fighter]:
    """Those with each typed word in one of their names. A whole name comes first."""
    is_whole = or_(*(key.is_not_distinct_from(fold(typed)) for key in _NAME_KEYS))
    people = (
        select(Fighter)
        .filter_by(channel_id=channel_id)
        .where(IS_A_PERSON, *map(_goes_by, _words(typed)))
    )
    return db.scalars(people.order_by(is_whole.desc(), Fighter.id.desc()).limit(limit)).all()


def finished_bouts(
    db: Session, channel_id: int, typed: str, limit: int, before: int | None = None
) -> Sequence[Booking]:
    """The bout of that number, or else those whose fighters have each word. Latest first."""
    over = select(Booking).filter_by(channel_id=channel_id).where(Booking.ended_at.is_not(None))
    if (number := _BOUT_NUMBER.fullmatch(fold(typed))) and (
        found := db.scalars(over.filter_by(id=int(number[1]))).all()
    ):
        return found
    words = _words(typed)
    for word in [word for word in words if word not in _VERSUS] or words:
        ids = select(Fighter.id).filter_by(channel_id=channel_id).where(_goes_by(word))
        over = over.where(Booking.red_id.in_(ids) | Booking.blue_id.in_(ids))
    if before:
        over = over.where(Booking.id < before)
    loaded = over.options(selectinload(Booking.red), selectinload(Booking.blue))
    return db.scalars(loaded.order_by(Booking.id.desc()).limit(limit)).all()


def _words(typed: str) -> list[str]:
    return [word for piece in typed.split() if (word := fold(piece.strip('"“”')))]


def _goes_by(word: str) -> ColumnElement[bool]:
    """A guest's chat name is only a label, so it finds nobody."""
    return or_(
        Fighter.ring_key.contains(word, autoescape=True),
        Fighter.login_key.contains(word, autoescape=True),
        and_(Fighter.chat_key.contains(word, autoescape=True), Fighter.chat_key != "guest"),
        Fighter.link.has(
            Link.login_key.contains(word, autoescape=True)
            | Link.chat_key.contains(word, autoescape=True)
        ),
    )
