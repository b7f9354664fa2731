"""Clocks that move only when told to."""

import asyncio
import itertools
import time
from datetime import UTC, datetime, timedelta

START = datetime(2027, 1, 5, 3, 0, tzinfo=UTC)


class ManualClock:
    def __init__(self):
        self.elapsed = 0.0
        self.timers = {}
        self._numbers = itertools.count()

    def now(self):
        return START + timedelta(seconds=self.elapsed)

    def monotonic(self):
        return self.elapsed

    def call_at(self, when, callback):
        return self._add((when - START).total_seconds(), callback)

    def call_later(self, seconds, callback):
        return self._add(self.elapsed + seconds, callback)

    async def advance(self, seconds, settle):
        """Fire each timer at its own moment, and let the bot `settle` before the next."""
        end = self.elapsed + seconds
        await settle()
        while self.timers and (due := min(self.timers))[0] <= end:
            self.elapsed = max(self.elapsed, due[0])
            self.timers.pop(due)()
            await settle()
        self.elapsed = end

    def _add(self, at, callback):
        key = (at, next(self._numbers))
        self.timers[key] = callback
        return lambda: self.timers.pop(key, None)


class ManualDeadlines(ManualClock):
    """For tests across sockets: deadlines wait to be told, while pacing and retries are real."""

    def monotonic(self):
        return time.monotonic()

    def call_later(self, seconds, callback):
        return asyncio.get_running_loop().call_later(seconds, callback).cancel
