"""The control room: the host's pages, and their API.

A page NAME is `pages/control/NAME.html`, `static/control/NAME.js` and a row in `static/nav.js`.
Its API is a module here with `routes` under /control/api/, which only the host's key reaches.
"""

import asyncio

from aiohttp import web

from ringside_bot.runtime.bot import Bot
from ringside_bot.runtime.changes import Changes
from ringside_bot.runtime.rehearsal import Rehearsal
from ringside_bot.web.control import (
    club,
    data,
    discord,
    health,
    referees,
    rules,
    settings,
    sheet_import,
    status,
    twitch,
)
from ringside_bot.web.control.api import BOT, CHANGES, KEYS, PUBLIC, REHEARSAL, explain_problems
from ringside_bot.web.keys import Keys
from ringside_bot.web.pages import DESK_POLICY
from ringside_bot.web.public import Public
from ringside_overlays.markup import CONTROL_PAGES, control_page

APIS = (status, settings, twitch, discord, referees, health, rules, club, data, sheet_import)


def add_to(site: web.Application, bot: Bot, keys: Keys, public: Public) -> None:
    site[BOT], site[KEYS], site[PUBLIC] = bot, keys, public
    site[CHANGES], site[REHEARSAL] = Changes(bot), Rehearsal(bot)
    site[twitch.LOGIN] = twitch.LoggingIn()
    site.on_cleanup.append(_stop_errands)
    site[rules.REPORTS] = set()
    site[data.ONE_JOB], site[club.ONE_EDIT] = asyncio.Lock(), asyncio.Lock()
    site.middlewares.append(explain_problems)
    for path in ("/control", "/control/", f"/control/{{page:{'|'.join(CONTROL_PAGES)}}}"):
        site.router.add_get(path, _page)
    for api in APIS:
        site.router.add_routes(api.routes)


async def _stop_errands(site: web.Application) -> None:
    for errand in (site[twitch.LOGIN], site[CHANGES].later, site[REHEARSAL]):
        await errand.stop()


async def _page(request: web.Request) -> web.Response:
    html = control_page(request.match_info.get("page", "start"))
    headers = {"Content-Security-Policy": DESK_POLICY}
    return web.Response(text=html, content_type="text/html", headers=headers)
