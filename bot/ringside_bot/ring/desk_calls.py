"""The latest announcements, as the desk lists them."""

from collections import deque
from dataclasses import replace

from ringside_bot.narration.phrase import Voice
from ringside_bot.turn.effects import Effects

KEPT = 30


class DeskCalls:
    def __init__(self) -> None:
        self._calls: deque[str] = deque(maxlen=KEPT)

    def note(self, effects: Effects, voice: Voice) -> None:
        voice = replace(voice, to_the_referee=True)
        self._calls += filter(None, (one.wording(voice) for one in effects.announcements))
        if effects.erased_a_name:
            self._calls.clear()

    def latest_first(self) -> list[str]:
        return list(reversed(self._calls))
