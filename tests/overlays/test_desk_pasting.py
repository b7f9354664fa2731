"""The desk's box for the game's chat."""

import pytest
from playwright.async_api import expect

from tests.support.desk import OVERFLOWING, desk_link, named, paste

ROUND = """[21:04]Mira Vale >> heavy, and a zebra
[21:04]K'tula Tia >> light
[21:04]Random! You roll a 4 (out of 6).
[21:04]Random! K'tula Tia rolls a 2 (out of 6).
"""
WATCH_THE_BOX = """() => {
  window.shown = [];
  addEventListener("input", ({ target }) => shown.push(target.value), { capture: true });
}"""


@pytest.fixture
async def page(gym, new_page):
    names = ["Mira Vale", "K'tula Tia"]
    await gym.desk('bout "{}" "{}" table'.format(*names), guests=names)
    page = await new_page(desk_link(gym), width=360, height=740)
    await page.locator("#paste-box").wait_for()
    return page


async def test_a_paste_plays_a_round_and_is_never_on_the_page(gym, page):
    report = page.locator("#paste-report")
    await page.evaluate(WATCH_THE_BOX)
    await page.locator("#paste-box").focus()
    await paste(page, ROUND)
    await named(report, "Mira Vale").click()
    await expect(report).to_contain_text("Mira Vale 4, K'tula Tia 2.")
    await expect(report).to_contain_text("a move from both")
    assert gym.bout["rounds"][0]["totals"] == [6, 3]
    assert "zebra" not in await page.content() + await page.evaluate("JSON.stringify(localStorage)")
    assert (await page.evaluate("shown"), await page.evaluate(OVERFLOWING)) == ([], [])

    await page.reload()
    await page.locator("#paste-box").wait_for()
    await paste(page, ROUND + ROUND.replace(":04", ":05"))  # With no box in focus.
    await expect(report).to_contain_text("Passed over 4 lines from before.")
    assert len(gym.bout["rounds"]) == 2


async def test_a_tell_that_is_pasted_into_another_box_is_not_shown_there(gym, page):
    await page.locator("#red").get_by_placeholder("Unseen").focus()
    await page.evaluate(WATCH_THE_BOX)
    await paste(page, "Mira Vale >> heavy")
    await expect(page.locator("#paste-report")).to_contain_text("Mira Vale's move is in.")
    assert await page.evaluate("shown") == []


async def test_after_a_restart_the_referee_taps_the_first_new_line(gym, page):
    lines = ROUND.replace("You roll", "Mira Vale rolls")
    await paste(page, lines)
    await expect(page.locator("#paste-report")).to_contain_text("Took")
    await gym.restart()
    await page.goto(desk_link(gym))
    await page.locator("#paste-box").fill(lines + lines.replace(":04", ":05"))  # As a phone does.
    await expect(page.locator("#paste-box")).to_have_value("")
    await named(page, "21:05 Mira Vale sends a move").click()
    await expect(page.locator("#paste-report")).to_contain_text("Took")
    assert len(gym.bout["rounds"]) == 2
