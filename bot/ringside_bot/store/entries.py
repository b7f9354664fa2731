"""A bout's log: storing moves, and playing them again."""

from dataclasses import dataclass, field
from datetime import datetime
from textwrap import shorten

from pydantic import TypeAdapter
from sqlalchemy import select
from sqlalchemy.orm import Session

from ringside_bot.store.column_types import Tagged
from ringside_bot.store.tables import Booking, Entry
from ringside_engine import moves
from ringside_engine.bout import Bout
from ringside_engine.corners import Side
from ringside_engine.moves import Ending, Move
from ringside_engine.play import play
from ringside_engine.record import agrees_with
from ringside_engine.system import Event
from ringside_engine.words import parse_rules

MOVE_NAMES: dict[type[Move], str] = {
    moves.Declare: "Declare",
    moves.Amend: "Amend",
    moves.Miss: "Miss",
    moves.Roll: "Roll",
    moves.RollOne: "RollOne",
    moves.MoveOn: "MoveOn",
    moves.Retell: "Retell",
    moves.WalkOut: "WalkOut",
    moves.Stop: "Stop",
    moves.Undo: "Undo",
    moves.Pause: "Pause",
    moves.CallRounds: "CallRounds",
}
"""What each move is stored as. A class may be renamed, but these may not."""
_READERS: dict[object, TypeAdapter[Move]] = {
    name: TypeAdapter(kind) for kind, name in MOVE_NAMES.items()
}
_ENDING = TypeAdapter(Ending)
LONGEST_CAUSE = 200


class Unreplayable(Exception):
    """A bout's moves can't be read, or today's rules don't make its stored record of them."""


@dataclass
class Incidents:
    """What a bout's log knows that its board doesn't."""

    missed: set[tuple[int, Side]] = field(default_factory=set)
    """Each round in which time ran out for a fighter to declare."""
    ruling: moves.Undone | moves.Reopened | None = None
    """An undo that no complete round has followed."""


def append(
    db: Session, booking: Booking, move: Move, events: tuple[Event, ...], by: str, at: datetime
) -> None:
    outcomes = [_stored(event) for event in events]
    db.add(Entry(bout_id=booking.id, at=at, by=by, move=_stored(move), events=outcomes))


def replay(db: Session, booking: Booking) -> Bout:
    """The bout as its record has it. Raises `Unreplayable` rather than give any other."""
    log = _log(db, booking)
    try:
        bout = Bout.start(parse_rules(booking.rules))
        for move, _events in log:
            bout, _ = play(bout, _READERS[move["type"]].validate_python(move))
    except Exception as error:  # Any system's rules run here, on moves that any release stored.
        raise Unreplayable(shorten(repr(error), LONGEST_CAUSE)) from error
    if not agrees_with(bout, booking.record):
        raise Unreplayable("its moves no longer give its record")
    return bout


def sides_that_moved(db: Session, booking: Booking) -> set[Side]:
    """Those who have declared or rolled in the bout, even if it has been undone since."""
    made = db.scalars(select(Entry.move).filter_by(bout_id=booking.id))
    own = (MOVE_NAMES[moves.Declare], MOVE_NAMES[moves.RollOne])
    return {Side(str(move["side"])) for move in made if move["type"] in own}


def incidents_in(db: Session, booking: Booking) -> Incidents:
    """Read from the log without playing any of it."""
    found, number = Incidents(), 1
    for event in (event for _, events in _log(db, booking) for event in events):
        match event:
            case {"type": moves.Defaulted.type_name, "sides": list(sides)}:
                found.missed |= {(number, Side(side)) for side in sides}
            case {"type": moves.Undone.type_name, "round": int(undone)}:
                number = max(1, undone)
                found = Incidents({m for m in found.missed if m[0] < number}, moves.Undone(undone))
            case {"type": moves.Reopened.type_name}:
                found = Incidents({m for m in found.missed if m[0] < number}, moves.Reopened())
            case {"actions": _, "dice": _, "score": _}:  # A `Round`, by any system's name for it.
                number, found.ruling = number + 1, None
    return found


def overruled_ending(db: Session, booking: Booking) -> Ending | None:
    """The ending that the present one replaced, read from the log without playing any of it."""
    endings: list[Tagged] = []
    for move, events in _log(db, booking):
        if endings and move == _stored(moves.Undo()):
            endings.pop()
            if endings:
                continue  # It only announced the restored one again.
        endings += (event for event in events if event["type"] == Ending.type_name)
    return _ENDING.validate_python(endings[-2]) if endings[1:] else None


def _log(db: Session, booking: Booking) -> list[tuple[Tagged, list[Tagged]]]:
    theirs = select(Entry.move, Entry.events).filter_by(bout_id=booking.id).order_by(Entry.id)
    try:
        return [(move, events) for move, events in db.execute(theirs)]
    except ValueError as error:
        raise Unreplayable("one of its moves is not JSON") from error


def _stored(item: Move | Event) -> Tagged:
    if isinstance(item, Event):
        return {"type": item.type_name, **item.particulars()}
    return {"type": MOVE_NAMES[type(item)], **vars(item)}
