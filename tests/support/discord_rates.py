"""The stand-in Discord's rate limits. They run on real time, as discord.py's waits do."""

import math
import time
import zlib
from collections import defaultdict
from dataclasses import dataclass

ON_ITS_WAY_SECONDS = 0.05
"""A request that comes this soon after a 429 may have left before the 429 arrived."""
EVERY_ROUTE = "global"


@dataclass
class Bucket:
    used: int = 0
    resets_at: float = 0
    told_at: float = 0
    told_to_wait_until: float = 0

    def take(self, now, limit, seconds):
        if now >= self.resets_at:
            self.used, self.resets_at = 0, now + seconds
        self.used += 1
        return self.used <= limit


class Limited(Exception):
    def __init__(self, body, headers):
        self.body, self.headers = body, headers


class Rates:
    def __init__(self):
        self.limit, self.seconds = 5, 0.02
        """For each route and channel. The window is short unless a test asks for `realistic`."""
        self.in_a_second = math.inf
        """For all routes together, but for those of interactions."""
        self.refused, self.unheeded = [], []
        """The routes that got a 429, and those that were called again too soon after one."""
        self._surprises = []
        self._buckets = defaultdict(Bucket)

    def realistic(self):
        """Discord publishes only the last. The others are what its headers are reported to say."""
        self.limit, self.seconds, self.in_a_second = 5, 5, 50

    def surprise(self, seconds, *, everywhere=False):
        """The next call of the bot's own gets a 429 that no header had foretold."""
        self._surprises.append((seconds, everywhere))

    def admit(self, route, resource, *, is_interaction):
        """The response's headers. Raises `Limited`."""
        now = time.monotonic()
        own, shared = self._buckets[route, resource], self._buckets[EVERY_ROUTE]
        for bucket in [own] if is_interaction else [own, shared]:
            if now < bucket.told_to_wait_until:
                if now > bucket.told_at + ON_ITS_WAY_SECONDS:
                    self.unheeded.append(route)
                raise self._refusal(route, bucket, bucket.told_to_wait_until - now)
        if not is_interaction:
            if self._surprises:
                seconds, everywhere = self._surprises.pop(0)
                raise self._tell(route, shared if everywhere else own, now, seconds)
            if not shared.take(now, self.in_a_second, 1):
                raise self._tell(route, shared, now, shared.resets_at - now)
        if not own.take(now, self.limit, self.seconds):
            raise self._tell(route, own, now, own.resets_at - now)
        return self._headers(route, self.limit - own.used, own.resets_at - now)

    def _tell(self, route, bucket, now, seconds):
        bucket.told_at, bucket.told_to_wait_until = now, now + seconds
        return self._refusal(route, bucket, seconds)

    def _refusal(self, route, bucket, seconds):
        self.refused.append(route)
        is_global = bucket is self._buckets[EVERY_ROUTE]
        headers = {"X-RateLimit-Global": "true"} if is_global else self._headers(route, 0, seconds)
        headers["X-RateLimit-Scope"] = "global" if is_global else "user"
        headers["Retry-After"] = str(math.ceil(seconds))
        body = {"message": "You are being rate limited.", "retry_after": _rounded_up(seconds)}
        return Limited(body | {"global": is_global}, headers)

    def _headers(self, route, remaining, seconds):
        return {
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(remaining),
            "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
            "X-RateLimit-Reset-After": str(_rounded_up(seconds)),
            "X-RateLimit-Bucket": f"{zlib.crc32(route.encode()):08x}",
        }


def _rounded_up(seconds):
    return math.ceil(seconds * 1000) / 1000
