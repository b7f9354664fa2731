"""Changing a result after the fact."""

from dataclasses import dataclass

from ringside_bot.commands.parsing.arguments import Arguments, Misused, bout_number
from ringside_bot.commands.parsing.registry import COMMON, REFEREE, command
from ringside_bot.commands.parsing.which_bout import numbered_or_named
from ringside_bot.league.bout import settling
from ringside_bot.league.bout.choosing import Which, bout_meant, bout_named
from ringside_bot.league.bout.overruling import overrule
from ringside_bot.league.people.names import require_corner
from ringside_bot.narration import correction_lines
from ringside_bot.narration.phrase import joined, listed
from ringside_bot.store import nights
from ringside_bot.store.tables import Booking
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn
from ringside_engine.moves import Reason, Stop


@command("void", "Makes the latest bout, or another, count for nobody.", "", "12", access=COMMON)
def parse_void(arguments: Arguments) -> Request:
    rollback = arguments.ends_with("rollback")
    return Void(numbered_or_named(arguments), rollback)


@dataclass(frozen=True)
class Void:
    which: Which
    rollback: bool = False

    def carry_out(self, turn: Turn) -> None:
        named = bout_named(turn, self.which) if isinstance(self.which, str) else None
        if isinstance(self.which, str) and not named:
            raise Refused(correction_lines.void_which(), Code.NOT_UNDERSTOOD)
        booking = named or bout_meant(turn, self.which, risky=True)
        if booking.reason is Reason.VOID:
            raise Refused(correction_lines.already_void())
        turn.log("voided the bout", booking)
        _correct(turn, booking, Stop(Reason.VOID), rollback=self.rollback)


@command("overturn", "Gives a finished bout to the fighter named.", "12 NAME", access=REFEREE)
def parse_overturn(arguments: Arguments) -> Request:
    rollback, number = arguments.ends_with("rollback"), bout_number(arguments)
    if number is None:
        raise Misused
    return Overturn(number, arguments.whole_name(), rollback)


@dataclass(frozen=True)
class Overturn:
    bout: int
    winner: str
    rollback: bool = False

    def carry_out(self, turn: Turn) -> None:
        booking = turn.booking_numbered(self.bout)
        side = require_corner(turn, booking, self.winner)
        if not booking.ended_at:
            raise Refused(correction_lines.still_live())
        if booking.winner == side:
            raise Refused(correction_lines.already_won(name=booking.fighters.of(side).name))
        turn.log("gave the win to", booking, booking.fighters.of(side))
        _correct(turn, booking, Stop(Reason.OVERTURNED, side.other), rollback=self.rollback)


def _correct(turn: Turn, booking: Booking, stop: Stop, *, rollback: bool) -> None:
    turn.require_neutral(booking)
    stranded = settling.stranded_by(turn, booking, nights.verdict_for(stop.ending.to_json()))
    if stranded and not rollback:
        those = "those" if stranded[1:] else "it"
        bouts = f"{'bouts' if stranded[1:] else 'bout'} {listed(map(str, stranded))}"
        how = None if turn.source.via is Via.DESK else correction_lines.say_rollback(those=those)
        raise Refused(joined([correction_lines.moved_past(bouts=bouts), how]), Code.NEEDS_ROLLBACK)
    for number in reversed(stranded):
        later = turn.booking_numbered(number)
        turn.require_neutral(later)
        turn.log("rolled back the bout", later)
        overrule(turn, later, Stop(Reason.VOID))
    overrule(turn, booking, stop)
