"""Fighters as chat names them and calls on them."""

from itertools import compress

from ringside_bot.base.text import fold
from ringside_bot.chat.model import DISCORD
from ringside_bot.narration.billing import Billing
from ringside_bot.store.tables import Booking, Fighter
from ringside_engine.corners import Side, each_side


def mention(fighter: Fighter) -> str:
    if not _can_be_mentioned(fighter):
        return fighter.name
    plain = fold(fighter.name) == fighter.chat_key
    return f"@{fighter.chat_name}" if plain else f"{fighter.name} (@{fighter.chat_name})"


def handle(fighter: Fighter) -> str:
    return f"@{fighter.chat_name}" if _can_be_mentioned(fighter) else fighter.name


def by_chat_name(fighter: Fighter) -> str:
    return f"@{fighter.chat_name}" if _can_be_mentioned(fighter) else fighter.chat_name


def _can_be_mentioned(fighter: Fighter) -> bool:
    """An "@" before a name from Discord would call whoever has that name in the other chat."""
    return fighter.platform not in (None, DISCORD)


def billing_of(booking: Booking) -> Billing:
    fighters = booking.fighters
    debuts = booking.tape.get("debuts", []) if booking.tape else []
    return Billing(
        bout=booking.id,
        names=each_side(lambda side: fighters.of(side).name),
        mentions=each_side(lambda side: mention(fighters.of(side))),
        handles=each_side(lambda side: handle(fighters.of(side))),
        guests=frozenset(side for side in Side if fighters.of(side).is_guest),
        debuts=frozenset(compress(Side, debuts)),
    )
