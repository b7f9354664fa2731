"""The top of the season's standings, which follows a night's recap."""

from ringside_bot.chat.discord.post import Embed, Post
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.discord_app.cards.fitting import dotted, lines, name
from ringside_bot.discord_app.cards.marks import WON
from ringside_bot.discord_app.cards.night import key_of
from ringside_bot.narration.phrase import counted
from ringside_bot.store.standings import StandingsRow
from ringside_bot.views.discord import ShownNight
from ringside_bot.views.night import NightRow
from ringside_bot.views.standings import StandingsView


def standings_card(standings: StandingsView, after: ShownNight) -> Card:
    post = Post(embed=standings_embed(standings))
    return Card(key_of("standings", after), post, ended_at=after.ended_at)


def standings_embed(standings: StandingsView) -> Embed:
    """It has no ratings, since those change in many small steps after a correction."""
    rows = (
        dotted(
            # Escaped, or Discord would number a list itself, and part those who share a place.
            f"{row['place']}\\. **{name(row['name'])}**",
            counted(row["points"], "point"),
            record_of(row),
        )
        for row in standings["rows"]
    )
    belt = (f"\n👑 {name(reign['name'])} holds the belt." for reign in standings["belt"][:1])
    body = lines(lines(*rows) or "Nobody has a result yet.", *belt)
    title = f"{name(standings['season'])}: Standings"
    return Embed(title, body, footer="Wins–losses–draws", colour=WON)


def record_of(row: StandingsRow | NightRow) -> str:
    return f"{row['wins']}–{row['losses']}–{row['draws']}"
