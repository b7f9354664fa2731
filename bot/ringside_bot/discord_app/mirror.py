"""Showing a Discord channel what its ring has committed."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from cachetools import FIFOCache

from ringside_bot.base.clock import Clock
from ringside_bot.chat.discord.poster import Due, Poster
from ringside_bot.chat.model import DISCORD, Line
from ringside_bot.discord_app.cards import cards_for
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.narration.phrase import Voice, on_discord
from ringside_bot.ring.queue import Ring
from ringside_bot.ring.stream_delay import StreamDelay
from ringside_bot.ring.transaction import Done
from ringside_bot.turn.effects import Announcement
from ringside_bot.turn.source import RoundInPlay
from ringside_bot.views.discord import DiscordView

OLD_NEWS = timedelta(minutes=10)
REMEMBERED = 4_000
_MENTION = re.compile(r" \(@\S+?\)|(?<!\w)@(?=\w)")
"""How another chat calls someone: "Iron Mira (@mira)", or "@mira"."""


def without_mentions(text: str) -> str:
    return _MENTION.sub("", text)


class Step(NamedTuple):
    """Something to do once the video has caught up."""

    topic: str | None
    take: Callable[[], None]


class Mirror:
    def __init__(self, ring: Ring, poster: Poster, clock: Clock) -> None:
        self._ring = ring
        self._poster = poster
        self._clock = clock
        self._delay = StreamDelay[Step](lambda step: step.take(), clock)
        self._view: DiscordView | None = None
        self._cards: dict[str, Card] = {}
        self._prompts_shown: FIFOCache[int, bool] = FIFOCache(REMEMBERED)
        self._rounds_asked: FIFOCache[RoundInPlay, bool] = FIFOCache(REMEMBERED)

    @property
    def rounds_in_play(self) -> tuple[RoundInPlay, ...]:
        """As the ring's own, but by what Discord has been asked."""
        rounds = self._ring.snapshot.rounds_in_play
        return tuple(one._replace(asked=one in self._rounds_asked) for one in rounds)

    async def caught_up(self) -> None:
        """Wait until all that has happened so far may be told."""
        released = asyncio.Event()
        self._delay.say(Step(None, released.set))
        await released.wait()

    def show(self, turns: Sequence[Done]) -> None:
        if any(turn.effects.spoils for turn in turns):
            self._delay.hold(self._ring.config.settings.stream_delay_seconds)
        for effects, voice in turns:
            for announcement in effects.announcements:
                if announcement.about is None:
                    self._say(announcement, voice)
            for wording in effects.for_discord:
                self._say(Announcement(wording), voice)
        view = self._ring.snapshot.for_discord
        if view and view is not self._view:
            self._show_cards(view)

    def _say(self, announcement: Announcement, voice: Voice) -> None:
        voice = replace(on_discord(voice), to_the_referee=self._ring.announcer.voice.to_the_referee)
        text = without_mentions(announcement.wording(voice)).strip()
        told = partial(self._told, announcement.prompt) if announcement.prompt else None
        if text:
            line = Line(text, topic=announcement.topic, on_sent=told)
            self._delay.say(Step(None, partial(self._poster.say, line)))
        elif told:
            told()

    def _show_cards(self, view: DiscordView) -> None:
        before = self._cards
        buttoned = [key for key, card in before.items() if card.post.buttons]
        left_over = buttoned if self._view else self._poster.with_buttons
        self._view, self._cards = view, {card.key: card for card in cards_for(view)}
        for key in left_over:
            if key not in self._cards:
                closed = Due(before[key].when_closed if before else None, only_if_posted=True)
                self._delay.say(Step(key, partial(self._poster.show, key, closed)))
        for key, card in self._cards.items():
            if card != before.get(key):
                step = Step(key, partial(self._post, card, self._round_asked_by(card, view)))
                # Who meets whom gives results away, so even an aside's first showing waits.
                may_pass = card.is_aside and (key in before or card.is_fleeting)
                (self._delay.say_ahead if may_pass else self._delay.say)(step)

    def _post(self, card: Card, asks: RoundInPlay | None) -> None:
        told = None
        if card.prompt and card.prompt not in self._prompts_shown:
            told = partial(self._told, card.prompt, asks)
        is_old = bool(card.ended_at and self._clock.now() - card.ended_at > OLD_NEWS)
        self._poster.show(card.key, Due(card.post, told, is_old, card.is_fleeting))

    def _told(self, prompt: int, asks: RoundInPlay | None = None) -> None:
        self._prompts_shown[prompt] = True
        if asks:
            self._rounds_asked[asks] = True
        self._ring.chats.told(DISCORD, prompt)

    def _round_asked_by(self, card: Card, view: DiscordView) -> RoundInPlay | None:
        bouts = {bout["id"] for bout in view.state["bouts"] if bout["prompt"] == card.prompt}
        return next((one for one in self._ring.snapshot.rounds_in_play if one.bout in bouts), None)
