import pytest
from playwright.async_api import expect

from ringside_bot.app import configured_chats, running
from ringside_bot.chat.console import ConsoleChat
from ringside_bot.web.keys import host_key
from tests.support.clock import ManualDeadlines
from tests.support.desk import pasted
from tests.support.discord import TOKEN, stand_in_discord
from tests.support.discord_server import EMBED_LINKS
from tests.support.tools import settings_for, until, with_tables


@pytest.mark.long
async def test_a_host_with_only_discord_gets_from_nothing_to_sign_up(stack, tmp_path, new_page):
    discord, clock = await stack.enter_async_context(stand_in_discord()), ManualDeadlines()
    await discord.kick_bot()
    await discord.deny(EMBED_LINKS)
    crew = await discord.add_role("Ring Crew")
    settings = with_tables(settings_for(tmp_path / "data", discord_test_url=discord.url))
    local = [ConsoleChat(print, keyboard=False)]
    app = running(settings, lambda latest: configured_chats(latest, clock) or local, clock)
    bot = await stack.enter_async_context(app)
    page = await new_page(f"{bot.url}/control#{host_key(settings)}", 360, 740)

    await page.get_by_role("link", name="Use Discord").click()
    await expect(page.locator("#making-title")).to_contain_text("free")
    await page.get_by_label("The bot's token").fill(TOKEN)
    await page.get_by_role("button", name="Save").click()
    await expect(page.get_by_text("Your bot is Ringside.")).to_be_visible()
    await expect(page.get_by_label("The bot's token")).to_have_value("")
    invitation = await page.locator("#invite").get_attribute("href")
    assert "permissions=19456" in invitation
    await page.locator("#copy").click()
    assert await pasted(page) == invitation

    await discord.invite_bot()
    await page.get_by_role("button", name="Look again").click()
    await page.get_by_label("Channel", exact=True).select_option(label="#fight-club")
    await expect(page.get_by_text("needs Embed Links in #fight-club")).to_be_visible()
    await discord.deny(0)
    await expect(page.get_by_text("Connected.")).to_be_visible()
    await page.get_by_label("Moderators' role").select_option(label="Ring Crew")
    await page.get_by_label("straight on stream").check()
    await until(lambda: bot.settings.discord_trust and bot.settings.discord_role == str(crew.id))
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    rows = "links => new Set(links.map((link) => link.offsetTop)).size"
    assert await page.locator("#control-nav a").evaluate_all(rows) == 2

    await page.get_by_role("link", name="start a royale").click()
    await expect(page.locator("#chat")).to_have_text("Listening to your Discord channel.")
    await page.get_by_role("button", name="Start", exact=True).click()
    await discord.until_button("Join")
