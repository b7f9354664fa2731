"""A stand-in Discord on loopback, as strict as the documentation. Tests play its members.

    async with stand_in_discord() as discord:  # Give the bot `discord.options`.
        await discord.until_ready()
        reply = await discord.user("ann").slash("ring", command="fight bo")
        card = await discord.until_button("Heavy")
        reply = await discord.user("ann").press(card, "Heavy")
        assert reply.is_private and "Heavy" in reply.text

"mod" can manage messages, and "owner" owns the server. Anyone else is made on first use.
"""

from collections import defaultdict
from contextlib import asynccontextmanager

from aiohttp import web

from tests.support.discord_api import Api
from tests.support.discord_gateway import Gateway
from tests.support.discord_interactions import Interactions
from tests.support.discord_messages import Messages
from tests.support.discord_rates import Rates
from tests.support.discord_server import CHANNEL_ID, SERVER_ID, TEXT, Server
from tests.support.discord_users import User
from tests.support.tools import until

TOKEN = "NzAwMDAw.stand-in.not-a-real-token"


class Discord:
    def __init__(self):
        self.token = TOKEN
        self.server = Server()
        self.channel = self.server.channels[CHANNEL_ID]
        self.gateway = Gateway(self)
        self.rates = Rates()
        self.store = Messages(self.server)
        self.interactions = Interactions(self.server, self.store, self.gateway)
        self.application = {}
        """Fields of the app that differ from a new one's."""
        self.requests = []
        """The route of each, such as "POST /channels/{channel}/messages"."""
        self.violations = []
        """What the bot sent that Discord's documentation forbids."""
        self.faults = defaultdict(list)
        """By a pattern for routes, what their next requests meet: a status; "reset", before the
        request is carried out; "lost", after it is; or "blocked", which is Cloudflare's 429."""
        self.offline = False
        self.latency = 0

    @property
    def options(self):
        return {
            "discord_test_url": self.url,
            "discord_token": TOKEN,
            "discord_channel": CHANNEL_ID,
        }

    @property
    def messages(self):
        """The public ones that still stand, oldest first."""
        return [each for each in self.store.all.values() if not (each.only_for or each.is_deleted)]

    @property
    def history(self):
        return self.store.history

    @property
    def pings(self):
        """Whom each message pinged, of those that pinged anyone, deleted or not."""
        return [message.pinged for message in self.store.all.values() if message.pinged]

    @property
    def commands(self):
        return self.interactions.commands

    @property
    def replies(self):
        return list(self.interactions.all.values())

    def user(self, login, *, name=None, nick=None, roles=()):
        """A role that is new here is unknown to a bot that has connected: use `add_role`."""
        member = self.server.member(login)
        member.name, member.nick = name or member.name, nick or member.nick
        member.roles += [role for role in map(self.server.role, roles) if role not in member.roles]
        return User(self, member)

    def latest(self, words="", *, button=None):
        """The newest public message with those words, and a button whose label starts so."""
        for message in reversed(self.messages):
            has_button = not button or any(label.startswith(button) for label in message.buttons)
            if has_button and words in message.text:
                return message
        return None

    async def until(self, wanted, seconds=30):
        """The message with those words, or else the value of a function once it is true."""
        try:
            return await until(wanted if callable(wanted) else lambda: self.latest(wanted), seconds)
        except TimeoutError:
            shown = [(message.text, message.buttons) for message in self.messages[-5:]]
            raise AssertionError(f"No {wanted!r}. Last: {shown} {self.violations}") from None

    async def until_button(self, label, words="", seconds=30):
        return await self.until(lambda: self.latest(words, button=label), seconds)

    async def until_ready(self):
        """Until the bot is connected, and has slash commands."""
        await self.until(lambda: self.gateway.is_connected and self.commands)

    async def add_role(self, name, permissions=0):
        role = self.server.role(name, permissions)
        await self._tell("GUILD_ROLE_CREATE", {"guild_id": str(SERVER_ID), "role": role.json()})
        return role

    async def add_channel(self, name, kind=TEXT):
        channel = self.server.add_channel(name, kind)
        await self._tell("CHANNEL_CREATE", channel.json())
        return channel

    async def delete_channel(self, channel=None):
        channel = self.server.channels.pop((channel or self.channel).id)
        await self._tell("CHANNEL_DELETE", channel.json())

    def delete(self, message):
        """As a moderator may. Without the intent for messages, the bot isn't told."""
        self.store.delete(message)

    async def deny(self, permissions, channel=None):
        """Deny the bot just these in a channel. 0 mends it."""
        channel = channel or self.channel
        channel.denied_to_bot = permissions
        await self._tell("CHANNEL_UPDATE", channel.json())

    async def kick_bot(self):
        self.server.has_bot = False
        await self.gateway.dispatch("GUILD_DELETE", {"id": str(SERVER_ID)})

    async def invite_bot(self):
        self.server.has_bot = True
        await self._tell("GUILD_CREATE", self.server.whole_json())

    async def reset_token(self):
        self.token = f"{self.token}2"
        await self.gateway.close(4004)

    async def _tell(self, name, data):
        if self.server.has_bot:
            await self.gateway.dispatch(name, data)


@asynccontextmanager
async def stand_in_discord():
    discord = Discord()
    app = web.Application()
    app.add_routes([web.get("/gateway", discord.gateway.serve), *Api(discord).routes()])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord
    finally:
        discord.gateway.drop()
        await runner.cleanup()
