"""Text in, typed request out. Each topic's module adds its commands to the table."""

from ringside_bot.commands import audience, fighters, lookups, nights, referees, seasons
from ringside_bot.commands.reader import read
from ringside_bot.commands.table import COMMANDS

__all__ = ["COMMANDS", "audience", "fighters", "lookups", "nights", "read", "referees", "seasons"]
