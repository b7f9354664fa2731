"""What a channel's ring is built with."""

from collections.abc import Callable
from dataclasses import dataclass

from ringside_bot.chat.model import DISCORD, Chat, Chatter
from ringside_bot.chat.overlay_feed import OverlayFeed, VoicelessChat
from ringside_bot.narration.rewording import HostsWords
from ringside_bot.settings import Settings
from ringside_bot.settings.rules_files import RulesFolder
from ringside_engine.odds.book import NO_TABLES, Tables


@dataclass
class ChannelConfig:
    key: str
    chat: Chat
    """The chat that the key names."""
    settings: Settings
    """Replaced between turns when the host changes one, so read it when it is needed."""
    rules_folder: RulesFolder
    takes_predictions: Callable[[], bool] = lambda: False
    hosts_words: Callable[[], HostsWords] = HostsWords
    odds_tables: Callable[[], Tables] = lambda: NO_TABLES
    """Those that have been solved for house rules so far."""
    discord: Chat | None = None
    """Set if the ring has a Discord channel, be it `chat` itself or one beside it."""

    @property
    def platform(self) -> str:
        """That of `chat`."""
        return self.key.partition("-")[0]

    @property
    def platforms(self) -> tuple[str, ...]:
        is_shared = self.discord and self.discord is not self.chat
        return (self.platform, DISCORD) if is_shared else (self.platform,)

    def nearby(self, name: str) -> Chatter | None:
        """Someone known to be about, in either chat."""
        found = self.chat.nearby(self.key, name)
        return found or (self.discord.nearby(self.key, name) if self.discord else None)

    @property
    def feed(self) -> OverlayFeed | None:
        """Where the bot's lines go, if it has no voice in this chat."""
        return self.chat.feeds[self.key] if isinstance(self.chat, VoicelessChat) else None
