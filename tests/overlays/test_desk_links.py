"""Linked accounts, on the desk's roster."""

from playwright.async_api import expect

from tests.support.desk import agree, desk_link, open_tab, tap
from tests.support.two_chats import Server, roster


async def test_a_referee_sees_both_accounts_and_can_part_them(gym, new_page):
    server = await Server(gym).join_the_ring()
    await server.link("vale", "ann")
    page = await new_page(desk_link(gym))
    await open_tab(page, "fighters")
    await tap(page, "@ann, vale on Discord")
    await tap(page, "Unlink")
    assert "The record stays with @ann" in await agree(page)
    await expect(page.locator("#fighter-name")).not_to_contain_text("Discord")
    assert await roster(gym) == {("ann", "ann", None)}
