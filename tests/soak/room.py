"""One channel: its people on IRC, and its public state as an overlay sees it."""

import asyncio
from typing import NamedTuple

from tests.soak.bot import PATIENCE_SECONDS
from tests.support.irc import irc_user

FIGHTERS = ("ann", "bo", "cy", "dee")


class Say(NamedTuple):
    nick: str
    text: str
    privately: bool = False


class Room:
    def __init__(self, name, bot, outages):
        self.name, self.referee = name, f"{name}ref"
        self.fighters = [name + fighter for fighter in FIGHTERS]
        self.state = None
        self._bot, self._outages = bot, outages
        self._people = {}
        self._socket = self._outages_seen = None

    async def fill(self, stack, port):
        for nick in (self.referee, *self.fighters):  # The first one in is the operator.
            user = irc_user(port, nick, f"#{self.name}")
            self._people[nick] = await stack.enter_async_context(user)

    def ruling(self, text):
        return Say(self.referee, text)

    async def change(self, aspect, *lines):
        """Say the lines, and wait for `aspect(state)` to change."""
        before = aspect(self.state)
        await self.bring_about(lambda state: aspect(state) != before, *lines)

    async def bring_about(self, condition, *lines):
        async def attempt():
            if self._outages_seen != self._outages.count:
                await self._watch()
            if not condition(self.state):
                for line in lines:
                    await self._say(line)
            async with asyncio.timeout(PATIENCE_SECONDS):  # The socket's own restarts at each ping.
                while not condition(self.state):
                    self.state = await self._socket.receive_json()

        try:
            await self._outages.outlast(attempt)
        except Exception as error:
            error.add_note(f"After {lines}, chat had: {self._people[self.referee].lines[-5:]}")
            raise

    async def winner_of(self, bout):
        return (await self._bot.get(f"/bouts/{bout}.json"))["ending"]["winner"]

    def forget_chat(self):
        for person in self._people.values():
            person.lines.clear()

    async def stop_watching(self):
        if self._socket:
            await self._socket.close()

    async def _watch(self):
        """A new socket starts with the whole state, which shows what an outage let through."""
        await self.stop_watching()
        async with asyncio.timeout(PATIENCE_SECONDS):
            url = f"{self._bot.url}/ws?channel={self.name}"
            self._socket = await self._bot.http.ws_connect(url)
            self.state = await self._socket.receive_json()
        self._outages_seen = self._outages.count

    async def _say(self, line):
        to = "Ringside" if line.privately else f"#{self.name}"
        await self._people[line.nick].say(line.text, to)
