"""Whether a bout has an audience to wait for."""

from ringside_bot.chat.console import CHANNEL as LOCAL_RING
from ringside_bot.store.tables import Booking
from ringside_bot.turn.turn import Turn


def has_an_audience(turn: Turn, booking: Booking) -> bool:
    """A side ring has none. Nor have two guests in a ring with no chat, run from the desk alone."""
    has_no_chat = turn.config.key == LOCAL_RING and not turn.config.discord
    at_the_desk = has_no_chat and all(fighter.is_guest for fighter in booking.fighters)
    return booking is turn.memory.featured and not at_the_desk
