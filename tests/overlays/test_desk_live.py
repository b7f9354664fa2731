"""The desk in a narrow OBS dock: what it says, where it says it, and what it keeps."""

import pytest
from playwright.async_api import expect

from tests.support.desk import (
    OVERFLOWING,
    agree,
    desk_link,
    enter_rolls,
    named,
    open_tab,
    refresh,
    tap,
)


@pytest.fixture
def open_dock(new_page):
    return lambda gym: new_page(desk_link(gym), width=300, height=700)


async def test_one_press_on_a_first_visit_gets_chat_playing(gym, open_dock):
    page = await open_dock(gym)
    await named(page, "Start").click()
    await expect(page.locator("#calls li").first).to_contain_text("!play")
    await expect(page.locator("#calls li").first).to_be_in_viewport()
    await gym.type("ann: !play", "bo: !play", "cy: !play")
    await gym.wait(60)
    await refresh(page)
    await expect(page.locator("#night-status")).to_contain_text("Wave 1: 3 standing")


async def test_words_outlast_their_hold_and_an_undo_names_its_roll(gym, open_dock):
    await gym.type("mod: !bout ann bo fightnight table", "mod: !rolls 3 17")
    await gym.type("ann: !attack", "bo: !defend", "mod: !rolls 5 4")
    page = await open_dock(gym)
    injury = page.get_by_label("bo's injury")
    await injury.fill("a split")
    await gym.wait(90)
    await refresh(page)
    await expect(injury).to_be_focused()
    await page.keyboard.type(" lip\n")
    await expect(injury).to_have_count(0)
    assert gym.bout["tales"][-1]["text"] == "a split lip"

    await tap(page, "Undo")
    wanted = "Round 1 again, from its first roll: a d20 each."
    await expect(page.locator("#awaiting")).to_have_text(wanted)
    await enter_rolls(page, 21, 1)
    await expect(page.locator("#toast")).to_contain_text("21 can't come from a d20")
    note, boxes = [await page.locator(each).bounding_box() for each in ("#toast", "#rolls")]
    assert 0 <= boxes["y"] - note["y"] - note["height"] < 20


async def test_names_in_a_local_ring(new_gym, open_dock):
    gym = await new_gym(channels=("local-ring",))
    await gym.type("ann: !ringname Iron Mira")
    page = await open_dock(gym)
    for corner in ("Red corner", "Blue corner"):
        await page.get_by_label(corner).fill("Stray")
    await named(page, "Start").click()
    await expect(page.locator("#toast.refused")).to_be_visible()
    assert [fighter["name"] for fighter in (await gym.desk_view())["fighters"]] == ["Iron Mira"]

    await page.get_by_label("Red corner").fill("ann")
    await page.get_by_label("Blue corner").fill("W" * 32)
    await named(page, "Start").click()
    await expect(page.locator("#tally .red")).to_have_text("Iron Mira")
    await expect(page.locator("#stakes")).to_contain_text("For the standings")
    assert await page.evaluate(OVERFLOWING) == []

    await gym.desk("dq blue")
    await open_tab(page, "results")
    await page.get_by_label("Find a bout").fill("mira www")
    await expect(named(page, f"Give to {'W' * 32}")).to_be_visible()
    assert await page.evaluate(OVERFLOWING) == []

    await open_tab(page, "fighters")
    await expect(page.locator("#fighter-list")).to_contain_text("Iron Mira @ann")
    await tap(page, "WWW")
    assert await page.evaluate(OVERFLOWING) == []
    await page.get_by_label("The account that claims").fill("dea")
    await tap(page, "Merge")
    await expect(page.locator("#toast")).to_contain_text("Nobody else here goes by dea")
    await page.get_by_label("The account that claims").fill("dee")
    await tap(page, "Merge")
    assert "to @dee?" in await agree(page)
    await expect(page.locator("#toast")).to_contain_text("belongs to dee")


async def test_words_from_discord_wait_at_the_desk_as_plain_text(gym, open_dock):
    await gym.discord("bo: !optin")
    await gym.type("mod: !bout ann #1 fightnight table", "mod: !rolls 15 8")
    words = f"<b>a hook</b> {'o' * 80}f"
    await gym.discord(f"bo: !attack {words}")
    page = await open_dock(gym)
    await expect(page.locator("#waiting-tales")).to_contain_text(words)
    assert await page.evaluate(OVERFLOWING) == []
    await named(page, "Approve").click()
    await expect(page.locator("#tale-requests")).to_be_hidden()
    assert gym.bout["tales"][0]["text"] == words
