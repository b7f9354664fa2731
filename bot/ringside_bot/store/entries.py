"""A bout's log: storing moves, and playing them again."""

from datetime import datetime
from typing import Any, get_args

from pydantic import TypeAdapter
from sqlalchemy import select
from sqlalchemy.orm import Session

from ringside_bot.store.tables import Booking, Entry
from ringside_engine.bout import Bout
from ringside_engine.moves import Move
from ringside_engine.play import play
from ringside_engine.system import Event
from ringside_engine.words import parse_rules

_READERS: dict[str, TypeAdapter[Move]] = {
    kind.__name__: TypeAdapter(kind) for kind in get_args(Move)
}


def append(
    db: Session, booking: Booking, move: Move, events: tuple[Event, ...], by: str, at: datetime
) -> None:
    outcomes = [_stored(event) for event in events]
    db.add(Entry(bout_id=booking.id, at=at, by=by, move=_stored(move), events=outcomes))


def replay(db: Session, booking: Booking) -> Bout:
    bout = Bout.start(parse_rules(booking.rules))
    for move in db.scalars(select(Entry.move).filter_by(bout_id=booking.id).order_by(Entry.id)):
        bout, _ = play(bout, _READERS[move["type"]].validate_python(move))
    return bout


def _stored(item: Move | Event) -> dict[str, Any]:
    fields = item.particulars() if isinstance(item, Event) else vars(item)
    return {"type": type(item).__name__, **fields}
