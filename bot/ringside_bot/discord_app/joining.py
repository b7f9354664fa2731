"""Joining each Discord channel to its ring."""

from collections.abc import Mapping

from ringside_bot.base.clock import Clock
from ringside_bot.chat.discord.chat import DiscordChat
from ringside_bot.chat.model import DISCORD
from ringside_bot.discord_app.interactions import listen
from ringside_bot.discord_app.interactions.caller import Venue
from ringside_bot.discord_app.mirror import Mirror
from ringside_bot.ring.queue import Ring


def join(chat: DiscordChat, rings: Mapping[str, Ring], clock: Clock) -> None:
    """Call it before the rings open, so that Discord is shown where they left off."""
    venues = {}
    for key, room in chat.rooms.items():
        mirror = Mirror(rings[key], room.poster, clock)
        rings[key].on_commit = mirror.show
        rings[key].chats.probes[DISCORD] = chat.connection.probe
        venues[room.id] = Venue(rings[key], room, mirror)
    listen(chat.connection, venues)
