"""Discord as one of the bot's chats: its channels, their health, and who is about in them."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

import discord
from cachetools import FIFOCache

from ringside_bot.base.clock import Clock
from ringside_bot.base.text import fold
from ringside_bot.chat.discord.connection import Connection
from ringside_bot.chat.discord.posted import Posted
from ringside_bot.chat.discord.poster import Poster
from ringside_bot.chat.model import CONNECTING, DISCORD, Chatter, Line, Listener, OwnNames, Role
from ringside_bot.settings import Settings
from ringside_bot.settings.discord import is_own_ring

NAMES_REMEMBERED = 15_000


class Room:
    """One channel."""

    def __init__(self, number: int, connection: Connection, posted: Posted, clock: Clock) -> None:
        self.id = number
        self.poster = Poster(self, posted, clock)
        self.on_health: Callable[[str | None], None] = lambda trouble: None
        self._connection = connection
        self._deaf: str | None = CONNECTING
        self._mute: str | None = None
        self._people: FIFOCache[str, Chatter] = FIFOCache(NAMES_REMEMBERED)

    @property
    def place(self) -> discord.PartialMessageable | None:
        return None if self._deaf else self._connection.client.get_partial_messageable(self.id)

    def failed(self, error: Exception | None) -> None:
        self._mute = self._connection.explain(error, self.id) if error else None
        self.on_health(self._deaf or self._mute)

    def set_deaf(self, trouble: str | None) -> None:
        self._deaf = trouble
        self.on_health(self._deaf or self._mute)
        self.poster.stir()

    def meet(self, chatter: Chatter) -> None:
        """With no privileged intent there is no list of members: only those seen, or mentioned."""
        user = chatter.account.removeprefix(f"{DISCORD}:")
        self._people.update({f"<@{user}>": chatter, fold(chatter.login): chatter})
        holder = self._people.get(fold(chatter.name))
        if not holder or fold(holder.login) != fold(chatter.name):  # A nickname takes no username.
            self._people[fold(chatter.name)] = chatter

    def people_like(self, typed: str) -> Iterator[Chatter]:
        """Those with it in a name. Each may come more than once."""
        part = fold(typed)
        return (self._people[name] for name in self._people if part in name and name[:2] != "<@")

    def nearby(self, name: str) -> Chatter | None:
        return self._people.get(fold(name).replace("<@!", "<@"))


class DiscordChat:
    """It hears no messages. `discord_app` takes taps and slash commands, and draws the cards."""

    own_names = OwnNames(())

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self.connection = Connection(settings, clock)
        folder = settings.data_dir / "discord"
        self.rooms = {
            key: Room(number, self.connection, Posted(folder / f"{number}.json"), clock)
            for key, number in settings.discord_channels.items()
        }
        """By the key of the ring that each shares, or has to itself."""
        self.channels = [key for key in self.rooms if is_own_ring(key)]

    async def run(self, listener: Listener) -> None:
        for key, room in self.rooms.items():
            room.on_health = partial(listener.health_changed, key, platform=DISCORD)
        by_id = {room.id: room for room in self.rooms.values()}
        async with asyncio.TaskGroup() as tasks:
            for room in self.rooms.values():
                tasks.create_task(room.poster.run())
            # A task too, so that the posters are stopped before it hangs up on them.
            tasks.create_task(self.connection.run(lambda n, trouble: by_id[n].set_deaf(trouble)))

    def say(self, channel: str, line: Line) -> None:
        self.rooms[channel].poster.say(line)

    def whisper(self, chatter: Chatter, text: str) -> None:
        """Never needed, since each interaction has a private answer of its own."""

    def nearby(self, channel: str, name: str) -> Chatter | None:
        return self.rooms[channel].nearby(name)

    async def find_user(self, channel: str, name: str) -> Chatter | None:
        return self.nearby(channel, name)

    def standing(self, channel: str, chatter: Chatter) -> Role | None:
        return None

    def how_to_whisper(self) -> str:
        return "on Discord, tap"
