"""The checks of Discord's token, invitation, channels and role. They post nothing."""

from collections.abc import Iterator

import discord

from ringside_bot.base.errors import Problem
from ringside_bot.base.text import fold
from ringside_bot.chat.discord import troubles
from ringside_bot.chat.discord.client import Client
from ringside_bot.chat.discord.survey import Server, faults_in_app, invitation, servers_of, visiting
from ringside_bot.runtime.finding import Finding
from ringside_bot.settings import Settings

_PICK = f"Pick one on {troubles.PAGE}."


async def examine(settings: Settings) -> list[Finding]:
    found: list[Finding] = []
    try:
        async with visiting(settings) as client:
            assert client.user
            found.append(Finding("ok", "Discord token", f"Logged in as {client.user.name}."))
            found += [Finding("FAIL", "Discord app", fault) for fault in faults_in_app(client)]
            try:
                servers = await servers_of(client)
            except discord.NotFound:  # The channels can still be asked about, one by one.
                servers = []
            else:
                found.append(_invited(client, servers))
            for channel_id in settings.discord_channels.values():
                found += await _channel(client, channel_id, servers)
            if not settings.discord_channels:
                found.append(Finding("note", "Discord channel", f"None is set. {_PICK}"))
            if settings.discord_role:
                found += _role(settings.discord_role, servers, settings)
    except Problem as problem:
        is_token = troubles.BAD_TOKEN in str(problem)
        found.append(Finding("FAIL", "Discord token" if is_token else "Discord", str(problem)))
    return found


def _invited(client: Client, servers: list[Server]) -> Finding:
    subject = "Discord invitation"
    if servers:
        return Finding("ok", subject, f"The bot is in {', '.join(each.name for each in servers)}.")
    return Finding("FAIL", subject, f"The bot is in no server. Invite it: {invitation(client)}")


async def _channel(client: Client, channel_id: int, servers: list[Server]) -> list[Finding]:
    for channel in (each for server in servers for each in server.channels):
        if channel.id == channel_id:
            return [
                Finding("FAIL", f"Discord: {title}", f"{troubles.lacks([title], channel.name)}.")
                if title in channel.lacks
                else Finding("ok", f"Discord: {title}", f"Allowed in #{channel.name}.")
                for title in troubles.NEEDED.values()
            ]
    subject = f"Discord channel {channel_id}"
    if trouble := await troubles.trouble_in(client, channel_id):
        return [Finding("FAIL", subject, f"{trouble}.")]
    return [Finding("note", subject, "Discord didn't say what the bot may do there.")]


def _role(wanted: str, servers: list[Server], settings: Settings) -> Iterator[Finding]:
    in_use = set(settings.discord_channels.values())
    for server in servers:
        if in_use.isdisjoint(channel.id for channel in server.channels):
            continue
        for role in server.roles:
            if fold(wanted) in (str(role.id), fold(role.name)):
                yield Finding("ok", "Discord role", f"{role.name} moderates in {server.name}.")
                break
        else:
            yield Finding("FAIL", "Discord role", f"{server.name} has no role {wanted}. {_PICK}")
