"""Making a result official, and taking one back."""

from collections.abc import Sequence

from ringside_bot.league.asking import BOUT_TOPIC
from ringside_bot.league.turn import Announcement, Turn, billing_of
from ringside_bot.narration import calls
from ringside_bot.narration.commentary import ending_of
from ringside_bot.narration.phrase import Wording, joined
from ringside_bot.store import standings
from ringside_bot.store.tables import Booking
from ringside_engine.moves import Ending


def declare(turn: Turn, booking: Booking, ending: Ending, news: Sequence[Wording]) -> None:
    booking.ended_at = booking.ended_at or turn.now
    booking.winner = ending.winner
    _recount(turn, booking)
    announce(turn, booking, news)


def withdraw(turn: Turn, booking: Booking) -> None:
    booking.ended_at = booking.winner = None
    _recount(turn, booking)


def announce(turn: Turn, booking: Booking, news: Sequence[Wording] = ()) -> None:
    """It counts as a prompt, so that a restart can tell whether chat ever heard it."""
    seed = calls.seed(seed=booking.seeds[-1]["seed"]) if booking.seeds else None
    wording = joined([*news, verdict_of(booking), score_of(booking), seed])
    turn.announcements.append(Announcement(wording, turn.ask(booking, None), BOUT_TOPIC, wording))


def verdict_of(booking: Booking) -> Wording:
    ending = booking.record["ending"]
    return ending_of(ending["reason"], ending["winner"], billing_of(booking))


def score_of(booking: Booking) -> Wording:
    return billing_of(booking).score(booking.board.get("scoring"), booking.board["score"])


def _recount(turn: Turn, booking: Booking) -> None:
    for fighter in booking.fighters:
        standings.recount(turn.db, booking.season_id, fighter)
