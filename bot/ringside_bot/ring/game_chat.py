"""What the host has yet to copy into the game's chat, and what they have."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from ringside_bot.narration import game_lines
from ringside_bot.narration.game import game_voice
from ringside_bot.narration.phrase import Rotation, Voice, Wording
from ringside_bot.narration.yells import Piece, Yell, sayable, split, yells_of
from ringside_bot.turn.effects import Announcement, Effects, GameCall

MOST_WAITING = 200
"""Pieces: a round's news and a prompt in each of 64 rings, and some to spare."""
COPIES_KEPT = 20


class GameChat:
    def __init__(self) -> None:
        self.waiting: list[Piece] = []
        self.copied: deque[Yell] = deque(maxlen=COPIES_KEPT)
        self._numbers = count(1)
        self._rotation = Rotation()
        self._voice = Voice()
        self._on_topic: dict[str, list[Piece]] = {}
        """The latest line on each topic that is not a bout, such as who is up next."""

    def note(self, effects: Effects, voice: Voice) -> list[list[Piece]]:
        """Returns each announcement's pieces. Those of one bout all have its whole turn's."""
        if not (effects.announcements or effects.game_calls):
            return []
        self._voice = game_voice(voice, self._rotation)
        first = next(self._numbers)
        for call in effects.game_calls:
            self._note_bout(call)
        new = [piece for piece in self.waiting if piece.number > first]
        return [
            [piece for piece in new if piece.bout in (one.about, None)]
            if isinstance(one.about, int)
            else self._note_other(one)
            for one in effects.announcements
        ]

    def clear(self) -> None:
        self.waiting.clear()
        self.copied.clear()
        self._on_topic.clear()

    def note_copied(self, numbers: Iterable[int]) -> None:
        wanted = set(numbers)
        pieces = [piece for piece in self.waiting if piece.number in wanted]
        self.copied += self.yells_of(pieces)
        self._drop(pieces)

    def yells_of(self, pieces: Iterable[Piece]) -> list[Yell]:
        return list(yells_of(pieces, lambda how: self._say(game_lines.to_every_ring(how=how))))

    def ring_by_ring(self) -> list[Yell]:
        rings: dict[int | None, list[Piece]] = {}
        for piece in self.waiting:
            rings.setdefault(piece.bout, []).append(piece)
        return [yell for pieces in rings.values() for yell in self.yells_of(pieces)]

    def _note_bout(self, call: GameCall) -> None:
        if not call.heading:  # The bell has overtaken "Up next".
            self._drop([piece for pieces in self._on_topic.values() for piece in pieces])
            self._on_topic.clear()
        blank = Piece(0, "", call.bout, self._say(call.heading))
        self._add(replace(blank, text=self._say(call.news)))
        if call.prompt is not None:
            self._drop([piece for piece in self.waiting if piece.asks and piece.bout == call.bout])
            own, how = map(self._say, call.prompt)
            self._add(replace(blank, text=own, how=how, asks=True))

    def _note_other(self, announcement: Announcement) -> list[Piece]:
        pieces = self._add(Piece(0, self._say(announcement.wording)))
        if announcement.topic and announcement.prompt:
            self._drop(self._on_topic.pop(announcement.topic, []))
            if not announcement.news:
                self._on_topic[announcement.topic] = pieces
        return pieces

    def _add(self, piece: Piece) -> list[Piece]:
        parts = split(piece) if piece.text or piece.how else []
        pieces = [replace(part, number=next(self._numbers)) for part in parts]
        self.waiting += pieces
        del self.waiting[:-MOST_WAITING]
        return pieces

    def _drop(self, pieces: Sequence[Piece]) -> None:
        numbers = {piece.number for piece in pieces}
        self.waiting = [piece for piece in self.waiting if piece.number not in numbers]

    def _say(self, wording: Wording | None) -> str:
        return sayable(wording(self._voice)) if wording else ""
