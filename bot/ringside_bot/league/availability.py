"""A whisper names no channel, so a fighter is in one bout at a time."""

from ringside_bot.league.orders import Refused
from ringside_bot.league.turn import Turn
from ringside_bot.narration import replies
from ringside_bot.store import bouts
from ringside_bot.store.tables import Fighter


def is_elsewhere(turn: Turn, fighter: Fighter) -> bool:
    others = [key for key in turn.house.chat.channels if key != turn.house.key]
    return bool(others) and bouts.is_fighting(turn.db, fighter.account, others)


def require_available(turn: Turn, fighter: Fighter) -> None:
    if is_elsewhere(turn, fighter):
        raise Refused(replies.fighting_elsewhere(name=fighter.name))
