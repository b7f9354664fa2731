"""Sixteen live bouts on Discord, and 200 presses in ten seconds, with Twitch connected too.

The stand-in Discord answers each request after 100 ms, and allows a channel five posts and five
edits in five seconds.
"""

import asyncio
from collections import defaultdict
from itertools import cycle, islice

from tests.benchmarks.harness.processes import peak_mib
from tests.benchmarks.harness.report import Row, count, duration, mebibytes
from tests.benchmarks.harness.streams import ringside_stream
from tests.support.discord import stand_in_discord
from tests.support.discord_limits import BUTTON

RINGS, PRESSES_A_SECOND, LIMIT_MIB = 16, 20, 150


def measure(quick):
    presses = 60 if quick else 200
    replies, waits, rates, size = asyncio.run(_night(presses))
    slowest = max(reply.seconds for reply in replies)
    work = f"Slowest acknowledgement of {presses} presses"
    yield Row(work, duration, slowest, {}, "within a second", slowest < 1)
    yield Row(f"Longest wait for a card, in their {len(waits)} rounds", duration, max(waits), {})
    unheeded, met = len(rates.unheeded), {"met": len(rates.refused)}
    yield Row("429s that went unheeded", count, unheeded, met, "none", not unheeded)
    yield Row("Peak memory", mebibytes, size, {}, f"under {LIMIT_MIB} MiB", size < LIMIT_MIB)


async def _night(presses):
    async with (
        stand_in_discord() as discord,
        ringside_stream(pace=0, **discord.options) as stream,
    ):
        await discord.until_ready()
        fighters = [discord.user(f"fighter{number:02}") for number in range(2 * RINGS)]
        await _fill_the_rings(discord, fighters)
        discord.rates.realistic()
        discord.rates.surprise(1)
        discord.latency, sent = 0.1, []
        for fighter in islice(cycle(fighters), presses):
            sent.append(asyncio.create_task(_press(discord, fighter)))
            await asyncio.sleep(1 / PRESSES_A_SECOND)
        pressed = await asyncio.gather(*sent)
        waits = [await _wait_for_the_card(discord, *round_) for round_ in _rounds(pressed)]
        assert not discord.violations
        return [reply for *_, reply in pressed], waits, discord.rates, peak_mib(stream.process)


async def _fill_the_rings(discord, fighters):
    host = discord.user("mod")
    await host.slash("ring", command=f"night open roundrobin rings {RINGS}")
    sign_up = await discord.until_button("Join")
    for fighter in fighters:
        await fighter.press(sign_up, "Join")
    await host.slash("ring", command="night start")
    await host.slash("ring", command="next")
    for fighter in fighters:
        await discord.until_button("Light", fighter.member.login)


async def _press(discord, fighter):
    """Light, on their card as it stands, which may be a second tap or a stale one."""
    card = discord.latest(fighter.member.login, button="Light")
    card = card or next(m for m in discord.messages if fighter.member.login in m.pinged).versions[0]
    asked = _asked_by(card)
    return card, asked, await fighter.press(card, "Light")


def _asked_by(card):
    return next((part["custom_id"] for part in card.controls(BUTTON)), None)


def _rounds(pressed):
    """Each that both of its fighters' presses were taken for: its card, its button, and when."""
    taken = defaultdict(list)
    for card, asked, reply in pressed:
        if any(one.only_for and one.text.startswith("Locked in") for one in reply.messages):
            taken[card, asked].append(reply.sent_at)
    return [(card, asked, max(times)) for (card, asked), times in taken.items() if times[1:]]


async def _wait_for_the_card(discord, card, asked, since):
    def moved_on():
        return [v for v in card.versions if v.changed_at > since and _asked_by(v) != asked]

    return (await discord.until(moved_on, 60))[0].changed_at - since
