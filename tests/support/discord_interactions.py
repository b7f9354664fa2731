"""The stand-in Discord's interactions: what a member sets off, and how the bot may answer."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import uuid4

from tests.support.discord_limits import (
    TEXT_INPUT,
    check_choices,
    check_commands,
    check_modal,
    require,
    walk,
)
from tests.support.discord_messages import EPHEMERAL, LOADING, Message
from tests.support.discord_server import BOT_ID, SERVER_ID, Channel, Member, Refusal, snowflake

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
FIRST_ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60


@dataclass(eq=False)
class Reply:
    """An interaction, and all that the bot has answered to it so far."""

    kind: int = field(repr=False)
    member: Member = field(repr=False)
    channel: Channel = field(repr=False)
    source: Message | None = field(repr=False)
    id: int = field(default_factory=snowflake, repr=False)
    token: str = field(default_factory=lambda: uuid4().hex, repr=False)
    sent_at: float = field(default_factory=time.monotonic, repr=False)
    seconds: float | None = None
    """How long the bot took to acknowledge it."""
    response: int | None = None
    messages: list = field(default_factory=list)
    """Its answer and follow-ups, or the message that it updated."""
    original: Message | None = field(default=None, repr=False)
    modal: dict | None = None
    choices: list | None = None
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def message(self):
        return self.messages[-1]

    @property
    def buttons(self):
        return self.message.buttons

    @property
    def is_private(self):
        return bool(self.messages) and all(message.only_for for message in self.messages)

    @property
    def inputs(self):
        return [part for part in walk(self.modal["components"]) if part["type"] == TEXT_INPUT]

    def __contains__(self, words):
        return words in self.text

    def show(self, message):
        if message not in self.messages:
            self.messages.append(message)
        if not message.flags & LOADING:
            self.answered.set()
        return message


class Interactions:
    def __init__(self, server, messages, gateway):
        self.commands = {}
        """By name, whether they are the server's or global."""
        self.syncs = 0
        self.all = {}
        self.patience = 10
        """How long a member waits for what the bot has deferred."""
        self._scopes = {}
        self._server, self._messages, self._gateway = server, messages, gateway

    def sync(self, server_id, commands):
        check_commands(commands)
        self.syncs += 1
        own = {"application_id": str(BOT_ID), "version": "1"}
        own |= {"guild_id": server_id} if server_id else {}
        self._scopes[server_id] = [
            {"type": 1, "description": ""} | command | own | {"id": str(snowflake())}
            for command in commands
        ]
        self.commands = {each["name"]: each for scope in self._scopes.values() for each in scope}
        return self._scopes[server_id]

    def listed(self, server_id):
        return self._scopes.get(server_id, [])

    async def begin(self, kind, member, channel, data, source=None):
        """Fails as the member's screen would, if the bot is too slow to acknowledge it."""
        reply = Reply(kind, member, channel, source and self._messages.all[source.id])
        self.all[reply.token] = reply
        await self._gateway.dispatch("INTERACTION_CREATE", self._json(reply, data, source))
        with suppress(TimeoutError):
            await asyncio.wait_for(reply.acknowledged.wait(), FIRST_ANSWER_SECONDS)
        assert reply.response, "This interaction failed: the bot didn't acknowledge it in 3 s."
        # After a deferred update nothing more is owed, though something usually follows.
        is_owed = reply.response != DEFERRED_UPDATE
        with suppress(TimeoutError):
            await asyncio.wait_for(reply.answered.wait(), self.patience if is_owed else 2)
        assert reply.answered.is_set() or not is_owed, "The bot is still thinking."
        return reply

    def callback(self, interaction_id, token, body):
        reply, now = self.all.get(token), time.monotonic()
        if reply and reply.response:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        is_known = reply and reply.id == int(interaction_id)
        if not is_known or now - reply.sent_at > FIRST_ANSWER_SECONDS:
            raise Refusal(404, 10062, "Unknown interaction")
        kind = body["type"]
        self._respond(reply, kind, body.get("data") or {})
        reply.response, reply.seconds = kind, now - reply.sent_at
        reply.acknowledged.set()
        told, resource = {"id": str(reply.id), "type": reply.kind}, {"type": kind}
        if message := reply.original:
            told["response_message_id"] = str(message.id)
            told["response_message_loading"] = bool(message.flags & LOADING)
            told["response_message_ephemeral"] = bool(message.only_for)
        if kind in (MESSAGE, UPDATE):
            resource["message"] = self._messages.json(message)
        return {"interaction": told, "resource": resource}

    def follow_up(self, token, body):
        reply = self._by_token(token)
        if reply.original and reply.original.flags & LOADING:  # It keeps the deferral's privacy.
            return reply.show(self._messages.edit(reply.original, body))
        return reply.show(self._messages.add(reply.channel.id, body, by=reply.member))

    def message(self, token, message_id):
        reply = self._by_token(token)
        own = {str(message.id): message for message in reply.messages}
        message = reply.original if message_id == "@original" else own.get(message_id)
        return self._messages.find(message.id if message else 0)

    def edit(self, token, message_id, body):
        return self.all[token].show(self._messages.edit(self.message(token, message_id), body))

    def _respond(self, reply, kind, data):
        require((kind == CHOICES) == (reply.kind == AUTOCOMPLETE), "that type is not for this")
        if kind in (MESSAGE, DEFERRED_MESSAGE):
            if kind == DEFERRED_MESSAGE:
                data = {"flags": (data.get("flags") or 0) & EPHEMERAL | LOADING}
            reply.original = reply.show(self._messages.add(reply.channel.id, data, by=reply.member))
        elif kind in (UPDATE, DEFERRED_UPDATE):
            require(reply.source, "only a component's message can be updated")
            if kind == UPDATE:
                reply.show(self._messages.edit(self._messages.find(reply.source.id), data))
            reply.original = reply.source
        elif kind == CHOICES:
            check_choices(data)
            reply.choices = data["choices"]
            reply.answered.set()
        else:
            require(kind == MODAL and reply.kind != MODAL_SUBMIT, "that type is not for this")
            check_modal(data)
            reply.modal = data
            reply.answered.set()

    def _by_token(self, token):
        reply = self.all.get(token)
        if not (reply and reply.response):
            raise Refusal(404, 10015, "Unknown Webhook")
        if time.monotonic() - reply.sent_at > TOKEN_SECONDS:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        return reply

    def _json(self, reply, data, source):
        server, member, channel = self._server, reply.member, reply.channel
        return {
            "id": str(reply.id),
            "application_id": str(BOT_ID),
            "type": reply.kind,
            "token": reply.token,
            "data": data,
            "guild_id": str(SERVER_ID),
            "guild": {"id": str(SERVER_ID), "locale": "en-US", "features": []},
            "channel_id": str(channel.id),
            "channel": channel.json(),
            "member": member.json() | {"permissions": str(server.permissions(member, channel))},
            "app_permissions": str(server.permissions(server.bot, channel)),
            "authorizing_integration_owners": {"0": str(SERVER_ID)},
            **{"version": 1, "context": 0, "locale": "en-US", "guild_locale": "en-US"},
            **{"entitlements": [], "attachment_size_limit": 10 << 20},
            **({"message": self._messages.json(source)} if source else {}),
        }
