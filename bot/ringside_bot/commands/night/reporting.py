"""Recording a bout that was fought away from the bot."""

import re
from dataclasses import dataclass
from datetime import timedelta

from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.registry import COMMON, command
from ringside_bot.league.bout.choosing import corner_meant
from ringside_bot.league.bout.playing import make_move
from ringside_bot.league.bout.starting import book
from ringside_bot.league.night import progress
from ringside_bot.league.night.terms import rules_of
from ringside_bot.league.people.names import known_fighter
from ringside_bot.narration import name_lines, report_lines
from ringside_bot.store import nights, rulings
from ringside_bot.store.tables import Booking, Fighter
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.bout import Bout
from ringside_engine.moves import Reason, Stop

LOGGED_AS = "reported a win for"
SAME_REPORT = timedelta(seconds=5)
_BEAT = re.compile(r" (?:beats?|over|defeated|won against) ")
_WON = re.compile(r" (?:won|wins)\b[.!]*")
_SCORE = re.compile(r",? \(?[0-9]{1,3} ?(?:[-–:]|to) ?[0-9]{1,3}\)?[.!]*$")


@command(
    "result",
    "Records who won a bout that was fought away from the bot.",
    "NAME",
    "NAME beat OTHER",
    access=COMMON,
)
def parse_result(arguments: Arguments) -> Request:
    unscored = _SCORE.sub("", arguments.typed)
    arguments.typed = _WON.sub("", _BEAT.sub(" vs ", unscored, 1), 1)
    return ReportResult(*arguments.one_or_two_names())


@dataclass(frozen=True)
class ReportResult:
    """Record a win from elsewhere, in the winner's live bout or else their next ready pairing."""

    winner: str
    loser: str | None

    def carry_out(self, turn: Turn) -> None:
        winner = _fighter_named(turn, self.winner)
        loser = _fighter_named(turn, self.loser) if self.loser else None
        if loser is winner:
            raise Refused(name_lines.same_fighter())
        if not loser and _was_just_reported(turn, winner):
            raise Refused(report_lines.just_reported(name=winner.name))
        booking = _live_bout(turn, winner, loser) or _book_pairing(turn, winner, loser)
        turn.require_neutral(booking)
        turn.log(LOGGED_AS, booking, winner)
        side = booking.side_of(winner)
        assert side
        make_move(turn, booking, Stop(Reason.REPORTED, side.other))


def _fighter_named(turn: Turn, name: str) -> Fighter:
    """The fighter with that whole name, or else the one in the ring with that name or colour."""
    if fighter := known_fighter(turn, name):
        return fighter
    if corner := corner_meant(turn, name):
        return corner[0].fighters.of(corner[1])
    raise Refused(name_lines.nobody_by_that_name())


def _was_just_reported(turn: Turn, winner: Fighter) -> bool:
    """Whether another referee has just reported this win.

    Two referees who saw the same bout must not give its winner the next one too.
    """
    own = turn.sender.accounts if turn.sender else ()
    return any(
        (ruling.what, ruling.fighter) == (LOGGED_AS, winner)
        and ruling.by not in (turn.source.chatter.account, *own)
        and abs(turn.now - ruling.at) < SAME_REPORT
        for ruling in rulings.latest(turn.db, turn.memory.channel.id, 1)
    )


def _live_bout(turn: Turn, winner: Fighter, loser: Fighter | None) -> Booking | None:
    booking = turn.memory.live_with(winner) if turn.memory.is_contested else None
    return booking if booking and (not loser or booking.side_of(loser)) else None


def _book_pairing(turn: Turn, winner: Fighter, loser: Fighter | None) -> Booking:
    night = turn.memory.tonight
    theirs = nights.pairings_ahead(night, winner, loser) if night else []
    pairing = next((pairing for pairing in theirs if pairing.state == "ready"), None)
    if not night or not pairing:
        phrase = report_lines.not_paired if loser else report_lines.nothing_to_report
        raise Refused(phrase(name=winner.name, other=loser.name if loser else ""))
    bout = Bout.start(rules_of(night))
    booking = book(turn, progress.fighters_in(night, pairing), bout, "report")
    booking.night_id = night.id
    nights.note_bout(night, booking, pairing)
    return booking
