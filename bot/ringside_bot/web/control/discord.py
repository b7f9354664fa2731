"""The Discord page: the bot's token, its invitation, and each ring's channel.

Discord's modules are imported as they are needed, since discord.py is large. Ids travel as text,
since they are too long for a browser's numbers.
"""

from aiohttp import web
from pydantic import BaseModel

from ringside_bot.base.errors import Problem
from ringside_bot.chat.model import CONNECTING, DISCORD
from ringside_bot.settings.discord import OWN_RING, is_own_ring, listed
from ringside_bot.settings.editing import fixed_fields
from ringside_bot.settings.model import variable
from ringside_bot.web.control.api import BOT, CHANGES, sent
from ringside_bot.web.control.wording import for_the_page

routes = web.RouteTableDef()

_FIELDS = ("discord_token", "discord_channel", "discord_role", "discord_trust")


class Token(BaseModel):
    token: str


class Choice(BaseModel):
    ring: str
    channel: str
    """Empty, to take the ring off Discord."""


@routes.get("/control/api/discord")
async def shown(request: web.Request) -> web.StreamResponse:
    bot, changes = request.app[BOT], request.app[CHANGES]
    settings, fixed = changes.check({}), fixed_fields()
    chosen, running = settings.discord_channels, bot.rings if bot.is_running else {}

    def view(key: str) -> dict[str, object]:
        troubles = running[key].chats.troubles if key in running else {}
        trouble = troubles.get(DISCORD, CONNECTING)
        return {
            "key": key,
            "channel": str(chosen.get(key, "")),
            "is_connected": trouble is None,
            "trouble": for_the_page(trouble) if trouble and trouble != CONNECTING else None,
        }

    keys = settings.channel_keys
    spare = [] if any(map(is_own_ring, keys)) else [OWN_RING]
    return web.json_response(
        {
            "has_token": bool(settings.discord_token),
            "rings": [view(key) for key in (*keys, *spare)],
            "role": settings.discord_role or "",
            "trust": settings.discord_trust,
            "fixed_by": {field: variable(field) for field in _FIELDS if field in fixed},
            "changes_wait": changes.later.is_running,
        }
    )


@routes.get("/control/api/discord/servers")
async def servers(request: web.Request) -> web.StreamResponse:
    settings = request.app[CHANGES].check({})
    if not settings.discord_token:
        raise Problem("Paste the bot's token first.")
    from ringside_bot.chat.discord.survey import faults_in_app, invitation, servers_of, visiting

    async with visiting(settings) as client:
        assert client.user
        found = [
            {
                "name": server.name,
                "channels": [{"id": str(each.id), "name": each.name} for each in server.channels],
                "roles": [
                    {"id": str(role.id), "name": role.name}
                    for role in server.roles
                    if not (role.is_default() or role.managed)
                ],
            }
            for server in await servers_of(client)
        ]
        app = {"bot": client.user.name, "invitation": invitation(client)}
        return web.json_response(app | {"faults": faults_in_app(client), "servers": found})


@routes.post("/control/api/discord/token")
async def save_token(request: web.Request) -> web.StreamResponse:
    """It is saved only once Discord has accepted it."""
    from ringside_bot.chat.discord.survey import visiting

    changes, typed = request.app[CHANGES], {"discord_token": (await sent(request, Token)).token}
    if not typed["discord_token"].strip() or not (wanted := changes.check(typed)).discord_token:
        raise Problem("Paste the bot's token first.")
    async with visiting(wanted):
        pass
    await changes.make(typed)
    return await shown(request)


@routes.post("/control/api/discord/channel")
async def choose_channel(request: web.Request) -> web.StreamResponse:
    choice, changes = await sent(request, Choice), request.app[CHANGES]
    try:
        picked = {choice.ring: found[0][1]} if (found := listed(choice.channel)) else {}
    except ValueError as error:
        raise Problem(f"That is not a channel: {error}.") from None
    settings = changes.check({})
    others = {
        key: channel
        for key, channel in settings.discord_channels.items()
        if key != choice.ring and channel not in picked.values()
    }
    # The only ring goes unnamed, so that the channel follows it when a Twitch name is corrected.
    rings = [*settings.twitch_keys, *settings.irc_keys]
    pairs = (
        str(channel) if rings == [key] else f"{key}={channel}"
        for key, channel in (others | picked).items()
    )
    await changes.make({"discord_channel": ", ".join(pairs)})
    return await shown(request)


@routes.delete("/control/api/discord")
async def forget(request: web.Request) -> web.StreamResponse:
    await request.app[CHANGES].make({"discord_token": "", "discord_channel": ""})
    return await shown(request)
