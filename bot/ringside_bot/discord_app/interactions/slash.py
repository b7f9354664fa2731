"""Carrying out a slash command, as the chat command that it stands for.

It is known by its name alone, so it works whether or not Discord has had the latest menu.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import discord

from ringside_bot.base.text import clean
from ringside_bot.chat.model import DISCORD, Chatter, Role
from ringside_bot.commands import COMMANDS
from ringside_bot.commands.reader import split_command
from ringside_bot.discord_app.interactions import desk
from ringside_bot.discord_app.interactions.caller import Caller
from ringside_bot.discord_app.interactions.confirming import confirmed
from ringside_bot.discord_app.interactions.menu import MENU
from ringside_bot.discord_app.taps import Tap
from ringside_bot.narration import tap_lines

_SLASH = re.compile(r"(?i)\s*(?:/ring\s+(?:command:\s*)?|/(?!me\s))")
"""As when a whole command is copied out of one of the bot's replies."""


async def carry_out(caller: Caller) -> None:
    data = data_of(caller.interaction)
    if not (slash := MENU.get(data.get("name", ""))):
        await caller.say(tap_lines.unknown())
        return
    if data["name"] == "desk":
        await desk.open_panel(caller, Tap("desk"))
        return
    for chatter in _mentioned(data.get("resolved", {})):
        caller.venue.room.meet(chatter)
    line = slash.line({one["name"]: str(one["value"]) for one in data.get("options", ())})
    prefix = caller.ring.config.settings.prefix
    order = caller.order_for(prefix + line if slash.word else _without_slash(line))
    receipt = await caller.ask(confirmed(order))
    if receipt.code and caller.source.role < Role.REFEREE:  # "No bout is on" tells a result too.
        await caller.wait_for_the_video()
    if receipt.replies:
        await caller.tell(receipt.replies)
    else:
        await caller.say(tap_lines.done())


def data_of(interaction: discord.Interaction) -> Mapping[str, Any]:
    return interaction.data or {}


def _without_slash(line: str) -> str:
    rest = line[found.end() :] if (found := _SLASH.match(line)) else line
    return rest if split_command(rest)[0] in COMMANDS else line


def _mentioned(resolved: Mapping[str, Any]) -> Iterator[Chatter]:
    for number, user in resolved.get("users", {}).items():
        nickname = resolved.get("members", {}).get(number, {}).get("nick")
        name = clean(nickname or user.get("global_name") or "") or user["username"]
        yield Chatter(f"{DISCORD}:{number}", user["username"], name, is_bot=bool(user.get("bot")))
