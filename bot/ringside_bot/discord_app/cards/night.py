"""What a night's cards share."""

from ringside_bot.chat.discord.post import Button
from ringside_bot.discord_app.cards.fitting import name
from ringside_bot.discord_app.taps import Tap
from ringside_bot.views.discord import ShownNight


def key_of(kind: str, night: ShownNight) -> str:
    return f"{kind} {night.view['id']} at {night.opened_at.timestamp()}"


def titled(what: str, night: ShownNight) -> str:
    title = night.view["title"]
    return f"{name(title)}: {what}" if title else what


def prize_in(night: ShownNight) -> str | None:
    prize = night.view["prize"]
    return f"🎁 Prize: {name(prize)}" if prize else None


def ways_in_and_out(night: ShownNight) -> list[Button]:
    number = night.view["id"]
    both = [Tap("join", number).button("Join", "green"), Tap("leave", number).button("Leave")]
    return both if night.takes_entries else []


def desk_for(night: ShownNight) -> list[Button]:
    return [] if night.ended_at else [Tap("desk").button("Referee")]
