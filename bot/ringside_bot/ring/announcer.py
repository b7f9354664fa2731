"""Saying what a turn has committed."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from math import inf

from cachetools import FIFOCache, TTLCache

from ringside_bot.base.clock import Clock
from ringside_bot.chat.model import Kind, Line, Role
from ringside_bot.narration import common_lines
from ringside_bot.narration.length import in_lines
from ringside_bot.narration.phrase import Rotation, Spelling, Voice, Wording, on_discord
from ringside_bot.ring.desk_calls import DeskCalls
from ringside_bot.ring.stream_delay import StreamDelay
from ringside_bot.turn.config import ChannelConfig
from ringside_bot.turn.effects import Announcement, Effects
from ringside_bot.turn.order import Receipt
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import RoundInPlay, Source, Via

ROUNDS_REMEMBERED = 4_000
NOTICE_SECONDS = 60
"""How long a notice to the whole chat stands before it is worth saying again."""
MOST_NOTICES = 32
DESK_OPEN_SECONDS = 10
"""An open desk asks for its view every second. After this long without, it counts as shut."""


class Announcer:
    def __init__(
        self, config: ChannelConfig, clock: Clock, on_heard: Callable[[int], None]
    ) -> None:
        self.desk_calls = DeskCalls()
        self.rounds_asked: FIFOCache[RoundInPlay, bool] = FIFOCache(ROUNDS_REMEMBERED)
        """The rounds whose prompt has left for chat, which may be well behind the bouts."""
        self._config = config
        self._on_heard = on_heard
        self._clock = clock
        self._spelling: Spelling = {}
        self._rotation = Rotation()
        self._desk_seen_at = -inf
        self._noticed: TTLCache[str, bool] = TTLCache(MOST_NOTICES, NOTICE_SECONDS, clock.monotonic)
        self._chat = StreamDelay(partial(config.chat.say, config.key), clock)

    def respell(self, spelling: Spelling) -> None:
        """Keep replies from naming a command word that has been turned off."""
        self._spelling = spelling

    def note_desk(self) -> None:
        """A desk is open, so chat needn't be told what only a referee needs."""
        self._desk_seen_at = self._clock.monotonic()

    @property
    def voice(self) -> Voice:
        """The channel's own, for a viewer."""
        desk_is_open = self._clock.monotonic() - self._desk_seen_at < DESK_OPEN_SECONDS
        return Voice(
            self._config.settings.prefix,
            spelling=self._spelling,
            rewording=self._config.hosts_words().rewording,
            to_the_referee=not desk_is_open,
        )

    def call(self, effects: Effects, voice: Voice, rounds: Iterable[RoundInPlay]) -> None:
        if effects.spoils and not self._config.feed:  # A feed is part of the video.
            self._chat.hold(self._config.settings.stream_delay_seconds)
        if not (effects.announcements or effects.game_calls or effects.erased_a_name):
            return
        voice = replace(voice, rotation=self._rotation, to_the_referee=self.voice.to_the_referee)
        self.desk_calls.note(effects, voice)
        if self._config.chat is not self._config.discord:  # That is shown cards instead.
            for announcement in effects.announcements:
                self._announce(announcement, voice, rounds)

    def reply(self, source: Source, wording: Wording, kind: Kind = Kind.REPLY) -> str:
        is_referee = source.role >= Role.REFEREE
        voice = on_discord(self.voice) if source.via is Via.DISCORD else self.voice
        text = wording(replace(voice, to_the_referee=True) if is_referee else voice)
        if source.via is Via.CHAT:
            self._chat.say(Line(text, kind, to=source.chatter.name))
        elif source.via is Via.WHISPER:
            self._config.chat.whisper(source.chatter, text)
        return text

    def refuse(self, source: Source, refusal: Refused) -> Receipt:
        if source.via is Via.CHAT and refusal.quietly:
            return Receipt(code=refusal.code)
        if source.via is Via.CHAT and refusal.to_all:
            return Receipt((self.notice(refusal.wording),), refusal.code)
        return Receipt((self.reply(source, refusal.wording),), refusal.code)

    def notice(self, wording: Wording) -> str:
        """Tell the whole chat, unless it has just been told."""
        text = wording(self.voice)
        if text not in self._noticed:
            self._noticed[text] = True
            self._chat.say(Line(text, Kind.REPLY))
        return text

    def say_unsaved(self, source: Source) -> str:
        """Say that an order was lost. It is said out loud, since a whisper may not arrive."""
        text = common_lines.unsaved()(self.voice)
        if source.via in (Via.CHAT, Via.WHISPER):
            self._chat.say(Line(text, to=source.chatter.name))
        return text

    def _announce(
        self, announcement: Announcement, voice: Voice, rounds: Iterable[RoundInPlay]
    ) -> None:
        def note_asked() -> None:
            self.rounds_asked.update((one, True) for one in rounds if one.bout == announcement.bout)

        on_sent = partial(self._on_heard, announcement.prompt) if announcement.prompt else None
        text = announcement.wording(voice).strip()
        if not text:  # With nothing for chat to wait for, the clock starts at once.
            note_asked()
            if on_sent:
                on_sent()
            return
        is_a_call = announcement.kind is Kind.CALL and not announcement.aside
        *early, last = in_lines(text) if is_a_call else [text]
        for piece in early:
            self._chat.say(Line(piece))
        news = announcement.news(voice) if announcement.news else ""
        line = Line(
            last,
            announcement.kind,
            topic=announcement.topic,
            news=news[len(text) - len(last) :],
            insist=announcement.insist,
            aside=announcement.aside,
            shared=announcement.shared(voice) if announcement.shared else "",
            on_sending=note_asked if announcement.bout else None,
            on_sent=on_sent,
        )
        if announcement.aside and not announcement.names_a_pairing:
            self._chat.say_ahead(line)
        else:
            self._chat.say(line)
