"""From an empty start to a ring on Discord, and back."""

import json

import pytest

from ringside_bot.app import configured_chats, running
from tests.support.clock import ManualDeadlines
from tests.support.discord import TOKEN, stand_in_discord
from tests.support.discord_server import CHANNEL_ID, SEND_MESSAGES
from tests.support.live import LiveBot
from tests.support.tools import settings_for, until, with_tables
from tests.support.twitch import stand_in_twitch


@pytest.fixture
async def discord(stack):
    return await stack.enter_async_context(stand_in_discord())


@pytest.fixture
async def bot(stack, discord, tmp_path):
    twitch = await stack.enter_async_context(stand_in_twitch())
    stand_ins = {"discord_test_url": discord.url, "twitch_test_url": twitch.url}
    settings, clock = with_tables(settings_for(tmp_path / "data", **stand_ins)), ManualDeadlines()
    app = running(settings, lambda latest: configured_chats(latest, clock), clock)
    return LiveBot(await stack.enter_async_context(app), settings, clock)


async def pick(bot, ring, channel=CHANNEL_ID):
    await bot.control("POST", "discord/token", {"token": f' "Bot {TOKEN}" '})
    choice = {"ring": ring, "channel": str(channel)}
    status, shown = await bot.control("POST", "discord/channel", choice)
    assert status == 200, shown
    await bot.connected()


@pytest.mark.parametrize(
    ("typed", "advice"), [("mistyped", b"Reset Token"), ("", b"Paste"), ("a b", b"token alone")]
)
async def test_a_token_that_will_not_do_is_not_saved(bot, typed, advice):
    status, said = await bot.control("POST", "discord/token", {"token": typed})
    assert (status, advice in said, bot.settings.setup_file.exists()) == (400, True, False)


async def test_a_club_on_discord_alone_keeps_its_ring_when_it_moves_channel(discord, bot):
    await pick(bot, "discord")
    await discord.until_ready()
    await pick(bot, "discord", (await discord.add_channel("back-room")).id)
    assert list(bot.app.rings) == ["discord"]
    answers = [
        await bot.control("GET", path) for path in ("discord", "discord/servers", "settings")
    ]
    assert TOKEN not in json.dumps(answers)
    [server] = answers[1][1]["servers"]
    assert [channel["name"] for channel in server["channels"]] == ["fight-club", "back-room"]
    assert [role["name"] for role in server["roles"]] == ["Moderators"]

    await bot.control("DELETE", "discord")
    await until(lambda: not discord.gateway.is_connected)
    assert TOKEN not in bot.settings.setup_file.read_text()


async def test_the_role_and_the_trust_take_effect_without_reconnecting(discord, bot):
    await pick(bot, "discord")
    await bot.control("POST", "settings", {"discord_role": "77", "discord_trust": "on"})
    settings = bot.ring().config.settings
    assert (settings.discord_role, settings.discord_trust) == ("77", True)
    assert len(discord.gateway.identifies) == 1


async def test_a_channel_moves_to_share_twitchs_ring_and_has_its_own_health(discord, bot):
    await pick(bot, "discord")
    await bot.control("POST", "settings", {"twitch_channels": "streamer"})
    assert list(bot.app.rings) == ["twitch-streamer", "discord"]
    await pick(bot, "twitch-streamer")
    assert list(bot.app.rings) == ["twitch-streamer"]

    await discord.deny(SEND_MESSAGES)
    await until(lambda: bot.trouble)
    _, health = await bot.control("POST", "health")
    verdicts = {found["subject"]: found["verdict"] for found in health["findings"]}
    assert (verdicts["twitch-streamer"], verdicts["twitch-streamer, on Discord"]) == ("ok", "FAIL")
    assert "Send Messages" in (await bot.control("GET", "discord"))[1]["rings"][0]["trouble"]


async def test_a_sharing_channel_follows_a_corrected_twitch_name(bot):
    await bot.control("POST", "settings", {"twitch_channels": "streamer"})
    await pick(bot, "twitch-streamer")
    assert (await bot.control("POST", "settings", {"twitch_channels": "ann"}))[0] == 200
    assert bot.app.settings.discord_channels == {"twitch-ann": CHANNEL_ID}
