"""Which bout a command means, when several may be live."""

from datetime import timedelta
from typing import TypeAlias

from ringside_bot.league.people.names import corners_named, known_fighter
from ringside_bot.narration import fighting_lines, name_lines, report_lines, ring_lines
from ringside_bot.store import bouts
from ringside_bot.store.tables import Booking
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Side

Which: TypeAlias = int | str | None
"""A bout's number, a name of one of its fighters, or None for the featured bout."""
REPORT_IS_FRESH = timedelta(minutes=1)


def bout_meant(turn: Turn, which: Which, *, risky: bool = False) -> Booking:
    """The bout, live or not. A `risky` command is never given the featured one on a guess."""
    if isinstance(which, int):
        return turn.booking_numbered(which)
    if which and (named := bout_named(turn, which)):
        return named
    featured = turn.memory.featured
    if not featured:
        raise Refused(fighting_lines.no_bout(), quietly=True)
    if (which or risky) and _others_are_live(turn):
        raise ask_which(turn)
    if risky and not which and (report := _fresh_report(turn)):
        question = report_lines.which_bout(reported=report.id, other=featured.id)
        raise Refused(question, Code.NOT_UNDERSTOOD)
    return featured


def live_bout_meant(turn: Turn, which: Which, *, risky: bool = False) -> Booking:
    booking = bout_meant(turn, which, risky=risky)
    if not booking.ended_at:
        return booking
    if not turn.memory.is_live:
        raise Refused(fighting_lines.no_bout(), quietly=True)
    raise Refused(ring_lines.is_over(bout=booking.id)) if which else ask_which(turn)


def bout_asked_about(turn: Turn, which: Which) -> Booking | None:
    """For a look-up: the live bout that it names, else the asker's own, else the featured one."""
    memory = turn.memory
    if isinstance(which, int):
        named = next((booking for booking in memory.in_play if booking.id == which), None)
    else:
        named = bout_named(turn, which) if which else None
    return named or memory.live_with(turn.sender) or memory.featured


def corner_meant(turn: Turn, name: str) -> tuple[Booking, Side] | None:
    """The one corner of a live bout, or else of the featured bout, that goes by the name."""
    memory = turn.memory
    corners = corners_named(turn, memory.live, name)
    if corners[1:] and _others_are_live(turn):  # "red", or a first name that several share.
        raise Refused(ring_lines.which_fighter(), Code.NOT_UNDERSTOOD)
    if not corners and memory.featured:
        corners = corners_named(turn, [memory.featured], name)
    return corners[0] if len(corners) == 1 else None


def require_corner_meant(turn: Turn, name: str) -> tuple[Booking, Side]:
    if corner := corner_meant(turn, name):
        return corner
    if _others_are_live(turn):
        raise Refused(ring_lines.nobody_fighting(), Code.NOT_UNDERSTOOD)
    booking = bout_meant(turn, None)
    refusal = name_lines.which_fighter(red=booking.red.name, blue=booking.blue.name)
    raise Refused(refusal, quietly=not turn.memory.is_live)


def ask_which(turn: Turn) -> Refused:
    example = turn.memory.featured_live or turn.memory.live[0]
    question = ring_lines.which_bout(name=example.red.name, bout=example.id)
    return Refused(question, Code.NOT_UNDERSTOOD)


def bout_named(turn: Turn, name: str) -> Booking | None:
    """That fighter's live bout, or else their last. With one ring, only a reported one."""
    several = _has_several_rings(turn)
    if corner := corner_meant(turn, name):
        return corner[0] if several else None
    fighter = known_fighter(turn, name)
    last = bouts.last_fought_by(turn.db, fighter) if fighter else None
    return last if several or (last and last.origin == "report") else None


def _fresh_report(turn: Turn) -> Booking | None:
    """One that was just made beside the featured bout, and so may be what is being taken back."""
    night = turn.memory.night
    if not night or not night.bout_ids:
        return None
    last = turn.booking_numbered(night.bout_ids[-1])
    beside = last.origin == "report" and last is not turn.memory.featured and last.winner
    return last if beside and abs(turn.now - last.started_at) < REPORT_IS_FRESH else None


def _has_several_rings(turn: Turn) -> bool:
    night = turn.memory.night
    return _others_are_live(turn) or bool(night and night.rings > 1)


def _others_are_live(turn: Turn) -> bool:
    return any(booking is not turn.memory.featured for booking in turn.memory.live)
