"""The stand-in Discord's one server: its members, roles, channels and permissions."""

import itertools
import time
from dataclasses import dataclass, field

ADMINISTRATOR, VIEW_CHANNEL, SEND_MESSAGES = 1 << 3, 1 << 10, 1 << 11
MANAGE_MESSAGES, EMBED_LINKS, MENTION_EVERYONE = 1 << 13, 1 << 14, 1 << 17
USE_COMMANDS = 1 << 31
EVERYTHING = (1 << 51) - 1
TEXT, VOICE, CATEGORY, NEWS, FORUM = 0, 2, 4, 5, 15
LONG_AGO = "2021-02-12T18:25:07.972000+00:00"

# These are the same in every stand-in, so that two runs can be compared.
SERVER_ID, BOT_ID, CHANNEL_ID = 700000000000000001, 700000000000000002, 700000000000000003
_EPOCH_MS = 1_420_070_400_000
_increments = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - _EPOCH_MS) << 22 | next(_increments) % 4096


class Refusal(Exception):
    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.code = status, code


@dataclass(eq=False)
class Role:
    id: int
    name: str
    permissions: int = 0
    managed: bool = False

    def json(self):
        return {
            "id": str(self.id),
            "name": self.name,
            "permissions": str(self.permissions),
            "managed": self.managed,
            "position": int(self.id != SERVER_ID),
            **{"color": 0, "hoist": False, "mentionable": True, "flags": 0},
            "colors": {"primary_color": 0, "secondary_color": None, "tertiary_color": None},
        }


@dataclass(eq=False)
class Member:
    id: int
    login: str
    name: str | None = None
    """Their display name, everywhere."""
    nick: str | None = None
    """Their name in this server."""
    roles: list = field(default_factory=list)
    is_bot: bool = False

    @property
    def mention(self):
        return f"<@{self.id}>"

    def user_json(self):
        names = {"username": self.login, "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), **names, "avatar": None, "bot": self.is_bot}

    def json(self):
        return {
            "user": self.user_json(),
            "nick": self.nick,
            "roles": [str(role.id) for role in self.roles],
            **{"joined_at": LONG_AGO, "deaf": False, "mute": False, "flags": 0},
        }


@dataclass(eq=False)
class Channel:
    id: int
    name: str
    kind: int = TEXT
    denied_to_bot: int = 0

    def json(self):
        denial = {"id": str(BOT_ID), "type": 1, "allow": "0", "deny": str(self.denied_to_bot)}
        return {
            "id": str(self.id),
            "guild_id": str(SERVER_ID),
            "type": self.kind,
            "name": self.name,
            "permission_overwrites": [denial] if self.denied_to_bot else [],
            **{"position": 0, "parent_id": None, "nsfw": False},
            **({"bitrate": 64000, "user_limit": 0} if self.kind == VOICE else {}),
        }


class Server:
    def __init__(self):
        self.name = "The Rusty Anchor"
        self.has_bot = True
        self._ids = itertools.count(CHANNEL_ID + 1)
        self.everyone = Role(SERVER_ID, "@everyone", VIEW_CHANNEL | SEND_MESSAGES | USE_COMMANDS)
        self.roles = {self.everyone.name: self.everyone}
        own_role = self.role("Ringside", VIEW_CHANNEL | SEND_MESSAGES | EMBED_LINKS)
        own_role.managed = True
        self.bot = Member(BOT_ID, "Ringside", roles=[own_role], is_bot=True)
        self.members = {}
        self.owner = self.member("owner")
        self.member("mod").roles.append(self.role("Moderators", MANAGE_MESSAGES))
        self.channels = {CHANNEL_ID: Channel(CHANNEL_ID, "fight-club")}

    def role(self, name, permissions=0):
        if name not in self.roles:
            self.roles[name] = Role(next(self._ids), name, permissions)
        return self.roles[name]

    def member(self, login):
        if login not in self.members:
            self.members[login] = Member(next(self._ids), login)
        return self.members[login]

    def add_channel(self, name, kind):
        channel = Channel(next(self._ids), name, kind)
        self.channels[channel.id] = channel
        return channel

    def permissions(self, member, channel):
        granted = self.everyone.permissions
        for role in member.roles:
            granted |= role.permissions
        if member is self.owner or granted & ADMINISTRATOR:
            return EVERYTHING
        return granted & ~channel.denied_to_bot if member is self.bot else granted

    def open_to_bot(self, channel_id, needed=0):
        """The channel, or the refusal that Discord gives."""
        channel = self.channels.get(int(channel_id))
        if not channel:
            raise Refusal(404, 10003, "Unknown Channel")
        granted = self.permissions(self.bot, channel)
        if not (self.has_bot and granted & VIEW_CHANNEL):
            raise Refusal(403, 50001, "Missing Access")
        if needed & ~granted:
            raise Refusal(403, 50013, "Missing Permissions")
        return channel

    def require_bot(self, server_id):
        if not self.has_bot or int(server_id) != SERVER_ID:
            raise Refusal(404, 10004, "Unknown Guild")

    def json(self):
        return {
            "id": str(SERVER_ID),
            "name": self.name,
            "owner_id": str(self.owner.id),
            "roles": [role.json() for role in self.roles.values()],
            **{"icon": None, "emojis": [], "features": [], "preferred_locale": "en-US"},
        }

    def whole_json(self):
        """As Guild Create has it. With no privileged intent, the bot is the only member listed."""
        return self.json() | {
            "channels": [channel.json() for channel in self.channels.values()],
            "members": [self.bot.json()],
            "member_count": len(self.members) + 1,
            **{"joined_at": LONG_AGO, "large": False, "threads": [], "presences": []},
        }
