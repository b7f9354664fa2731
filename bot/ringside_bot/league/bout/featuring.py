"""Moving the main overlay, and the full commentary with it, to another live bout."""

from ringside_bot.league.bout.settling import score_of
from ringside_bot.league.people.mentions import billing_of
from ringside_bot.narration import ring_lines
from ringside_bot.narration.phrase import joined
from ringside_bot.store.tables import Booking
from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.turn.turn import Turn


def show(turn: Turn, booking: Booking) -> None:
    turn.memory.feature(booking)
    names = billing_of(booking).names._asdict()
    featured = ring_lines.featured(bout=booking.id, **names)
    turn.announce(joined([featured, score_of(booking)]), booking.id)


def freshest(memory: ChannelMemory) -> Booking:
    """The live bout with the most still to watch."""
    return min(memory.live, key=lambda booking: booking.refereed_board["round"])
