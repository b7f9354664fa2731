"""Ordinary Twitch chat taken in per second."""

import asyncio
from collections import defaultdict
from statistics import median

from tests.benchmarks.harness.report import Row, count, summarised
from tests.benchmarks.harness.streams import streams
from tests.benchmarks.harness.talk import ordinary_lines


def measure(quick):
    lines = ordinary_lines(2000 if quick else 20_000)
    rates = summarised(asyncio.run(_rates(lines, rounds=3 if quick else 5)), median)
    ours = rates.pop("Ringside")
    met = ours >= rates["bare twitchio"]
    yield Row("Twitch chat lines a second", count, ours, rates, "no fewer", met)


async def _rates(lines, rounds):
    samples = defaultdict(list)
    async with streams() as contenders:
        for _ in range(rounds):
            for name, stream in contenders.items():
                samples[name].append(len(lines) / await stream.take_in(lines))
    return samples
