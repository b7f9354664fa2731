"""Discord's cards, as a function of what the public may see."""

from collections.abc import Iterator

from ringside_bot.discord_app.cards.card import Card
from ringside_bot.views.discord import DiscordView


def cards_for(view: DiscordView) -> Iterator[Card]:
    """In the order that new ones are posted. One that drops out keeps its words but no buttons."""
    yield from ()
