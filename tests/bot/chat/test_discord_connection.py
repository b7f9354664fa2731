"""Each way that Discord can fail, through the real discord.py."""

import asyncio
import logging
import time
from itertools import pairwise

import pytest
from discord import Embed, HTTPException

from ringside_bot.chat.discord import gateway, troubles
from ringside_bot.chat.discord.connection import Connection
from tests.support.clock import ManualClock, ManualDeadlines
from tests.support.discord import TOKEN, stand_in_discord
from tests.support.discord_gateway import GUILDS, IDENTIFY, RESUME
from tests.support.discord_server import (
    CHANNEL_ID,
    EMBED_LINKS,
    FORUM,
    SEND_MESSAGES,
    VIEW_CHANNEL,
    VOICE,
)
from tests.support.tools import settings_for, until

A_DAY = 86_400


class Running:
    def __init__(self, settings, clock):
        self.connection = Connection(settings, clock)
        self.reports, self.troubles, self.sessions = [], {}, 0
        self.connection.on_ready.append(self._count_session)
        self.task = asyncio.create_task(self.connection.run(self._report))
        self.channel = self.connection.client.get_partial_messageable(CHANNEL_ID)

    async def well(self, times=1):
        await until(lambda: self.reports.count(None) >= times)
        assert self.reports[-1] is None

    async def troubled(self, words):
        await until(lambda: self.reports and words in (self.reports[-1] or ""))

    async def stop(self):
        self.task.cancel()
        with pytest.raises(asyncio.CancelledError):  # It never ends by itself.
            await self.task

    def _report(self, channel_id, trouble):
        self.reports.append(trouble)
        self.troubles[channel_id] = trouble

    async def _count_session(self):
        self.sessions += 1


@pytest.fixture
async def discord(stack):
    return await stack.enter_async_context(stand_in_discord())


@pytest.fixture
def connect(discord, stack, tmp_path, monkeypatch):
    def connect(clock=None, **options):
        if not clock:
            monkeypatch.setattr(gateway, "IDENTIFY_GAP_SECONDS", 0)
        bot = Running(
            settings_for(tmp_path, **discord.options | options), clock or ManualDeadlines()
        )
        stack.push_async_callback(bot.stop)
        return bot

    return connect


async def test_it_connects_at_once_with_no_privileged_intent_and_a_clean_log(
    discord, connect, caplog
):
    began = time.monotonic()
    bot = connect()
    await bot.well()
    assert time.monotonic() - began < 1.5
    assert bot.reports == [None]
    assert [session.intents for session in discord.gateway.sessions.values()] == [GUILDS]
    await bot.channel.send(f"@everyone {discord.user('ann').mention}")
    assert (len(discord.messages), discord.pings, discord.violations) == (1, [], [])
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
    await bot.stop()
    await until(lambda: not discord.gateway.sessions)
    assert bot.reports == [None]


@pytest.mark.parametrize(
    "server",
    [
        lambda whole: None,
        lambda whole: {"id": whole["id"]},
        lambda whole: whole | {"members": []},
        lambda whole: whole | {"roles": []},
        lambda whole: whole | {"channels": [{"type": 0}]},
    ],
)
async def test_it_needs_little_of_the_gateway(discord, connect, server, monkeypatch):
    monkeypatch.setattr("ringside_bot.chat.discord.connection.SERVERS_SECONDS", 0.05)
    discord.gateway.compresses = False
    discord.gateway.rewrite = lambda name, data: server(data) if name == "GUILD_CREATE" else data
    discord.faults["GET /channels"] = [404]
    bot = connect()
    await bot.well()
    assert bot.reports == [None]


async def test_a_bad_token_is_tried_once_and_never_logged(discord, connect, caplog):
    discord.token, clock = "another", ManualClock()
    bot = connect(clock)
    await bot.troubled("Reset Token")
    assert (discord.requests, clock.timers) == (["GET /users/@me"], {})
    assert TOKEN not in caplog.text


async def test_a_token_that_is_reset_stops_it(discord, connect):
    bot = connect(clock := ManualClock())
    await bot.well()
    await discord.reset_token()
    await bot.troubled("Reset Token")
    assert (discord.gateway.connections, clock.timers) == (1, {})


@pytest.mark.parametrize(
    ("code", "words"), [(4004, "Reset Token"), (4012, "newer"), (4014, "4014")]
)
async def test_it_stops_at_a_close_that_forbids_reconnecting(discord, connect, code, words):
    discord.gateway.closes[IDENTIFY] = code
    bot = connect(clock := ManualClock())
    await bot.troubled(words)
    assert (discord.gateway.connections, clock.timers) == (1, {})


async def test_discord_may_be_down_at_first(discord, connect):
    discord.offline = discord.gateway.is_down = True
    bot = connect()
    await bot.troubled("Can't reach Discord")
    discord.offline = False
    await bot.troubled(troubles.OUTAGE)
    discord.gateway.is_down = False
    await bot.well()
    assert (bot.sessions, len(discord.gateway.identifies)) == (1, 1)


async def test_it_waits_as_long_as_cloudflare_asks(discord, connect):
    discord.faults["/users/@me"] = ["blocked"]
    bot = connect(clock := ManualClock())
    await bot.troubled("slow down")
    await until(lambda: len(discord.requests) > 1 or not clock.skip_to_next())
    assert clock.elapsed >= 600


@pytest.mark.parametrize("fault", ["drop", "ask_to_reconnect", 1000, 1001, 4000, 4008])
async def test_a_drop_is_reported_and_the_session_resumed(discord, connect, fault):
    bot = connect(clock := ManualClock())
    await bot.well()
    if fault == "drop":
        discord.gateway.drop()
    elif fault == "ask_to_reconnect":
        await discord.gateway.ask_to_reconnect()
    else:
        await discord.gateway.close(fault)
    await bot.troubled(troubles.LOST)
    await discord.add_role("Missed meanwhile")
    await until(lambda: bot.reports[-1] is None or not clock.skip_to_next())
    assert bot.reports == [None, troubles.LOST, None]
    assert (bot.sessions, len(discord.gateway.identifies)) == (1, 1)
    assert "Missed meanwhile" in [role.name for role in bot.connection.client.guilds[0].roles]


@pytest.mark.parametrize("code", [None, 4007, 4009])
async def test_a_session_that_is_over_is_not_resumed(discord, connect, code):
    bot = connect()
    await bot.well()
    await (discord.gateway.close(code) if code else discord.gateway.invalidate())
    await bot.well(times=2)
    await until(lambda: bot.sessions == 2)
    assert discord.gateway.resumes == []


async def test_a_silent_gateway_is_noticed_at_the_first_unanswered_heartbeat(
    discord, connect, monkeypatch
):
    monkeypatch.setattr(gateway, "LATE_ACK_SECONDS", 0.5)
    discord.gateway.heartbeat_seconds = 0.05
    bot = connect()
    await bot.well()
    discord.gateway.fall_silent()
    await until(lambda: troubles.LOST in bot.reports, seconds=3)
    await bot.well(times=2)
    assert bot.sessions == 1


async def test_when_every_resume_is_closed_it_begins_afresh(discord, connect):
    bot = connect()
    await bot.well()
    discord.gateway.closes[RESUME] = 4000
    discord.gateway.drop()
    await bot.well(times=2)
    assert len(discord.gateway.resumes) == gateway.MOST_FAILED_RESUMES


async def test_a_gateway_that_closes_every_identify_gets_under_half_a_days_allowance(
    discord, connect
):
    discord.gateway.closes[IDENTIFY] = 4000
    discord.rates.limit = 1000
    connect(clock := ManualClock())
    times = []
    while len(times) < 2 * gateway.IDENTIFIES_IN_A_ROW:
        await until(lambda: clock.timers)
        times += [clock.elapsed] * (len(discord.gateway.identifies) - len(times))
        clock.skip_to_next()
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert min(gaps) > 4.999
    assert len(times) + A_DAY / min(gaps[-10:]) < 550


@pytest.mark.parametrize(
    ("denied", "words"),
    [
        (VIEW_CHANNEL, "needs View Channel"),
        (SEND_MESSAGES, "needs Send Messages"),
        (EMBED_LINKS, "needs Embed Links in #fight-club"),
    ],
)
async def test_a_missing_permission_is_named_until_it_is_granted(discord, connect, denied, words):
    await discord.deny(denied)
    bot = connect()
    await bot.troubled(words)
    with pytest.raises(HTTPException) as refusal:
        await bot.channel.send(embed=Embed(title="Sign-up"))
    assert [bot.connection.explain(refusal.value, CHANNEL_ID)] == bot.reports
    await discord.deny(0)
    await bot.well()
    await discord.deny(denied)
    await bot.troubled(words)


async def test_a_bot_that_is_not_invited_starts_work_once_it_is(discord, connect):
    discord.server.has_bot = False
    bot = connect()
    await bot.troubled("Invite it")
    await discord.invite_bot()
    await bot.well()
    await discord.kick_bot()
    await bot.troubled("Invite it")


async def test_a_server_that_is_out_is_troubled_until_it_is_back(discord, connect):
    bot = connect()
    await bot.well()
    whole = discord.server.whole_json()
    await discord.gateway.dispatch("GUILD_DELETE", {"id": whole["id"], "unavailable": True})
    await bot.troubled(troubles.OUTAGE)
    await discord.gateway.dispatch("GUILD_CREATE", whole | {"unavailable": False})
    await bot.well(times=2)


async def test_each_channel_has_its_own_trouble(discord, connect):
    doomed = await discord.add_channel("back-room")
    forum, voice = (
        await discord.add_channel("ideas", FORUM),
        await discord.add_channel("bar", VOICE),
    )
    bot = connect(discord_channel=f"{CHANNEL_ID}, {doomed.id}, {forum.id}, {voice.id}, 404")
    await until(lambda: len(bot.troubles) == 5)
    await discord.delete_channel(doomed)
    await until(lambda: bot.troubles[doomed.id])
    assert bot.troubles == {
        CHANNEL_ID: None,
        **dict.fromkeys((doomed.id, 404), troubles.DELETED),
        **dict.fromkeys((forum.id, voice.id), troubles.WRONG_KIND),
    }


async def test_a_hook_that_fails_is_logged_once_and_tried_again(connect, caplog):
    tries = []

    async def hook():
        tries.append(1)
        if len(tries) < 3:
            raise ConnectionResetError

    bot = connect()
    bot.connection.on_ready.append(hook)
    await until(lambda: len(tries) == 3)
    assert caplog.text.count("Can't reach Discord") == 1
    assert (bot.reports, bot.sessions) == ([None], 1)


@pytest.mark.parametrize("everywhere", [False, True])
async def test_a_429_is_sat_out(discord, connect, everywhere):
    bot = connect()
    await bot.well()
    discord.rates.surprise(0.2, everywhere=everywhere)
    await bot.channel.send("Ding")
    assert (len(discord.messages), len(discord.rates.refused), discord.rates.unheeded) == (1, 1, [])


@pytest.mark.parametrize(
    ("fault", "words"),
    [(503, "trouble of its own"), ("reset", "Can't reach"), ("blocked", "slow"), (401, "token")],
)
async def test_a_failed_post_is_explained(discord, connect, fault, words):
    bot = connect()
    await bot.well()
    discord.faults["POST"] = [fault]
    with pytest.raises(troubles.FAILURES) as failure:
        await bot.channel.send("Ding")
    assert words in bot.connection.explain(failure.value, CHANNEL_ID)
