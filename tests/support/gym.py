"""The whole bot, with its real database and web server, on a chat and a clock that tests drive."""

import asyncio
import itertools
import json
import re
import zlib
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from ringside_bot.app import running
from ringside_bot.base.text import fold
from ringside_bot.chat.console import ConsoleChat
from ringside_bot.chat.model import Chatter, Message, Role
from ringside_bot.commands import read
from ringside_bot.turn.order import Order
from ringside_bot.turn.source import Source, Via
from ringside_bot.web.keys import desk_key, host_key
from tests.support.clock import ManualClock
from tests.support.tools import settings_for, with_tables

ROLES = {"host": Role.HOST, "mod": Role.MODERATOR, "mod2": Role.MODERATOR}
REGULARS = ("ann", "bo", "cy", "dee", *ROLES)
_IDS = itertools.count()


class Running:
    """What tests read off a running bot, whichever chat it is in."""

    def ring(self, channel=None):
        return self.app.rings[channel or next(iter(self.app.rings))]

    @property
    def state(self):
        return json.loads(self.ring().snapshot.state)

    @property
    def bout(self):
        return self.state["bout"]

    @property
    def score(self):
        return self.bout["board"]["score"]

    async def settle(self):
        for ring in self.app.rings.values():
            await ring.idle()

    async def advance(self, seconds):
        await self.clock.advance(seconds, self.settle)

    async def request(self, method, path, **options):
        async with aiohttp.request(method, self.app.url + path, **options) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.read())

    async def get(self, path):
        status, body = await self.request("GET", path)
        assert status == 200, body
        return body

    async def table(self):
        rows = (await self.get("/standings.json"))["rows"]
        return [(row["name"], row["wins"], row["losses"], row["draws"]) for row in rows]

    @property
    def credential(self):
        return {"Authorization": f"Bearer {desk_key(self.settings)}"}

    async def desk(self, command, **more):
        sent = {"command": command, **more}
        _, receipt = await self.request(
            "POST", "/desk/api/command", json=sent, headers=self.credential
        )
        await self.settle()
        return receipt

    async def control(self, method, path, sent=None, **options):
        """Call the control room's API as the host. Returns the status, and JSON or else bytes."""
        headers = {"Authorization": f"Bearer {host_key(self.settings)}"}
        options |= {} if sent is None else {"json": sent}
        return await self.request(method, f"/control/api/{path}", headers=headers, **options)

    async def desk_view(self, query=""):
        return (await self.request("GET", f"/desk/api/view{query}", headers=self.credential))[1]


class GymChat(ConsoleChat):
    def __init__(self, channels):
        self.public, self.private, self.held = [], [], None
        super().__init__(self.public.append, keyboard=False)
        self.channels, self.outbox = channels, None
        self.people = {name: Chatter(f"gym:{name}", name, name) for name in REGULARS}

    async def run(self, listener):
        self.listener = listener
        for channel in self.channels:
            listener.health_changed(channel, None)
        await asyncio.Future()

    def say(self, channel, line):
        if self.outbox:
            self.outbox.post(channel, line)
        elif self.held is None:
            super().say(channel, line)
        else:
            self.held.append((channel, line))

    def release(self):
        held, self.held = self.held, None
        for channel, line in held:
            self.say(channel, line)

    def whisper(self, chatter, text):
        self.private.append((chatter.login, text))

    def nearby(self, channel, name):
        return next(
            (p for p in self.people.values() if fold(name) in (p.login, fold(p.name))), None
        )

    async def find_user(self, channel, name):
        return None

    def standing(self, channel, chatter):
        return ROLES.get(chatter.login, Role.VIEWER)


class Gym(Running):
    def __init__(self, settings, channels):
        self.settings, self.channels = settings, channels
        self.clock = ManualClock()
        self._stack = AsyncExitStack()

    async def start(self):
        self.chat = GymChat(self.channels)
        self.app = await self._stack.enter_async_context(
            running(self.settings, [self.chat], self.clock)
        )
        await self.settle()

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, downtime=0):
        await self.stop()
        self.clock.elapsed += downtime
        await self.start()
        return self.said_since(0)

    def deliver(self, line, channel=None, message_id=None):
        """Hand the bot a line, without waiting for it to be dealt with."""
        name, mark, text = re.fullmatch(r"(\w+)([:>]) (.*)", line, re.S).groups()
        where = (channel or self.channels[0]) if mark == ":" else None
        role = ROLES.get(name, Role.VIEWER) if where else Role.VIEWER
        message = Message(message_id, where, self.chat.people[name], role, text)
        self.chat.listener.heard(self.chat, message)

    async def type(self, *lines, channel=None, message_id=None):
        """Lines like "ann: !fight bo", or "ann> heavy" to whisper. Returns what the bot said."""
        before = len(self.chat.public)
        for line in lines:
            self.deliver(line, channel, message_id)
            await self.settle()
        return self.said_since(before)

    async def discord(self, line):
        """A line like "ann: !link", from Discord, where ann is someone else. Gives the reply."""
        name, text = line.split(": ", 1)
        chatter = self.chat.people[name]
        user = Chatter(f"discord:{zlib.crc32(name.encode())}", chatter.login, chatter.name)
        source = Source(user, ROLES.get(name, Role.VIEWER), Via.DISCORD, f"discord:{next(_IDS)}")
        receipt = await self.ring().ask(Order(*read(text, "!", addressed=True), source))
        await self.settle()
        return " ".join(receipt.replies)

    async def wait(self, seconds):
        before = len(self.chat.public)
        await self.advance(seconds)
        return self.said_since(before)

    def said_since(self, count):
        return "\n".join(line.removeprefix("Ringside: ") for line in self.chat.public[count:])

    async def table_round(self, red, blue, rolls):
        """A round between ann and bo, with table dice."""
        return await self.type(f"ann> {red}", f"bo> {blue}", f"mod: !rolls {rolls}")

    def add_people(self, *names):
        self.chat.people |= {name: Chatter(f"gym:{name}", name, name) for name in names}

    @property
    def night(self):
        return self.state["night"]

    async def start_night(self, terms, *names):
        self.add_people(*names)
        joins = (f"{name}: !join" for name in names)
        return await self.type(f"mod: !night open {terms}", *joins, "mod: !night start")

    async def next_bout(self, winner="red"):
        """Start the card's next bout, and have one corner give it up. Returns their names."""
        await self.type("mod: !next")
        names = self.bout["red"]["name"], self.bout["blue"]["name"]
        await self.type(f"{names[winner == 'red']}: !yield")
        return names

    async def play_out(self):
        while (bout := self.bout)["status"] != "over":
            await answer_prompt(bout, self.type, self.advance)


async def answer_prompt(bout, type_line, advance):
    """Whatever moves the bout on: the plainest action, or letting the clock run."""
    waiting = bout["waiting"]
    if waiting["for"] != "declaration":
        await advance(waiting["seconds"])
        return
    action = "light" if "roughhousing" in bout["rules"] else "attack"
    await type_line(f"host: !for {waiting['sides'][0]} {action}")


@asynccontextmanager
async def open_gym(data_dir, channels=("gym-ring",), **options):
    gym = Gym(with_tables(settings_for(data_dir, **options)), channels)
    await gym.start()
    try:
        yield gym
    finally:
        await gym.stop()
