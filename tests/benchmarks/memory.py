"""Resident memory, after the loads of the reply, flood and twitch benchmarks."""

import asyncio

from tests.benchmarks.flood import timed_flood
from tests.benchmarks.harness.lineup import lineup
from tests.benchmarks.harness.processes import resident_mib
from tests.benchmarks.harness.report import Row, mebibytes
from tests.benchmarks.harness.streams import streams
from tests.benchmarks.harness.talk import ordinary_lines
from tests.benchmarks.reply import timed_replies

LIMIT_MIB = 120


def measure(quick):
    lines = ordinary_lines(2000 if quick else 20_000)
    for platform, sizes in (("IRC", _on_irc(lines)), ("Twitch", asyncio.run(_on_twitch(lines)))):
        yield memory_row(f"Memory on {platform}", sizes.pop("Ringside"), **sizes)


def memory_row(work, size, **others):
    return Row(work, mebibytes, size, others, f"under {LIMIT_MIB} MiB", size < LIMIT_MIB)


def _on_irc(lines):
    with lineup() as contenders:
        timed_replies(contenders, rounds=10)
        for contender in contenders.values():
            timed_flood(contender, lines)
        return _sizes(contenders)


async def _on_twitch(lines):
    async with streams() as contenders:
        for stream in contenders.values():
            await stream.take_in(lines)
        return _sizes(contenders)


def _sizes(contenders):
    return {name: resident_mib(each.process) for name, each in contenders.items()}
