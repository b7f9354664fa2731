"""Keeping one Discord channel's messages equal to the cards that it should show.

Only the latest of each card is sent, so a slow Discord gets fewer edits and never a backlog.
Discord limits each way of sending apart, so each has a lane of its own.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import Enum, auto
from hashlib import sha256
from itertools import accumulate
from secrets import token_hex
from typing import Protocol

import discord
from cachetools import TTLCache

from ringside_bot.base.clock import Clock, sleep
from ringside_bot.chat.backoff import backoff
from ringside_bot.chat.discord.client import FAILURES, seconds_asked
from ringside_bot.chat.discord.post import LONGEST_TEXT, Post, arguments_for, as_text
from ringside_bot.chat.discord.posted import Posted, PostedMessage
from ringside_bot.chat.model import Line

log = logging.getLogger(__name__)

OLD = timedelta(hours=1)
BETWEEN_OLD_EDITS_SECONDS = 10
TAP_SECONDS = 14 * 60
"""How long a tap may be answered, less a minute."""
MOST_TAPS = 200
MOST_LINES_WAITING = 40
UNKNOWN_MESSAGE = 10008
REFUSED = "Discord refused this card's words, so here are its buttons alone."
LINES = ""
"""The key that holds the plain lines' place among the new messages."""


class Lane(Enum):
    NEW = auto()
    EDITS = auto()
    OLD_EDITS = auto()
    TAPPED = auto()
    """Edits in answer to a tap, which take nothing from the channel's allowance."""


@dataclass(frozen=True, eq=False)
class Due:
    post: Post | None
    """None takes the buttons off, or deletes a fleeting message."""
    on_shown: Callable[[], None] | None = None
    """Set if a clock waits for it, which puts it ahead of other edits."""
    only_if_posted: bool = False
    is_fleeting: bool = False


class Channel(Protocol):
    """The chat's half of a poster."""

    @property
    def place(self) -> discord.PartialMessageable | None:
        """None while taps there would go unheard, so that nobody is asked for one."""

    def failed(self, error: Exception | None) -> None:
        """Sending has failed, or (None) works again."""


class Poster:
    def __init__(self, channel: Channel, posted: Posted, clock: Clock) -> None:
        self._channel = channel
        self._posted = posted
        self._clock = clock
        self._due: dict[str, Due] = {}
        self._lines: list[Line] = []
        self._sending: set[str] = set()
        self._unanswered: dict[str, tuple[str, Post]] = {}
        self._taps: TTLCache[int, discord.Interaction] = TTLCache(
            MOST_TAPS, TAP_SECONDS, clock.monotonic
        )
        self._failing: set[Lane] = set()
        self._stirred = {lane: asyncio.Event() for lane in Lane}

    @property
    def with_buttons(self) -> list[str]:
        return [key for key, message in self._posted.messages.items() if message.has_buttons]

    def show(self, key: str, due: Due) -> None:
        self._due[key] = due
        self.stir()

    def say(self, line: Line) -> None:
        """Send plain words. Those that are waiting share a message."""
        kept = [one for one in self._lines if not line.topic or one.topic != line.topic]
        self._lines = [*kept, replace(line, text=as_text(line.text)[: LONGEST_TEXT - 1])]
        if len(self._lines) > MOST_LINES_WAITING:
            self._lines.remove(min(self._lines, key=lambda one: one.on_sent is not None))
        self.show(LINES, Due(None))

    async def edit_through(self, tap: discord.Interaction) -> None:
        """Acknowledge a tap on a card, in the way that lets the card be edited in answer to it."""
        await tap.response.defer()
        if tap.message:
            self._taps[tap.message.id] = tap
            self.stir()

    def stir(self) -> None:
        for stirred in self._stirred.values():
            stirred.set()

    async def run(self) -> None:
        await asyncio.gather(*map(self._run_lane, Lane))

    async def _run_lane(self, lane: Lane) -> None:
        failures = 0
        while True:
            self._stirred[lane].clear()
            place, key = self._channel.place, self._next_in(lane)
            if place is None or key is None:
                self._note_outcome(lane, None)
                await self._stirred[lane].wait()
                continue
            try:
                was_sent = await self._send_in_turn(place, key)
            except FAILURES as error:
                failures += 1
                if failures > 1 or seconds_asked(error):  # One lost request stops no clock.
                    self._note_outcome(lane, error)
                await sleep(self._clock, max(backoff(failures), seconds_asked(error)))
                continue
            failures = 0
            self._note_outcome(lane, None)
            if was_sent and lane is Lane.OLD_EDITS:
                await sleep(self._clock, BETWEEN_OLD_EDITS_SECONDS)

    def _note_outcome(self, lane: Lane, error: Exception | None) -> None:
        if error:
            self._failing.add(lane)
            self._channel.failed(error)
        elif lane in self._failing:
            self._failing.remove(lane)
            if not self._failing:
                self._channel.failed(None)

    def _next_in(self, lane: Lane) -> str | None:
        keys = [key for key in self._due if key not in self._sending and self._lane_of(key) is lane]
        if lane is not Lane.NEW:
            keys.sort(key=lambda key: self._due[key].on_shown is None)
        return next(iter(keys), None)

    def _lane_of(self, key: str) -> Lane:
        if not (message := self._posted.messages.get(key)):
            return Lane.NEW
        if message.id in self._taps:
            return Lane.TAPPED
        return Lane.EDITS if self._clock.now() - message.at < OLD else Lane.OLD_EDITS

    async def _send_in_turn(self, place: discord.PartialMessageable, key: str) -> bool:
        """Returns whether Discord had to be asked. If it raises, the card is still due."""
        due = self._due[key]
        self._sending.add(key)
        try:
            was_sent = await (self._send_lines(place) if key == LINES else self._send(place, key))
        except discord.HTTPException as error:
            if error.code == UNKNOWN_MESSAGE:  # Someone deleted it, so it is posted again.
                self._posted.messages.pop(key, None)
                self._unanswered.pop(key, None)
                return True
            if error.status != 400 or not due.post or due.post.text == REFUSED:
                raise
            # Its words may never pass, so its buttons go without them and the bout goes on.
            log.error("Discord would not take a card (%s): %s", key, error.text)
            if self._due[key] is due:
                self._due[key] = replace(due, post=Post(REFUSED, buttons=due.post.buttons))
            return True
        finally:
            self._sending.remove(key)
            self.stir()
        if due.on_shown:
            due.on_shown()
        latest = self._due.pop(key)
        if self._lines if key == LINES else latest is not due:
            self._due[key] = latest  # At the back, so that a busy card can't starve the rest.
        return was_sent

    async def _send(self, place: discord.PartialMessageable, key: str) -> bool:
        due, message = self._due[key], self._posted.messages.get(key)
        if message and message.is_fleeting and not due.post:
            await self._delete(place, key)
            return True
        digest = _digest(due.post)
        if message and (message.digest != digest if due.post else message.has_buttons):
            await self._edit(place, message.id, due.post)
            number, at = message.id, message.at
        elif not message and due.post and not due.only_if_posted:
            number, at = await self._post(place, key, due.post), self._clock.now()
        else:
            return False
        has_buttons = bool(due.post and due.post.buttons)
        self._posted.keep(key, PostedMessage(number, at, digest, has_buttons, due.is_fleeting))
        await self._posted.save()
        return True

    async def _edit(
        self, place: discord.PartialMessageable, number: int, post: Post | None
    ) -> None:
        message = place.get_partial_message(number)
        if not post:
            await message.edit(view=None, allowed_mentions=discord.AllowedMentions.none())
        elif tap := self._taps.get(number):
            try:
                await tap.edit_original_response(**arguments_for(post))
            except FAILURES:
                self._taps.pop(number, None)  # The next try goes the usual way.
                raise
        else:
            await message.edit(**arguments_for(post))

    async def _delete(self, place: discord.PartialMessageable, key: str) -> None:
        message = self._posted.messages.pop(key)
        with suppress(discord.HTTPException):  # Left standing, it does no harm.
            await place.get_partial_message(message.id).delete()
        await self._posted.save()

    async def _post(self, place: discord.PartialMessageable, key: str, post: Post) -> int:
        """Discord takes a nonce once, so a try whose answer was lost makes no second message."""
        nonce, first_tried = self._unanswered.setdefault(key, (token_hex(8), post))
        sent = await place.send(**arguments_for(post), nonce=nonce)
        if post != first_tried:
            await sent.edit(**arguments_for(post))
        del self._unanswered[key]
        return sent.id

    async def _send_lines(self, place: discord.PartialMessageable) -> bool:
        lengths = accumulate(len(line.text) + 1 for line in self._lines)
        lines = [one for one, end in zip(self._lines, lengths, strict=True) if end <= LONGEST_TEXT]
        try:
            await place.send(**arguments_for(Post("\n".join(line.text for line in lines))))
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            log.error("Discord would not take some lines: %s", error.text)
        self._lines = [one for one in self._lines if all(one is not line for line in lines)]
        for line in lines:
            if line.on_sent:
                line.on_sent()
        return True


def _digest(post: Post | None) -> str:
    return sha256(repr(post).encode()).hexdigest()[:32]
