"""A night's sign-up: its terms, and who is in."""

from ringside_bot.chat.discord.post import Embed, Post, Section
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.discord_app.cards.fitting import dotted, in_rows, lines, name, some_of, text
from ringside_bot.discord_app.cards.marks import IDLE, OPEN, moment
from ringside_bot.discord_app.cards.night import desk_for, key_of, prize_in, titled, ways_in_and_out
from ringside_bot.narration import night_lines, royale_lines
from ringside_bot.views.discord import ShownNight

MOST_NAMED = 64


def sign_up_card(night: ShownNight) -> Card:
    is_open = night.takes_entries
    embed = Embed(
        titled("Sign-up is open" if is_open else "Sign-up is closed", night),
        lines(_terms(night), night.limits, prize_in(night), _what_now(night)),
        _entrants(night),
        colour=OPEN if is_open else IDLE,
    )
    post = Post(embed=embed, buttons=in_rows([*ways_in_and_out(night), *desk_for(night)]))
    closed_at = None if is_open else night.started_at or night.ended_at
    return Card(key_of("sign-up", night), post, ended_at=closed_at)


def _terms(night: ShownNight) -> str:
    if night.hearts:
        hearts = royale_lines.hearts(night.hearts)
        return f"**Royale** · Everyone fights at once, with {hearts} each."
    return dotted(f"**{night_lines.FORMATS[night.view['format']]}**", text(night.rules))


def _what_now(night: ShownNight) -> str | None:
    if not night.takes_entries:
        return None if night.started_at else "The night was called off."
    if night.started_at:
        return "It has begun, but you can still tap **Join**."
    due = night.scheduled_for
    start = f"⏰ Starts at {moment(due, 't')} ({moment(due)})" if due else None
    return lines(start, "Tap **Join** to fight.")


def _entrants(night: ShownNight) -> tuple[Section, ...]:
    count, entrants = night.view["headcount"], night.view["entrants"]
    if not count:
        return (Section("Nobody yet", "Be the first!"),) if night.takes_entries else ()
    if night.hearts and not night.takes_entries:  # Its entrants are soon only the last two.
        return (Section("Fighters", f"{count:,} entered."),)
    # The latest come first, so that whoever has just tapped finds their name.
    names = (name(entrant["name"]) for entrant in entrants[::-1][:MOST_NAMED])
    return (Section(f"{count:,} signed up", some_of(names, count, ", ")),)
