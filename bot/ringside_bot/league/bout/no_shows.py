"""At the brisk pace, a fighter on the card who misses their first move forfeits at once."""

from ringside_bot.league.waits import is_brisk
from ringside_bot.store import entries
from ringside_bot.store.tables import Booking
from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Side
from ringside_engine.moves import AwaitActions, AwaitDice, Reason, Stop

NO_SHOW_SECONDS = 15
"""Enough for someone who learns of it from the video, which runs several seconds behind chat."""
NO_SHOW_SECONDS_AFTER_BETS = 12
"""Shorter, since a Prediction's longer walk-out has given them more warning."""


def yet_to_show(memory: ChannelMemory, booking: Booking) -> list[Side]:
    """Those whom the bout is waiting for, and who will forfeit if the clock runs out."""
    if booking.origin != "night" or memory.lineup or not is_brisk(memory):
        return []
    bout = memory.bout_of(booking)
    match bout.awaited:
        case AwaitActions(sides):
            pass
        case AwaitDice(sides) if bout.rules.dice == "selfroll":
            pass
        case _:
            return []
    here = entries.sides_that_moved(memory.db, booking)
    return [side for side in sides if side not in here and not booking.fighters.of(side).is_guest]


def no_show_seconds(turn: Turn) -> float:
    """How long a fighter has to show up. A clock that the host has chosen is kept."""
    chosen = turn.memory.channel.declare_seconds or turn.config.settings.declare_seconds
    usual = NO_SHOW_SECONDS_AFTER_BETS if turn.config.takes_predictions() else NO_SHOW_SECONDS
    return chosen or usual


def ruling_on(absent: list[Side]) -> Stop:
    return Stop(Reason.NO_CONTEST) if absent[1:] else Stop(Reason.FORFEIT, absent[0])
