"""One gateway connection at a time, and the session that they pass on.

`Client.connect` is not used: it reconnects with no pause, fails if the first connection does, and
keeps a silent gateway to itself for over a minute. This alone uses discord.py's private gateway.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import NoReturn

import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from yarl import URL

from ringside_bot.base.clock import Clock, sleep
from ringside_bot.chat.discord.client import FAILURES, Client
from ringside_bot.settings.model import is_loopback

log = logging.getLogger(__name__)

OPENING_SECONDS = 20
LATE_ACK_SECONDS = 3
JUST_NOW = timedelta(seconds=1)
"""It also keeps extra heartbeats to half of the 120 a minute that a client may send."""
CLOSING_SECONDS = 1
MOST_FAILED_RESUMES = 3
IDENTIFY_GAP_SECONDS = 5
IDENTIFIES_IN_A_ROW = 20
SECONDS_TO_EARN_AN_IDENTIFY = 180
"""That is 480 a day. At 1,000, Discord resets the token."""

_SESSION_IS_OVER = (4003, 4007, 4009)
_FOR_GOOD, _TO_RESUME = 1000, 4000


class Dropped(Exception):
    """The connection ended, and another may be made."""


@dataclass
class _Session:
    id: str
    sequence: int | None
    address: URL
    tries: int = 0


class Gateway:
    def __init__(self, client: Client, test_url: str | None, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._is_stand_in = bool(test_url)
        self._address = DiscordWebSocket.DEFAULT_GATEWAY
        if test_url:
            self._address = URL(f"ws{test_url.removeprefix('http')}/gateway")
        self._session: _Session | None = None
        self._identify_at = self._all_earned_at = clock.monotonic()
        self._silence: asyncio.Timeout | None = None
        """Drops the connection if nothing comes in time. None unless it is being listened to."""
        self._heard_at = clock.now()
        self._probed: asyncio.Event | None = None

    async def probe(self) -> None:
        """Return once Discord has shown that it is there, or the connection has been dropped."""
        if not self._silence or timedelta() <= self._clock.now() - self._heard_at < JUST_NOW:
            return
        if not (probed := self._probed):
            probed = self._probed = asyncio.Event()
            if not self._silence.expired():
                self._silence.reschedule(asyncio.get_running_loop().time() + LATE_ACK_SECONDS)
            if keep_alive := self._client.ws._keep_alive:
                with suppress(*FAILURES):
                    await self._client.ws.send_heartbeat(keep_alive.beat())
        await probed.wait()

    async def listen(self, on_open: Callable[[bool], None]) -> NoReturn:
        """Take events until it fails. `on_open` is told whether the session is a fresh one."""
        socket = await self._open()
        code = _TO_RESUME
        try:
            await self._take_events(socket, on_open)
        except ReconnectWebSocket as request:
            if not request.resume or socket.socket.close_code in _SESSION_IS_OVER:
                self._session = None
            raise Dropped from None
        except TimeoutError:
            raise Dropped from None
        except asyncio.CancelledError:
            code, self._session = _FOR_GOOD, None
            raise
        finally:
            if self._session:
                self._session.sequence = socket.sequence
            if code == _TO_RESUME:
                self._client.dispatch("disconnect")  # Before closing, which may take a while.
            self._end_probe()
            with suppress(*FAILURES):
                async with asyncio.timeout(CLOSING_SECONDS):
                    await socket.close(code)

    async def _open(self) -> DiscordWebSocket:
        if self._session and self._session.tries >= MOST_FAILED_RESUMES:
            self._session = None
        if session := self._session:
            session.tries += 1
        else:
            if (wait := self._identify_at - self._clock.monotonic()) > 0:
                await sleep(self._clock, wait)
            await self._client.log_in()
        try:
            async with asyncio.timeout(OPENING_SECONDS):
                self._client.ws = await DiscordWebSocket.from_client(
                    self._client,
                    initial=True,  # Or it would add a wait of its own.
                    gateway=session.address if session else self._address,
                    resume=bool(session),
                    session=session.id if session else None,
                    sequence=session.sequence if session else None,
                )
        except ReconnectWebSocket:
            raise Dropped from None
        if not session:
            self._count_identify()
        return self._client.ws

    async def _take_events(
        self, socket: DiscordWebSocket, on_open: Callable[[bool], None]
    ) -> NoReturn:
        if not (socket._keep_alive and socket._keep_alive.interval):
            raise Dropped  # It didn't begin with Hello.
        # Each heartbeat is acknowledged, so a live gateway is never quiet for longer than this.
        longest_silence = socket._keep_alive.interval + LATE_ACK_SECONDS
        is_fresh = not self._session
        opened = socket.wait_for("READY" if is_fresh else "RESUMED", lambda data: True)
        async with asyncio.timeout(OPENING_SECONDS):
            while not opened.done():
                await self._take_event(socket, longest_silence)
        self._session = _Session(str(socket.session_id), socket.sequence, self._resume_at(socket))
        on_open(is_fresh)
        while True:
            await self._take_event(socket, longest_silence)

    async def _take_event(self, socket: DiscordWebSocket, seconds: float) -> None:
        try:
            async with asyncio.timeout(seconds) as self._silence:
                await socket.poll_event()
        except (LookupError, TypeError, ValueError, AttributeError):
            log.exception("Discord sent something unexpected, which was passed over.")
        finally:
            self._silence = None
        self._heard_at = self._clock.now()
        self._end_probe()

    def _end_probe(self) -> None:
        if probed := self._probed:
            self._probed = None
            probed.set()

    def _resume_at(self, socket: DiscordWebSocket) -> URL:
        leaves_this_machine = self._is_stand_in and not is_loopback(socket.gateway.host or "")
        return self._address if leaves_this_machine else socket.gateway

    def _count_identify(self) -> None:
        now = self._clock.monotonic()
        self._all_earned_at = max(self._all_earned_at, now) + SECONDS_TO_EARN_AN_IDENTIFY
        one_earned_at = self._all_earned_at - IDENTIFIES_IN_A_ROW * SECONDS_TO_EARN_AN_IDENTIFY
        self._identify_at = max(now + IDENTIFY_GAP_SECONDS, one_earned_at)


def is_final(error: Exception) -> bool:
    """Whether Discord closed with a code after which it says not to reconnect."""
    return isinstance(error, discord.ConnectionClosed) and error.code in range(4010, 4015)
