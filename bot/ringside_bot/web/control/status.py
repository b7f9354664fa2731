"""The start page: how the bot is doing, the rehearsal, and quitting."""

import json

from aiohttp import web
from pydantic import BaseModel

from ringside_bot.chat.model import CONNECTING, DISCORD
from ringside_bot.ring.queue import Ring
from ringside_bot.runtime.rehearsal import Script
from ringside_bot.web.channels import ring_for
from ringside_bot.web.control.api import BOT, CHANGES, PUBLIC, REHEARSAL, sent
from ringside_bot.web.control.wording import for_the_page

routes = web.RouteTableDef()


class Rehearse(BaseModel):
    script: Script = "royale"


@routes.get("/control/api/status")
async def status(request: web.Request) -> web.StreamResponse:
    bot, later, rehearsal = request.app[BOT], request.app[CHANGES].later, request.app[REHEARSAL]
    trouble = bot.trouble or later.failure
    return web.json_response(
        {
            "url": bot.url,
            "trouble": trouble and for_the_page(trouble),
            "live": bot.is_live,
            "channels": [_channel(ring) for ring in bot.rings.values()] if bot.is_running else [],
            "changes_wait": later.is_running,
            "in_obs": request.app[PUBLIC].is_in_obs,
            "rehearsal": list(rehearsal.chat) if rehearsal.is_running else None,
            "rehearsal_failure": rehearsal.failure,
        }
    )


@routes.post("/control/api/rehearsal")
async def rehearse(request: web.Request) -> web.StreamResponse:
    script = (await sent(request, Rehearse)).script
    await request.app[REHEARSAL].begin(ring_for(request, request.app[BOT].rings), script)
    return await status(request)


@routes.delete("/control/api/rehearsal")
async def stop_rehearsing(request: web.Request) -> web.StreamResponse:
    await request.app[REHEARSAL].stop()
    return await status(request)


@routes.post("/control/api/quit")
async def stop(request: web.Request) -> web.StreamResponse:
    request.app[BOT].quit()
    return web.json_response({})


def _channel(ring: Ring) -> dict[str, object]:
    trouble = ring.database_trouble or ring.chat_trouble
    night = json.loads(ring.snapshot.state)["night"]
    return {
        "key": ring.config.key,
        "prefix": ring.config.settings.prefix,
        "is_connecting": trouble == CONNECTING,
        "trouble": for_the_page(trouble) if trouble and trouble != CONNECTING else None,
        "on_discord": DISCORD in ring.chats.troubles,
        "has_voice": not ring.config.feed,
        "night": night and {key: night[key] for key in ("status", "format", "headcount")},
    }
