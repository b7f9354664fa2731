import pytest

from ringside_bot.runtime.checks import check_discord
from tests.support.discord import TOKEN, stand_in_discord
from tests.support.discord_server import BOT_ID, EMBED_LINKS, FORUM, VIEW_CHANNEL
from tests.support.live import ringside
from tests.support.tools import settings_for


@pytest.fixture
async def discord(stack):
    return await stack.enter_async_context(stand_in_discord())


@pytest.fixture
def failures(discord, tmp_path):
    async def failures(**options):
        findings = await check_discord(settings_for(tmp_path, **discord.options | options))
        return {each.subject: each.detail for each in findings if each.verdict == "FAIL"}

    return failures


async def test_a_club_on_discord_alone_is_in_order(discord, tmp_path):
    await discord.add_role("Ring Crew")
    status, printed = await ringside(
        tmp_path, "doctor", **discord.options, discord_role="ring crew"
    )
    assert (status, "is local" in printed, TOKEN in printed) == (0, False, False)
    for words in ("Rusty Anchor", "View Channel", "Send Messages", "Embed Links", "Ring Crew"):
        assert words in printed
    assert (discord.messages, discord.gateway.connections, discord.violations) == ([], 0, [])


async def test_a_bad_token_fails_it_and_is_not_printed(discord, tmp_path):
    discord.token = "another"
    status, printed = await ringside(tmp_path, "doctor", **discord.options)
    assert (status, "Reset Token" in printed, TOKEN in printed) == (1, True, False)


async def test_a_bot_in_no_server_gets_its_invitation(discord, failures):
    await discord.kick_bot()
    link = (await failures())["Discord invitation"]
    assert link.endswith(f"client_id={BOT_ID}&scope=bot+applications.commands&permissions=19456")


async def test_each_missing_permission_is_named(discord, failures):
    await discord.deny(EMBED_LINKS)
    assert list(await failures()) == ["Discord: Embed Links"]
    await discord.deny(VIEW_CHANNEL)
    assert "View Channel in #fight-club" in (await failures())["Discord: View Channel"]


async def test_a_channel_that_is_gone_or_of_the_wrong_kind(discord, failures):
    forum = await discord.add_channel("ideas", FORUM)
    gone, wrong = (await failures(discord_channel=f"404, {forum.id}")).values()
    assert ("deleted" in gone, "text channel" in wrong) == (True, True)


async def test_a_role_is_found_by_its_id_and_missed_when_misspelt(discord, failures):
    assert await failures(discord_role=(await discord.add_role("Crew")).id) == {}
    assert "no role Crue" in (await failures(discord_role="Crue"))["Discord role"]


async def test_an_app_whose_taps_go_elsewhere(discord, failures):
    discord.application["interactions_endpoint_url"] = discord.url
    assert "Interactions Endpoint URL" in (await failures())["Discord app"]


async def test_being_offline_is_not_blamed_on_the_token(discord, failures):
    discord.offline = True
    assert await failures() == {
        "Discord": "Can't reach Discord. Check this computer's internet connection."
    }
