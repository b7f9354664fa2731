"""Discord's cards, as a function of what the public may see."""

from collections.abc import Iterator

from ringside_bot.discord_app.cards.bout import bout_card
from ringside_bot.discord_app.cards.bracket import bracket_card
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.discord_app.cards.challenge import challenge_card
from ringside_bot.discord_app.cards.recap import recap_card
from ringside_bot.discord_app.cards.reminder import reminder_card
from ringside_bot.discord_app.cards.royale import royale_card
from ringside_bot.discord_app.cards.sign_up import sign_up_card
from ringside_bot.discord_app.cards.standings import standings_card
from ringside_bot.views.discord import DiscordView


def cards_for(view: DiscordView) -> Iterator[Card]:
    """In the order that new ones are posted. One that drops out loses its buttons."""
    for night in view.nights:
        yield sign_up_card(night)
        if royale := night.view["royale"]:
            yield royale_card(night, royale)
        elif night.started_at:
            yield bracket_card(night)
    yield from (bout_card(bout, view.state) for bout in view.bouts)
    yield from filter(None, map(reminder_card, view.bouts))
    for night in view.nights:
        if night.started_at:
            yield recap_card(night)
        if night.recap and night.recap.is_of_this_season:
            yield standings_card(view.state["standings"], night)
    yield from map(challenge_card, view.challenges)
