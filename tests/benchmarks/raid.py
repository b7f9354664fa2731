"""A raid on a bot without moderator status, in real time: python -m tests.benchmarks.raid

The real bot and twitchio talk to the stand-in Twitch, which answers each request after 100 ms.
A call's wait runs from the whisper that ends a round to the next prompt being accepted by Twitch.
"""

import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path

from ringside_bot.clock import WallClock
from tests.support.live import live_bot, log_in_to
from tests.support.twitch import stand_in_twitch

COMMANDS, SECONDS, ROUND_SECONDS = 2000, 60, 4
TYPED = ("!top", "!score", "!record", "!record ann", "!rules", "!help", "!fight bo", "!luck bo")


async def raid(twitch):
    rng, start = random.Random(1), time.monotonic()
    for number in range(COMMANDS):
        await asyncio.sleep(start + number * SECONDS / COMMANDS - time.monotonic())
        await twitch.chat(twitch.add_user(f"raider{number}").login, rng.choice(TYPED))


async def fight(twitch, bot, waits):
    rng = random.Random(2)
    while True:
        bout, said = bot.bout, len(twitch.said)
        if bout["ending"]:
            await twitch.chat("mod", "!bout ann bo")
        else:
            await twitch.whisper("ann", "light")
            await twitch.whisper("bo", "light")
        asked = time.monotonic()
        while not (calls := [at for at, _, text in twitch.said[said:] if ends_a_call(text)]):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        waits.append(calls[0] - asked)
        await asyncio.sleep(ROUND_SECONDS * rng.uniform(0.75, 1.25))


def ends_a_call(text):
    return "whisper me" in text or "Dice seed: " in text


async def main():
    with tempfile.TemporaryDirectory() as folder, WallClock() as clock:
        async with stand_in_twitch() as twitch:
            await log_in_to(twitch, Path(folder))
            options = twitch.options | {"cooldown_seconds": 5}
            async with live_bot(Path(folder), clock=clock, **options) as bot:
                await twitch.chat("mod", "!bout ann bo")
                await bot.prompted()
                twitch.latency, waits = 0.1, []
                fighting = asyncio.create_task(fight(twitch, bot, waits))
                await raid(twitch)
                fighting.cancel()
    print(f"{COMMANDS} commands in {SECONDS} s; {len(twitch.said)} lines sent")
    print(f"429s and dropped lines: {len(twitch.violations)}")
    print(
        f"{len(waits)} calls: median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s"
    )


if __name__ == "__main__":
    asyncio.run(main())
