"""What every chat has in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from ringside_bot.base.text import fold

CONNECTING = "Connecting"
DISCORD = "discord"


class Role(IntEnum):
    VIEWER = 0
    REFEREE = 1
    """Appointed in Ringside, with no standing on the platform."""
    MODERATOR = 2
    HOST = 3
    """The broadcaster, an IRC channel's owner, or whoever holds the desk."""


@dataclass(frozen=True)
class Chatter:
    account: str
    """A stable identity that names its platform, such as "twitch:1234"."""
    login: str
    name: str
    visit: str = ""
    """Set when the identity is a mere nick; it differs each time that someone takes the nick."""
    is_bot: bool = False

    @property
    def platform(self) -> str:
        return self.account.partition(":")[0]

    @property
    def key(self) -> str:
        """Tells who speaks without the database, and never takes them for a namesake on Discord."""
        return self.account if self.platform == DISCORD else fold(self.login)


@dataclass(frozen=True)
class Message:
    id: str | None
    channel: str | None
    """The channel's key, or None for a whisper or private message."""
    chatter: Chatter
    role: Role
    text: str
    emotes: frozenset[str] = frozenset()
    """The words in it that the platform marks as emotes."""
    scripted: bool = False
    """Whether it may be one of a whole bout's lines, sent at once and meant in order."""


@dataclass(frozen=True)
class OwnNames:
    """What people call the bot, when they start a line with "@" and a name."""

    names: tuple[str, ...]
    shared: bool = False
    """Whether it is a streamer's own account, so that such a line is meant for them."""


class Kind(IntEnum):
    """What a line is for, most urgent first."""

    CALL = 0
    REPLY = 1
    ANSWER = 2


@dataclass(frozen=True)
class Line:
    text: str
    kind: Kind = Kind.CALL
    to: str | None = None
    """Whom to mention."""
    topic: str | None = None
    """A newer line on the same topic replaces this one, if it is still waiting."""
    news: str = ""
    """The part that is still worth saying once the line has been replaced."""
    insist: bool = False
    """Keep trying for as long as it takes: the bout can't go on without it."""
    aside: bool = False
    """It is of a bout that is not featured, and can wait a moment to share a line with others."""
    shared: str = ""
    """What follows a colon at the end of the text. Lines that end alike say it once."""
    on_sending: Callable[[], None] | None = None
    """Called as it leaves. People may read it before `on_sent` is called."""
    on_sent: Callable[[], None] | None = None


class Unreachable(Exception):
    """The platform could not be asked."""


class Listener(Protocol):
    def ignores(self, text: str) -> bool:
        """Whether these words in a channel are mere talk, which a chat may pass over unread."""

    def heard(self, chat: "Chat", message: Message) -> None: ...

    def renamed(self, channel: str, old_login: str, chatter: Chatter) -> None: ...

    def message_deleted(self, channel: str, message_id: str) -> None: ...

    def chatter_banned(self, channel: str, account: str, *, for_good: bool = True) -> None:
        """A timeout is not `for_good`, where the platform tells the two apart."""

    def health_changed(
        self, channel: str, trouble: str | None, platform: str | None = None
    ) -> None:
        """`trouble` says why the bot can't hear or speak there; None means that it can.

        A chat that shares another's channel names its own `platform`.
        """


class Chat(Protocol):
    @property
    def channels(self) -> Sequence[str]:
        """Keys such as "twitch-ann" and "irc-ring"."""

    @property
    def own_names(self) -> OwnNames: ...

    async def run(self, listener: Listener) -> None:
        """Stay connected until cancelled."""

    def say(self, channel: str, line: Line) -> None: ...

    def whisper(self, chatter: Chatter, text: str) -> None:
        """Send a private message, which may never arrive."""

    def nearby(self, channel: str, name: str) -> Chatter | None:
        """Someone known to be about, by login or display name. Safe to call from any thread."""

    async def find_user(self, channel: str, name: str) -> Chatter | None:
        """Ask the platform who has this name. Raises `Unreachable`."""

    def standing(self, channel: str, chatter: Chatter) -> Role | None:
        """The authority that a whisper from them carries there; None if they aren't about."""

    def how_to_whisper(self) -> str | None:
        """Words that complete "Ann, ... heavy or light", such as "whisper me"; None if deaf."""
