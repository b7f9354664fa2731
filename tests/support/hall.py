"""The gym, with a channel on the stand-in Discord beside its chat."""

from contextlib import asynccontextmanager

from ringside_bot.app import running
from ringside_bot.chat.discord.chat import DiscordChat
from ringside_bot.chat.model import Chatter
from tests.support.discord import stand_in_discord
from tests.support.gym import REGULARS, Gym, GymChat
from tests.support.tools import settings_for, until, with_tables


class Hall(Gym):
    async def start(self):
        self.chat = GymChat(self.channels)
        self.chat.people = {name: Chatter(f"twitch:{name}", name, name) for name in REGULARS}
        chats = [self.chat, DiscordChat(self.settings, self.clock)]
        self.app = await self._stack.enter_async_context(running(self.settings, chats, self.clock))
        await until(lambda: not self.ring().chat_trouble and self.server.commands)
        await self.settle()


@asynccontextmanager
async def open_hall(data_dir, **options):
    async with stand_in_discord() as server:
        settings = settings_for(data_dir, twitch_channels="gym", **server.options, **options)
        hall = Hall(with_tables(settings), ("twitch-gym",))
        hall.server = server
        await hall.start()
        try:
            yield hall
        finally:
            await hall.stop()
        assert not server.violations
