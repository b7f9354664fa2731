"""From the start of a flood of ordinary IRC chat to the reply to a command behind it."""

import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

from tests.benchmarks.harness.lineup import lineup
from tests.benchmarks.harness.report import Row, duration, summarised
from tests.benchmarks.harness.talk import ordinary_lines

DELAYED_ACK_SECONDS = 0.05


def measure(quick):
    lines, samples = ordinary_lines(2000 if quick else 20_000), defaultdict(list)
    with lineup() as contenders:
        for _ in range(3 if quick else 5):
            for name, contender in contenders.items():
                samples[name].append(timed_flood(contender, lines))
    medians = summarised(samples, median)
    ours = medians.pop("Ringside")
    work, met = f"Reply after {len(lines):,} chat lines", ours <= medians["Sopel"] / 10
    yield Row(work, duration, ours, medians, "a tenth of Sopel's", met)


def timed_flood(contender, lines):
    room, (command, expect) = contender.room, contender.question
    flood = "\r\n".join(f"PRIVMSG {room.channel} :{text}" for text in [*lines, command])
    with _alone_with_bot(room) as talker:
        start = time.perf_counter()
        talker.send(flood)
        talker.hears(room.bot, expect)
        return time.perf_counter() - start


@contextmanager
def _alone_with_bot(room):
    """Or the time would be mostly the server's, copying the flood to everyone."""
    talker, *others = room.people
    for person in others:
        person.send(f"PART {room.channel}")
    room.catch_up()
    time.sleep(DELAYED_ACK_SECONDS)  # Or ngircd would hold the first line for a bot that is quiet.
    yield talker
    for person in others:
        person.send(f"JOIN {room.channel}")
