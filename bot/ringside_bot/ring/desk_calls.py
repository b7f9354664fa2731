"""The latest announcements, as the desk lists them, each with its words for the game."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ringside_bot.narration.phrase import Voice
from ringside_bot.narration.yells import Piece
from ringside_bot.ring.game_chat import GameChat
from ringside_bot.turn.effects import Effects
from ringside_bot.views.desk_game import GameView, game_view

KEPT = 30


class Call(NamedTuple):
    text: str
    in_the_game: list[Piece]


class DeskCalls:
    def __init__(self) -> None:
        self._calls: deque[Call] = deque(maxlen=KEPT)
        self._game = GameChat()

    def note(self, effects: Effects, voice: Voice) -> None:
        if effects.erased_a_name:
            self._calls.clear()
            self._game.clear()
            return
        pieces = self._game.note(effects, voice)
        voice = replace(voice, to_the_referee=True)
        for announcement, in_the_game in zip(effects.announcements, pieces, strict=True):
            if text := announcement.wording(voice):
                self._calls.append(Call(text, in_the_game))

    def latest_first(self) -> list[str]:
        return [call.text for call in reversed(self._calls)]

    def note_copied(self, numbers: Iterable[int]) -> None:
        self._game.note_copied(numbers)

    def for_the_game(self) -> GameView:
        game = self._game
        return game_view(
            calls=[game.yells_of(call.in_the_game) for call in reversed(self._calls)],
            together=game.yells_of(game.waiting),
            waiting=game.ring_by_ring(),
            copied=reversed(game.copied),
        )
