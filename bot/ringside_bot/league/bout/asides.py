"""Telling chat the little that it hears of a bout that is not featured."""

from collections.abc import Sequence

from ringside_bot.league.people.mentions import billing_of
from ringside_bot.narration import ping_lines
from ringside_bot.narration.phrase import Wording, joined
from ringside_bot.narration.pings import Ping
from ringside_bot.store.tables import Booking
from ringside_bot.turn.effects import Announcement
from ringside_bot.turn.turn import Turn


def aside_of(booking: Booking, ping: Ping, topic: str | None = None) -> Announcement:
    return Announcement(ping.wording, topic=topic, aside=True, shared=ping.words, about=booking.id)


def tell_aside(turn: Turn, booking: Booking, news: Sequence[Wording]) -> None:
    if news:
        wording = ping_lines.news(**billing_of(booking).names._asdict(), news=joined(news))
        turn.effects.announcements.append(Announcement(wording, aside=True, about=booking.id))
