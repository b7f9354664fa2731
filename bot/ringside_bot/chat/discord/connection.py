"""Staying connected to Discord, and saying for each channel whether the bot can work there."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from ringside_bot.base.clock import Clock, sleep
from ringside_bot.chat.backoff import Retries, backoff
from ringside_bot.chat.discord import troubles
from ringside_bot.chat.discord.client import FAILURES, Client, is_bad_token, seconds_asked
from ringside_bot.chat.discord.gateway import Dropped, Gateway, is_final
from ringside_bot.chat.model import CONNECTING
from ringside_bot.settings import Settings

log = logging.getLogger(__name__)

SERVERS_SECONDS = 2
"""The longest wait for the servers that a fresh session has promised to describe."""
LOOK_AGAIN_SECONDS = 15
LONGEST_HOOK_WAIT_SECONDS = 600

Report = Callable[[int, str | None], None]

_CHANGES = ("guild_", "member_update")
"""How the events begin that may change what the bot can do in a channel."""


class Connection:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self.client = Client(settings)
        self.on_ready: list[Callable[[], Awaitable[None]]] = []
        """Each is run after every fresh session, and again until it succeeds."""
        self.client.on_any_event = self._notice
        self._clock = clock
        self._gateway = Gateway(self.client, settings.discord_test_url, clock)
        self._troubles: dict[int, str | None] = dict.fromkeys(
            settings.discord_channels.values(), CONNECTING
        )
        self._report: Report = lambda channel_id, trouble: None
        self._changed = asyncio.Event()
        self._watching: asyncio.Task[None] | None = None
        self._hooks: list[asyncio.Task[None]] = []

    async def run(self, report: Report) -> None:
        """Stay connected until cancelled. Post nothing to a channel before it is reported well."""
        self._report = report
        try:
            async with asyncio.TaskGroup() as self._tasks:
                self._report_all(await self._stay_connected())
            await asyncio.Event().wait()  # Only new settings can help, and those start afresh.
        finally:
            await self.client.hang_up()

    async def probe(self) -> None:
        """If the gateway has fallen silent, that has been reported by the time this returns."""
        await self._gateway.probe()

    def explain(self, error: Exception, channel_id: int) -> str:
        """A failed call's cause, in a host's words and with no full stop."""
        return troubles.explain(error, self.client, channel_id)

    async def _stay_connected(self) -> str:
        """Returns why it is of no use to try again."""
        retries = Retries(self._clock)
        while True:
            try:
                await self._gateway.listen(self._opened)
            except Exception as error:
                if is_bad_token(error) or is_final(error):
                    self._stop_hooks()
                    return _why_refused(error)
                if isinstance(error, FAILURES):
                    log.debug("Can't connect to Discord.", exc_info=True)
                elif not isinstance(error, Dropped):
                    log.exception("Discord sent something unexpected.")
                is_drop = isinstance(error, Dropped | discord.ConnectionClosed)
                self._report_all(troubles.LOST if is_drop else self.explain(error, 0))
                if seconds := seconds_asked(error):
                    await sleep(self._clock, seconds)
            await retries.wait()

    def _opened(self, is_fresh: bool) -> None:
        self._watching = self._tasks.create_task(self._watch_channels())
        if is_fresh:
            self._stop_hooks()
            self._hooks = [self._tasks.create_task(self._see_done(hook)) for hook in self.on_ready]

    def _notice(self, event: str) -> None:
        if event == "disconnect" and self._watching:
            self._watching.cancel()
            self._watching = None
            self._report_all(troubles.LOST)
        elif event.startswith(_CHANGES) or event == "ready":
            self._changed.set()

    async def _watch_channels(self) -> None:
        await self._servers_described()
        while True:
            self._changed.clear()
            for channel_id in self._troubles:
                self._set(channel_id, await troubles.trouble_in(self.client, channel_id))
            stop_timer = self._clock.call_later(LOOK_AGAIN_SECONDS, self._look_again_if_troubled)
            try:
                await self._changed.wait()
            finally:
                stop_timer()

    def _look_again_if_troubled(self) -> None:
        if any(self._troubles.values()):
            self._changed.set()

    async def _servers_described(self) -> None:
        client = self.client
        with suppress(TimeoutError):
            async with asyncio.timeout(SERVERS_SECONDS):
                while any(guild.unavailable for guild in client.guilds):
                    if all(map(client.get_channel, self._troubles)):
                        return
                    await asyncio.sleep(0.01)

    async def _see_done(self, hook: Callable[[], Awaitable[None]]) -> None:
        """A failure stops no clock, since buttons and last time's commands still work."""
        await self._servers_described()
        failures = 0
        while True:
            try:
                return await hook()
            except Exception as error:
                failures += 1
                if failures == 1:
                    log.warning(
                        "Discord's slash commands aren't set up yet. %s. Trying again.",
                        self.explain(error, next(iter(self._troubles), 0)),
                        exc_info=not isinstance(error, FAILURES),
                    )
                wait = min(failures * backoff(failures), LONGEST_HOOK_WAIT_SECONDS)
                await sleep(self._clock, max(wait, seconds_asked(error)))

    def _stop_hooks(self) -> None:
        for task in self._hooks:
            task.cancel()

    def _report_all(self, trouble: str) -> None:
        for channel_id in self._troubles:
            self._set(channel_id, trouble)

    def _set(self, channel_id: int, trouble: str | None) -> None:
        if trouble != self._troubles[channel_id]:
            self._troubles[channel_id] = trouble
            self._report(channel_id, trouble)


def _why_refused(error: Exception) -> str:
    if is_bad_token(error):
        return troubles.BAD_TOKEN
    return f"Discord won't take this version of Ringside ({error}). Look for a newer one"
