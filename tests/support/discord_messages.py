"""The stand-in Discord's messages, and whom they ping."""

import re
import time
from copy import copy
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.support.discord_limits import BUTTON, SELECTS, check_message, walk
from tests.support.discord_server import (
    EMBED_LINKS,
    NEWS,
    SEND_MESSAGES,
    TEXT,
    VOICE,
    Member,
    Refusal,
    snowflake,
)

EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
NONCE_SECONDS = 120


@dataclass(eq=False)
class Message:
    """It changes as it is edited. `versions` has a copy of each state, for a stale screen."""

    channel_id: int
    id: int = field(default_factory=snowflake, repr=False)
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list, repr=False)
    flags: int = 0
    only_for: Member | None = None
    pinged: set = field(default_factory=set)
    """Logins, "@ROLE" and "@everyone". An edit never adds to them."""
    mentioned: set = field(default_factory=set)
    """The same, as it now stands: those who see it highlighted."""
    is_deleted: bool = False
    changed_at: float = field(default=0, repr=False)
    versions: list = field(default_factory=list, repr=False)

    @property
    def text(self):
        """All that can be read in it, but for its buttons."""
        parts = [self.content]
        for embed in self.embeds:
            parts += [embed.get("author", {}).get("name"), embed.get("title")]
            parts.append(embed.get("description"))
            parts += [part[key] for part in embed.get("fields", ()) for key in ("name", "value")]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def buttons(self):
        """The labels of those that can be pressed."""
        return [part.get("label", "") for part in self.controls(BUTTON)]

    @property
    def choices(self):
        """The labels in its menus."""
        menus = self.controls(*SELECTS)
        return [option["label"] for menu in menus for option in menu.get("options", ())]

    def controls(self, *kinds):
        parts = walk(self.components)
        return [part for part in parts if part["type"] in kinds and not part.get("disabled")]


class Messages:
    def __init__(self, server):
        self.all = {}
        self.history = []
        """Each public change in turn: "post", "edit" or "delete", and the message as it became."""
        self._server = server
        self._nonces = {}

    def post(self, channel_id, body):
        embeds = EMBED_LINKS if body.get("embeds") else 0
        channel = self._server.open_to_bot(channel_id, SEND_MESSAGES | embeds)
        if channel.kind not in (TEXT, NEWS, VOICE):
            raise Refusal(400, 50008, "Cannot send messages in a non-text channel")
        nonce, now = body.get("nonce"), time.monotonic()
        earlier, at = self._nonces.get(str(nonce), (None, 0))
        if earlier and body.get("enforce_nonce") and now - at < NONCE_SECONDS:
            return earlier
        message = self.add(channel.id, body, parse=("users", "roles", "everyone"))
        if nonce is not None:
            self._nonces[str(nonce)] = message, now
        return message

    def add(self, channel_id, body, *, by=None, parse=("users",)):
        """`by` is whose interaction it answers."""
        flags = body.get("flags") or 0
        message = Message(channel_id, flags=flags, only_for=by if flags & EPHEMERAL else None)
        self._fill(message, body, parse)
        if not (message.only_for or flags & SILENT):
            message.pinged = message.mentioned
        self.all[message.id] = message
        return self._record("post", message)

    def edit(self, message, body):
        self._fill(message, body, ("users", "roles", "everyone"), done_loading=True)
        return self._record("edit", message)

    def delete(self, message):
        message.is_deleted = True
        self._record("delete", message)

    def find(self, message_id, channel_id=None):
        """By channel, only a public message is found."""
        channel = channel_id and self._server.open_to_bot(channel_id)
        message = self.all.get(int(message_id))
        is_hidden = message and channel and (message.only_for or message.channel_id != channel.id)
        if not message or message.is_deleted or is_hidden:
            raise Refusal(404, 10008, "Unknown Message")
        return message

    def json(self, message):
        made_at = datetime.fromtimestamp((message.id >> 22) / 1000 + 1_420_070_400, UTC)
        return {
            "id": str(message.id),
            "channel_id": str(message.channel_id),
            "author": self._server.bot.user_json(),
            "content": message.content,
            "embeds": message.embeds,
            "components": message.components,
            "flags": message.flags,
            "timestamp": made_at.isoformat(),
            "edited_timestamp": None,
            **{"mention_everyone": False, "mentions": [], "mention_roles": []},
            **{"type": 0, "tts": False, "pinned": False, "attachments": []},
        }

    def _fill(self, message, body, parse, done_loading=False):
        check_message(body)
        content = (body.get("content", message.content) or "").strip()
        embeds = body.get("embeds", message.embeds) or []
        components = body.get("components", message.components) or []
        flags = message.flags & ~LOADING if done_loading else message.flags
        if not (content or embeds or components or flags & LOADING):
            raise Refusal(400, 50006, "Cannot send an empty message")
        message.content, message.embeds, message.components = content, embeds, components
        message.flags = flags
        if "content" in body:
            allowed = body.get("allowed_mentions")
            message.mentioned = self._mentioned(
                content, {"parse": parse} if allowed is None else allowed
            )

    def _mentioned(self, content, allowed):
        def is_let_through(kind, mark, named):
            listed = kind in allowed.get("parse", ()) or str(named.id) in map(
                str, allowed.get(kind) or ()
            )
            return listed and re.search(f"<@{mark}{named.id}>", content)

        members, roles = self._server.members.values(), self._server.roles.values()
        found = {member.login for member in members if is_let_through("users", "!?", member)}
        found |= {f"@{role.name}" for role in roles if is_let_through("roles", "&", role)}
        if "everyone" in allowed.get("parse", ()) and re.search("@(everyone|here)", content):
            found.add("@everyone")
        return found

    def _record(self, change, message):
        message.changed_at = time.monotonic()
        message.versions.append(copy(message))
        if not message.only_for:
            self.history.append((change, message.versions[-1]))
        return message
