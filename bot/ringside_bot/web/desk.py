"""The desk's API. Its commands go through the same table and queue as chat's."""

import asyncio
import json
from dataclasses import replace

from aiohttp import web
from pydantic import BaseModel, Field, ValidationError

from ringside_bot.base.names import labelled
from ringside_bot.chat.model import DISCORD
from ringside_bot.commands import read
from ringside_bot.commands.club import SetLogo
from ringside_bot.commands.identity import SetPortrait, WithGuests
from ringside_bot.commands.parsing import ffxiv
from ringside_bot.commands.parsing.registry import REFEREE
from ringside_bot.commands.pasting.requests import PasteAtTheDesk
from ringside_bot.commands.renamed_moves import with_usual_names
from ringside_bot.commands.switches import switchable_words
from ringside_bot.narration import paste_lines
from ringside_bot.ring.game_chat import MOST_WAITING
from ringside_bot.runtime.bot import Bot
from ringside_bot.turn.order import Order, Receipt
from ringside_bot.turn.refusal import Code
from ringside_bot.turn.source import FROM_THE_DESK, THE_DESK, Source
from ringside_bot.views.desk import DeskView, league_view, receipt_view, wording_view
from ringside_bot.views.desk_search import FoundFighters, found_bouts, found_fighters
from ringside_bot.views.paste import paste_view
from ringside_bot.web.channels import ring_for
from ringside_bot.web.control.wording import for_the_page
from ringside_bot.web.guard import HOLDER

LONGEST_SEARCH = 100


class DeskCommand(BaseModel):
    command: str
    prompt: int | None = None
    """The prompt on screen, so that a late or doubled tap does nothing."""
    guests: list[str] = Field(default=[], max_length=2)
    """Names in the command that become guests if nobody has them, unless it is refused."""


class Copied(BaseModel):
    pieces: list[int] = Field(max_length=MOST_WAITING)


class DeskPaste(BaseModel):
    """Copied game chat, with the answers to whatever was asked about it."""

    text: str
    you: str | None = Field(default=None, max_length=LONGEST_SEARCH)
    language: ffxiv.Language | None = None
    new: frozenset[int] | None = None
    after: int | None = None


class Search(BaseModel):
    q: str = Field(default="", max_length=LONGEST_SEARCH)
    before: int | None = Field(default=None, gt=0, lt=10**9)


class Desk:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def add_to(self, site: web.Application) -> None:
        site.router.add_get("/desk/api/who", self._who)
        site.router.add_get("/desk/api/view", self._view)
        site.router.add_get("/desk/api/bouts", self._find_bouts)
        site.router.add_get("/desk/api/fighters", self._find_fighters)
        site.router.add_post("/desk/api/command", self._command)
        site.router.add_post("/desk/api/copied", self._copied)
        site.router.add_post("/desk/api/paste", self._paste)
        site.router.add_put("/desk/api/portrait/{fighter:[0-9]{1,9}}", self._portrait)
        site.router.add_put("/desk/api/logo", self._logo)

    async def _who(self, request: web.Request) -> web.Response:
        return web.json_response(request[HOLDER]._asdict())

    async def _view(self, request: web.Request) -> web.Response:
        ring = ring_for(request, self._bot.rings)
        ring.announcer.note_desk()
        saved = ring.config.rules_folder.read()
        league = await self._bot.database.read(
            lambda db: league_view(db, ring.config.key, self._bot.settings, saved)
        )
        chat_trouble = ring.chat_trouble and for_the_page(ring.chat_trouble)
        view: DeskView = {
            **league,
            "state": json.loads(ring.snapshot.state),
            "health": {"chat": chat_trouble, "database": ring.database_trouble},
            "command_words": switchable_words(),
            "calls": ring.announcer.desk_calls.latest_first(),
            "game": ring.announcer.desk_calls.for_the_game(),
            "wording": wording_view(ring.config.hosts_words(), self._bot.settings),
        }
        return web.json_response(view, headers={"Cache-Control": "no-store"})

    async def _find_bouts(self, request: web.Request) -> web.Response:
        key, search = ring_for(request, self._bot.rings).config.key, _search(request)
        found = await self._bot.database.read(
            lambda db: found_bouts(db, key, search.q, search.before)
        )
        return web.json_response(found, headers={"Cache-Control": "no-store"})

    async def _find_fighters(self, request: web.Request) -> web.Response:
        config, typed = ring_for(request, self._bot.rings).config, _search(request).q
        fighters = await self._bot.database.read(lambda db: found_fighters(db, config.key, typed))
        chatter = config.nearby(typed)
        login = chatter.login if chatter else None
        if chatter and chatter.platform == DISCORD:  # Or it could be taken for a namesake's.
            login = labelled(chatter.login)
        found = FoundFighters(fighters=fighters, in_chat=login)
        return web.json_response(found, headers={"Cache-Control": "no-store"})

    async def _command(self, request: web.Request) -> web.Response:
        try:
            sent = DeskCommand.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest(text='Send JSON such as {"command": "pause"}.') from None
        prefix = self._bot.settings.prefix
        renamed = ring_for(request, self._bot.rings).snapshot.renamed
        understood = read(with_usual_names(sent.command, prefix, renamed), prefix, addressed=True)
        assert understood
        order = Order(*understood, replace(_source(request), prompt=sent.prompt))
        if sent.guests:
            order = replace(order, request=WithGuests(tuple(sent.guests), order.request))
        return await self._carry_out(request, order)

    async def _copied(self, request: web.Request) -> web.Response:
        try:
            sent = Copied.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest(
                text=f'Send JSON such as {{"pieces": [4, 5]}}, with up to {MOST_WAITING} numbers.'
            ) from None
        ring_for(request, self._bot.rings).announcer.desk_calls.note_copied(sent.pieces)
        return web.json_response(receipt_view(Receipt()))

    async def _paste(self, request: web.Request) -> web.Response:
        ring = ring_for(request, self._bot.rings)
        try:
            sent = DeskPaste.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest(text='Send JSON such as {"text": "copied chat"}.') from None
        voice = ring.announcer.voice
        if len(sent.text) > ffxiv.LONGEST_PASTE:
            why = paste_lines.too_long(most=ffxiv.LONGEST_PASTE)(voice)
            return web.json_response(paste_view(Receipt((why,), Code.REFUSED), voice))
        lines = await asyncio.to_thread(ffxiv.lines_in, sent.text)
        paste = PasteAtTheDesk(lines, sent.you, sent.language, sent.new, sent.after)
        receipt = await ring.ask(Order(paste, REFEREE, _source(request)))
        return web.json_response(paste_view(receipt, voice))

    async def _portrait(self, request: web.Request) -> web.Response:
        portrait = SetPortrait(f"#{request.match_info['fighter']}", await request.read() or None)
        return await self._carry_out(request, Order(portrait, source=_source(request)))

    async def _logo(self, request: web.Request) -> web.Response:
        logo = SetLogo(await request.read() or None)
        return await self._carry_out(request, Order(logo, source=_source(request)))

    async def _carry_out(self, request: web.Request, order: Order) -> web.Response:
        receipt = await ring_for(request, self._bot.rings).ask(order)
        return web.json_response(receipt_view(receipt))


def _search(request: web.Request) -> Search:
    try:
        return Search.model_validate(dict(request.query))
    except ValidationError:
        raise web.HTTPBadRequest(
            text=f"Give q, of up to {LONGEST_SEARCH} characters, and if you like a bout's number "
            "as before."
        ) from None


def _source(request: web.Request) -> Source:
    """The desk, under the name that the log will give: that of the key's holder."""
    return replace(FROM_THE_DESK, chatter=replace(THE_DESK, name=request[HOLDER].name))
