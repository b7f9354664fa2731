"""The stand-in Discord's gateway."""

import asyncio
import json
import time
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import uuid4

from aiohttp import WSMsgType, web

from tests.support.discord_server import BOT_ID, SERVER_ID

DISPATCH, HEARTBEAT, IDENTIFY, RESUME = 0, 1, 2, 6
RECONNECT, INVALID_SESSION, HELLO, ACK = 7, 9, 10, 11
GUILDS = 1
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15


@dataclass(eq=False)
class Session:
    intents: int
    id: str = field(default_factory=lambda: uuid4().hex)
    events: list = field(default_factory=list)
    link: "Link | None" = None


class Link:
    """One WebSocket."""

    def __init__(self, request, socket, compressed):
        self.request, self.socket = request, socket
        self.session = None
        self.is_silent = False
        self._packer = zlib.compressobj() if compressed else None

    async def send(self, op, data=None, **more):
        if self.is_silent:
            return
        text = json.dumps({"op": op, "d": data, "s": None, "t": None} | more)
        with suppress(ConnectionError):
            if packer := self._packer:
                packed = packer.compress(text.encode()) + packer.flush(zlib.Z_SYNC_FLUSH)
                await self.socket.send_bytes(packed)
            else:
                await self.socket.send_str(text)


class Gateway:
    def __init__(self, discord):
        self.heartbeat_seconds = 41.25
        self.compresses = True
        self.is_down = False
        self.closes = {}
        """A close code for every IDENTIFY, or every RESUME."""
        self.rewrite = lambda name, data: data
        """What becomes of each event on its way out. None holds it back."""
        self.connections = 0
        self.identifies, self.resumes = [], []
        """When each came."""
        self.sessions = {}
        self._links = set()
        self._discord = discord

    @property
    def is_connected(self):
        return any(session.link for session in self.sessions.values())

    async def dispatch(self, name, data):
        for session in list(self.sessions.values()):
            if name == "INTERACTION_CREATE" or session.intents & GUILDS:
                await self._dispatch(session, name, data)

    def drop(self):
        """As a network does, with no goodbye."""
        for link in list(self._links):
            if link.request.transport:
                link.request.transport.abort()

    def fall_silent(self):
        """The open connections stay open, and carry nothing."""
        for link in self._links:
            link.is_silent = True

    async def close(self, code):
        if code in (4003, 4004, 4007, 4009):
            self.sessions.clear()
        await asyncio.gather(*(link.socket.close(code=code) for link in list(self._links)))

    async def ask_to_reconnect(self):
        for link in list(self._links):
            await link.send(RECONNECT)

    async def invalidate(self):
        self.sessions.clear()
        for link in list(self._links):
            await link.send(INVALID_SESSION, False)

    async def serve(self, request):
        self.connections += 1
        if self.is_down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(timeout=0.5)
        await socket.prepare(request)
        compressed = self.compresses and request.query.get("compress") == "zlib-stream"
        link = Link(request, socket, compressed)
        self._links.add(link)
        try:
            if request.query.get("v") != "10":
                await socket.close(code=4012)
            await link.send(HELLO, {"heartbeat_interval": self.heartbeat_seconds * 1000})
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                if not link.is_silent and (code := await self._take(link, json.loads(frame.data))):
                    await socket.close(code=code)
            if link.session and frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001):
                self.sessions.pop(link.session.id, None)
        finally:
            self._links.discard(link)
            if link.session and link.session.link is link:
                link.session.link = None
        return socket

    async def _take(self, link, payload):
        """Returns a close code, if the payload earns one."""
        op, data = payload["op"], payload["d"]
        if op == HEARTBEAT:
            return await link.send(ACK)
        if op not in (IDENTIFY, RESUME):
            return 4001 if link.session else 4003
        (self.identifies if op == IDENTIFY else self.resumes).append(time.monotonic())
        if link.session:
            return 4005
        if data["token"] != self._discord.token:
            return 4004
        begin = self._identify if op == IDENTIFY else self._resume
        return self.closes.get(op) or await begin(link, data)

    async def _identify(self, link, data):
        if data["intents"] & PRIVILEGED:
            self._discord.violations.append("It asked for a privileged intent.")
            return 4014
        server = self._discord.server
        session = link.session = Session(data["intents"], link=link)
        self.sessions[session.id] = session
        ready = {
            "v": 10,
            "user": server.bot.user_json(),
            "guilds": [{"id": str(SERVER_ID), "unavailable": True}] if server.has_bot else [],
            "session_id": session.id,
            "resume_gateway_url": f"ws://{link.request.host}/gateway",
            "application": {"id": str(BOT_ID), "flags": 0},
        }
        await self._dispatch(session, "READY", ready)
        if server.has_bot and session.intents & GUILDS:
            whole = server.whole_json() | {"unavailable": False}
            await self._dispatch(session, "GUILD_CREATE", whole)
        return None

    async def _resume(self, link, data):
        session = self.sessions.get(data["session_id"])
        if not session:
            return await link.send(INVALID_SESSION, False)
        if not 0 < (data["seq"] or 0) <= len(session.events):
            return 4007
        link.session, session.link = session, link
        for event in session.events[data["seq"] :]:
            await link.send(DISPATCH, **event)
        return await self._dispatch(session, "RESUMED", {})

    async def _dispatch(self, session, name, data):
        if (data := self.rewrite(name, data)) is not None:
            session.events.append({"data": data, "t": name, "s": len(session.events) + 1})
            if session.link:
                await session.link.send(DISPATCH, **session.events[-1])
