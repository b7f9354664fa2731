"""Settings: from the environment, then `.env`, then the file that `ringside setup` writes."""

from ringside_bot.settings.model import IrcServer, Settings
from ringside_bot.settings.sources import load_settings

__all__ = ["IrcServer", "Settings", "load_settings"]
