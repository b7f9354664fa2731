"""Text in, typed request out. Each topic's module adds its commands to the table."""

from ringside_bot.commands import audience, fighters, lookups, nights, referees, seasons
from ringside_bot.commands.reader import is_talk, read
from ringside_bot.commands.table import COMMANDS

__all__ = [
    "COMMANDS",
    "audience",
    "fighters",
    "is_talk",
    "lookups",
    "nights",
    "read",
    "referees",
    "seasons",
]
