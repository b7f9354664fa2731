"""Trying again after an outage, and only then: a line lost at any other time is a fault."""

import asyncio
from contextlib import asynccontextmanager


class Outages:
    def __init__(self):
        self.count = 0
        self._under_way = asyncio.Lock()
        self._attempts = set()

    @asynccontextmanager
    async def one(self):
        async with self._under_way:
            self.count += 1
            for attempt in self._attempts:
                attempt.cancel()
            yield

    async def outlast(self, act):
        """Run `act` afresh until no outage interrupts it."""
        while True:
            async with self._under_way:
                self._attempts.add(attempt := asyncio.create_task(act()))
            try:
                return await attempt
            except asyncio.CancelledError:
                if asyncio.current_task().cancelling():
                    raise
            finally:
                self._attempts.discard(attempt)
