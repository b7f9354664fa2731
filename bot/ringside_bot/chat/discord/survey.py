"""A short visit to Discord, with no gateway, to see where the bot is and what it may do there."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord

from ringside_bot.base.errors import Problem
from ringside_bot.chat.discord.client import FAILURES, Client
from ringside_bot.chat.discord.troubles import NEEDED, explain, lacking
from ringside_bot.settings import Settings

MOST_SERVERS = 10
PATIENCE_SECONDS = 20


@dataclass(frozen=True)
class Channel:
    id: int
    name: str
    lacks: list[str]
    """The permissions that the bot has yet to be given there."""


@dataclass(frozen=True)
class Server:
    name: str
    channels: list[Channel]
    """Its text channels, even those that the bot may not view."""
    roles: list[discord.Role]


@asynccontextmanager
async def visiting(settings: Settings) -> AsyncIterator[Client]:
    """A client that is logged in. Any failure is raised as a `Problem`."""
    client = Client(settings)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await client.log_in()
            yield client
    except FAILURES as error:
        raise Problem(f"{explain(error, client, 0)}.") from None
    finally:
        await client.hang_up()


def invitation(client: Client) -> str:
    assert client.application_id
    permissions = discord.Permissions(**dict.fromkeys(NEEDED, True))
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(client.application_id, permissions=permissions, scopes=scopes)


def faults_in_app(client: Client) -> list[str]:
    """Switches on the app's own pages that stop the bot working."""
    app, faults = client.application, []
    assert app
    if app.interactions_endpoint_url:
        faults.append(
            "Taps and slash commands go to another program. On your app's General Information "
            "page, empty the Interactions Endpoint URL."
        )
    if app.bot_require_code_grant:
        faults.append(
            "It can't be invited. On your app's Bot page, turn off Requires OAuth2 Code Grant."
        )
    return faults


async def servers_of(client: Client) -> list[Server]:
    listed = await client.http.get_guilds(MOST_SERVERS, with_counts=False)
    return [await _server(client, int(entry["id"])) for entry in listed]


async def _server(client: Client, server_id: int) -> Server:
    assert client.user
    guild = await client.fetch_guild(server_id, with_counts=False)
    me = await guild.fetch_member(client.user.id)
    texts = [each for each in await guild.fetch_channels() if isinstance(each, discord.TextChannel)]
    texts.sort(key=lambda channel: channel.position)
    channels = [Channel(channel.id, channel.name, lacking(channel, me)) for channel in texts]
    return Server(guild.name, channels, list(reversed(guild.roles)))
