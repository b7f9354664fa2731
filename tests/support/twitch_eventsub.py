"""The stand-in's EventSub: WebSocket sessions, their subscriptions, and what can befall them."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from uuid import uuid4

from aiohttp import web

from tests.support.twitch_auth import Refusal

SCOPES = {
    "channel.chat.message": "user:read:chat",
    "channel.chat.message_delete": "user:read:chat",
    "channel.chat.clear_user_messages": "user:read:chat",
    "channel.chat_settings.update": "user:read:chat",
    "user.whisper.message": "user:manage:whispers",
}


@dataclass(eq=False)
class Session:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    id: str = field(default_factory=lambda: uuid4().hex)
    subscriptions: list = field(default_factory=list)
    silent: bool = False

    async def send(self, kind, payload, **metadata):
        metadata |= {"message_id": str(uuid4()), "message_type": kind, "message_timestamp": _now()}
        if not self.silent:
            with suppress(ConnectionError):
                await self.socket.send_json({"metadata": metadata, "payload": payload})


class EventSub:
    def __init__(self, auth):
        self.sessions = {}
        self.keepalive_seconds = None
        """Overrides what the client asks for, so that a test of silence is quick."""
        self.may_welcome = asyncio.Event()
        self.may_welcome.set()
        self.connections = 0
        self._auth = auth

    def routes(self):
        return [
            web.get("/ws", self._connect),
            web.post("/helix/eventsub/subscriptions", self._subscribe),
        ]

    def matching(self, kind, **condition):
        return [
            (session, subscription)
            for session in self.sessions.values()
            for subscription in session.subscriptions
            if subscription["type"] == kind
            and condition.items() <= subscription["condition"].items()
        ]

    async def notify(self, kind, event, **condition):
        for session, subscription in self.matching(kind, **condition):
            payload = {"subscription": subscription, "event": event}
            await session.send(
                "notification", payload, subscription_type=kind, subscription_version="1"
            )

    async def ask_to_reconnect(self, url):
        for session in list(self.sessions.values()):
            target = f"{url.replace('http', 'ws')}/ws?inherit={session.id}"
            details = {"id": session.id, "status": "reconnecting", "reconnect_url": target}
            await session.send("session_reconnect", {"session": details})

    async def revoke(self, status):
        for session in list(self.sessions.values()):
            revoked, session.subscriptions = session.subscriptions, []
            for subscription in revoked:
                payload = {"subscription": subscription | {"status": status}}
                await session.send("revocation", payload, subscription_type=subscription["type"])

    def drop(self):
        for session in self.sessions.values():
            session.transport.abort()
        self.sessions.clear()

    async def _connect(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.connections += 1
        await self.may_welcome.wait()
        session = Session(socket, request.transport)
        self.sessions[session.id] = session
        if old := self.sessions.get(request.query.get("inherit")):
            session.subscriptions, old.subscriptions = old.subscriptions, []
        seconds = self.keepalive_seconds or int(request.query.get("keepalive_timeout_seconds", 10))
        details = {"id": session.id, "status": "connected", "connected_at": _now()}
        details |= {"keepalive_timeout_seconds": seconds, "reconnect_url": None}
        await session.send("session_welcome", {"session": details})
        keeping_alive = asyncio.create_task(_keep_alive(session, seconds))
        try:
            async for _ in socket:
                await socket.close(code=4001)  # A client may send nothing.
        finally:
            keeping_alive.cancel()
            self.sessions.pop(session.id, None)
        return socket

    async def _subscribe(self, request):
        body = await request.json()
        user = self._auth.authorise(request)
        session = self.sessions.get(body["transport"].get("session_id"))
        if body["type"] not in SCOPES or body["version"] != "1":
            raise Refusal(400, "invalid subscription type and version")
        if not session:
            raise Refusal(
                400, "websocket transport session does not exist or has already disconnected"
            )
        try:
            self._auth.authorise(request, SCOPES[body["type"]], body["condition"]["user_id"])
        except Refusal:
            raise Refusal(403, "subscription missing proper authorization") from None
        if body["condition"].get("broadcaster_user_id") in user.banned_from:
            raise Refusal(403, "subscription missing proper authorization")
        if any(holder is session for holder, _ in self.matching(body["type"], **body["condition"])):
            raise Refusal(409, "subscription already exists")
        if len(session.subscriptions) >= 300:
            raise Refusal(429, "websocket subscription limit exceeded")
        subscription = body | {
            "id": str(uuid4()),
            "status": "enabled",
            "created_at": _now(),
            "cost": 0,
        }
        session.subscriptions.append(subscription)
        totals = {"total": len(session.subscriptions), "total_cost": 0, "max_total_cost": 10}
        return web.json_response({"data": [subscription], **totals}, status=202)


async def _keep_alive(session, seconds):
    while True:
        await asyncio.sleep(seconds * 0.8)
        if not session.subscriptions and seconds >= 10:
            await session.socket.close(code=4003)  # Unused.
        await session.send("session_keepalive", {})


def _now():
    return datetime.now(UTC).isoformat().replace("+00:00", "Z")
