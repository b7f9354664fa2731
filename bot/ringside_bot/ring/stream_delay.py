"""Holding chat back until the stream's video has caught up."""

from collections import deque
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from ringside_bot.base.clock import Clock


class OnATopic(Protocol):
    @property
    def topic(self) -> str | None: ...


Said = TypeVar("Said", bound=OnATopic)


class StreamDelay(Generic[Said]):
    """Holds lines, or Discord's cards, back by the stream's delay.

    They keep their order, so an answer to !score can't overtake the result that it gives.
    """

    def __init__(self, say: Callable[[Said], None], clock: Clock) -> None:
        self._say = say
        self._clock = clock
        self._held: deque[list[Said]] = deque()

    def hold(self, seconds: float) -> None:
        """What is said from now on waits for the video."""
        if seconds:
            self._held.append([])
            self._clock.call_later(seconds, self._release)

    def say(self, line: Said) -> None:
        if self._held:
            self._held[-1].append(line)
        else:
            self._say(line)

    def say_ahead(self, line: Said) -> None:
        """Pass what is held, unless that has an older line on the topic, which would replace it."""
        if line.topic and any(held.topic == line.topic for lines in self._held for held in lines):
            self.say(line)
        else:
            self._say(line)

    def _release(self) -> None:
        for line in self._held.popleft():
            self._say(line)
