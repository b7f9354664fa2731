"""The stand-in Discord's REST routes."""

import asyncio
import json
import re

from aiohttp import web

from tests.support.discord_rates import Limited
from tests.support.discord_server import BOT_ID, Refusal

API = "/api/v10"
_BOTS_OWN_FAULTS = (10015, 10062, 40060, 50006, 50027, 50035)


def _response(status, body, headers=None):
    # As Discord sends them: no charset, and a Via, by which libraries tell it from Cloudflare.
    headers = {"Via": "1.1 google"} | (headers or {})
    if body is None:
        return web.Response(status=204, headers=headers)
    headers["Content-Type"] = "application/json"
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)


class Api:
    def __init__(self, discord):
        self._discord = discord

    def routes(self):
        discord = self._discord
        server, store, interactions = discord.server, discord.store, discord.interactions
        message = "/channels/{channel}/messages/{message}"
        webhook = "/webhooks/{app}/{token}"
        answer = webhook + "/messages/{message}"
        handlers = {
            "GET /users/@me": lambda: server.bot.user_json(),
            "GET /oauth2/applications/@me": self._application,
            "GET /users/@me/guilds": lambda: [server.json()] if server.has_bot else [],
            "GET /guilds/{guild}": lambda guild: server.json(),
            "GET /guilds/{guild}/channels": lambda guild: server.whole_json()["channels"],
            "GET /guilds/{guild}/members/{member}": self._member,
            "GET /channels/{channel}": lambda channel: server.open_to_bot(channel).json(),
            "POST /channels/{channel}/messages": lambda channel, body: store.json(
                store.post(channel, body)
            ),
            f"PATCH {message}": lambda channel, message, body: store.json(
                store.edit(store.find(message, channel), body)
            ),
            f"DELETE {message}": lambda channel, message: store.delete(
                store.find(message, channel)
            ),
            "POST /interactions/{id}/{token}/callback": lambda id, token, body: (
                interactions.callback(id, token, body)
            ),
            f"POST {webhook}": lambda token, body: store.json(interactions.follow_up(token, body)),
            f"GET {answer}": lambda token, message: store.json(
                interactions.message(token, message)
            ),
            f"PATCH {answer}": lambda token, message, body: store.json(
                interactions.edit(token, message, body)
            ),
            f"DELETE {answer}": lambda token, message: store.delete(
                interactions.message(token, message)
            ),
        }
        for scope in ("/applications/{app}", "/applications/{app}/guilds/{guild}"):
            handlers[f"GET {scope}/commands"] = lambda guild=None: interactions.listed(guild)
            handlers[f"PUT {scope}/commands"] = lambda body, guild=None: interactions.sync(
                guild, body
            )
        for route, handler in handlers.items():
            method, path = route.split()
            yield web.route(method, API + path, self._served(route, handler))
        yield web.route("*", API + "/{path:.*}", self._unknown)

    def _served(self, route, handler):
        async def serve(request):
            discord = self._discord
            discord.requests.append(route)
            given = dict(request.match_info)
            if request.method in ("POST", "PUT", "PATCH"):
                given["body"] = await request.json()
            fault = self._fault_for(route)
            await asyncio.sleep(discord.latency)
            if fault == "blocked":
                return web.Response(status=429, text="error 1015", headers={"Retry-After": "600"})
            if isinstance(fault, int):
                return _response(fault, {"message": f"{fault}: Error", "code": 0})
            response = None if fault == "reset" else self._answer(request, route, handler, given)
            if fault and request.transport:
                request.transport.abort()
            return web.Response() if response is None else response

        return serve

    def _fault_for(self, route):
        if self._discord.offline:
            return "reset"
        for pattern, faults in self._discord.faults.items():
            if faults and re.search(pattern, route):
                return faults.pop(0)
        return None

    def _answer(self, request, route, handler, given):
        discord, headers = self._discord, {}
        try:
            is_interaction = "token" in given
            is_known = request.headers.get("Authorization") == f"Bot {discord.token}"
            if not (is_interaction or is_known):
                raise Refusal(401, 0, "401: Unauthorized")
            resource = given.get("channel") or given.get("guild") or given.get("token")
            headers = discord.rates.admit(route, resource, is_interaction=is_interaction)
            if given.pop("app", str(BOT_ID)) != str(BOT_ID):
                raise Refusal(404, 10002, "Unknown Application")
            if "guild" in given:
                discord.server.require_bot(given["guild"])
            body = handler(**given)
        except Limited as limited:
            return _response(429, limited.body, limited.headers)
        except Refusal as refusal:
            if refusal.code in _BOTS_OWN_FAULTS:
                discord.violations.append(f"{route}: {refusal}")
            body = {"message": str(refusal), "code": refusal.code}
            return _response(refusal.status, body, headers)
        if route.endswith("callback") and request.query.get("with_response") not in ("1", "true"):
            body = None
        return _response(200, body, headers)

    async def _unknown(self, request):
        self._discord.violations.append(f"The stand-in has no {request.method} {request.path}")
        return _response(404, {"message": "404: Not Found", "code": 0})

    def _application(self):
        return {
            "id": str(BOT_ID),
            "name": "Ringside",
            "owner": self._discord.server.owner.user_json(),
            **{"icon": None, "description": "", "verify_key": "0" * 64, "flags": 0},
            **{"bot_public": True, "bot_require_code_grant": False},
        } | self._discord.application

    def _member(self, guild, member):
        server = self._discord.server
        for each in (server.bot, *server.members.values()):
            if each.id == int(member):
                return each.json()
        raise Refusal(404, 10007, "Unknown Member")
