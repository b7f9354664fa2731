"""Checking everything before a stream. Each failure comes with its fix."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress

from aiohttp import web

from ringside_bot.base.clock import Clock, WallClock
from ringside_bot.base.errors import Problem
from ringside_bot.chat.irc import IrcChat
from ringside_bot.chat.model import Chat, Chatter, Message
from ringside_bot.chat.twitch.anonymous import AnonymousTwitchChat
from ringside_bot.runtime.checks import (
    PATIENCE_SECONDS,
    cannot_write,
    check_discord,
    check_overlay,
    check_rules,
    check_twitch,
)
from ringside_bot.runtime.finding import Finding
from ringside_bot.settings import Settings
from ringside_bot.store import SQLAlchemyError, checks
from ringside_bot.store.claim import AlreadyRunning
from ringside_bot.store.database import describe, open_database
from ringside_bot.web import pages
from ringside_bot.web.server import serving


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    database, running = _database(settings)
    yield database
    for finding in check_rules(settings):
        yield finding
    async for finding in _web(settings, running):
        yield finding
    if settings.listens_without_login:
        async for finding in _joins(AnonymousTwitchChat, settings, ""):
            yield finding
    async for finding in check_twitch(settings):
        yield finding
    if settings.irc_channels and running:
        yield Finding("note", "IRC", "The running bot's window and desk show its connection.")
    elif settings.irc_channels:
        async for finding in _joins(IrcChat, settings, " Check the RINGSIDE_IRC_ settings."):
            yield finding
    for finding in await check_discord(settings):
        yield finding
    if not settings.channel_keys:
        yield Finding(
            "note", "Chat", "None is set, so the ring is local. For Twitch: ringside setup"
        )


def _database(settings: Settings) -> tuple[Finding, bool]:
    """The finding, and whether the bot is running on it."""
    try:
        with open_database(settings) as database:
            checks.try_writing(database.engine)
            return Finding("ok", "Database", f"Can write to {describe(database.engine)}."), False
    except AlreadyRunning:
        return Finding("ok", "Database", "In use by the running bot."), True
    except (Problem, SQLAlchemyError) as error:
        return cannot_write(error), False


async def _web(settings: Settings, running: bool) -> AsyncIterator[Finding]:
    if running:
        yield Finding("ok", "Port", f"The running bot should have {settings.web_port}.")
        yield await check_overlay(settings.web_url)
        return
    site = web.Application()
    try:
        pages.add_to(site, settings.data_dir)
        async with serving(site, settings) as server:
            yield Finding("ok", "Port", f"{settings.web_port} is free.")
            yield await check_overlay(server.url)
    except Problem as problem:
        yield Finding("FAIL", "Port", str(problem))
    except OSError as error:
        yield Finding("FAIL", "Overlay", f"Can't use RINGSIDE_DATA_DIR: {error.strerror}.")


class _FirstWord:
    """A listener that only wants to know how each channel's first attempt went."""

    def __init__(self, channels: Sequence[str]) -> None:
        self.troubles: dict[str, str | None] = dict.fromkeys(channels, "No answer from the server")
        self.all_in = asyncio.Event()
        self._awaited = set(channels)

    def health_changed(
        self, channel: str, trouble: str | None, platform: str | None = None
    ) -> None:
        self.troubles[channel] = trouble
        self._awaited.discard(channel)
        if not self._awaited:
            self.all_in.set()

    def ignores(self, text: str) -> bool:
        return True

    def heard(self, chat: Chat, message: Message) -> None: ...

    def renamed(self, channel: str, old_login: str, chatter: Chatter) -> None: ...

    def message_deleted(self, channel: str, message_id: str) -> None: ...

    def chatter_banned(self, channel: str, account: str, *, for_good: bool = True) -> None: ...


async def _joins(
    adapter: Callable[[Settings, Clock], Chat], settings: Settings, fix: str
) -> AsyncIterator[Finding]:
    with WallClock() as clock:
        chat = adapter(settings, clock)
        listener = _FirstWord(chat.channels)
        connecting = asyncio.create_task(chat.run(listener))
        with suppress(TimeoutError):
            await asyncio.wait_for(listener.all_in.wait(), PATIENCE_SECONDS)
        connecting.cancel()
        await asyncio.gather(connecting, return_exceptions=True)
    for channel, trouble in listener.troubles.items():
        if trouble:
            yield Finding("FAIL", channel, f"{trouble}.{fix}")
        else:
            yield Finding("ok", channel, "Joined.")
