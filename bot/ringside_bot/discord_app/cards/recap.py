"""How a night ended."""

from datetime import UTC, datetime

from ringside_bot.chat.discord.post import Embed, Post
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.discord_app.cards.fitting import lines, text
from ringside_bot.discord_app.cards.marks import IDLE, WON
from ringside_bot.discord_app.cards.night import key_of, prize_in, titled
from ringside_bot.views.discord import ShownNight

LONG_AGO = datetime.min.replace(tzinfo=UTC)


def recap_card(night: ShownNight) -> Card:
    """While the night runs this is old news, which only corrects a recap that an undo outdated."""
    key, title = key_of("recap", night), titled("Recap", night)
    if not night.recap:
        reopened = Embed(title, "A result was taken back, so the night is open again.", colour=IDLE)
        return Card(key, Post(embed=reopened), ended_at=LONG_AGO)
    headline, *rest = map(text, night.recap.sentences)
    if night.view["champion"]:
        embed = Embed(title, lines(f"🏆 **{headline}**", prize_in(night), *rest), colour=WON)
    else:
        embed = Embed(title, lines(f"**{headline}**", *rest), colour=IDLE)
    return Card(key, Post(embed=embed), ended_at=night.ended_at)
