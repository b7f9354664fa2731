"""One tap on the desk acts once, and what was typed for one roll is not kept for the next."""

import asyncio

import pytest
from playwright.async_api import expect

from ringside_bot.web.keys import desk_key


@pytest.fixture
def open_desk(gym, new_page):
    """With the page's timers stopped, so that a double tap is one however slow the machine."""
    url = f"{gym.app.url}/desk#{desk_key(gym.settings)}"
    return lambda: new_page(url, width=360, height=740, frozen_at=gym.clock.now())


async def double_tap(page, button, gym):
    """The second tap comes 300 ms on, after the first has been answered and drawn."""
    await button.scroll_into_view_if_needed()
    box = await button.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    async with page.expect_response("**/desk/api/view*") as redrawn:
        await page.mouse.click(*spot)
    await (await redrawn.value).finished()
    await page.clock.run_for(300)
    await page.mouse.click(spot[0] + 3, spot[1] - 2)
    await page.evaluate("fetch('/channels.json').then(() => {})")  # After any second command.
    await gym.settle()


def named(scope, name):
    return scope.get_by_role("button", name=name)


async def test_the_move_that_ends_a_round_is_not_locked_in_for_the_next(gym, open_desk):
    await gym.type("mod: !bout ann bo", "bo> rally")
    page = await open_desk()
    await double_tap(page, named(page.locator("#red"), "Light"), gym)
    assert (len(gym.bout["rounds"]), gym.bout["board"]["locked_in"]) == (1, [False, False])


async def test_time_is_added_once_and_again_for_a_later_tap(gym, open_desk):
    await gym.type("mod: !bout ann bo")
    page = await open_desk()
    await double_tap(page, named(page, "+30 s"), gym)
    assert gym.bout["waiting"]["seconds"] == 75
    await page.clock.run_for(700)
    await double_tap(page, named(page, "+30 s"), gym)
    assert gym.bout["waiting"]["seconds"] == 105


async def test_a_key_that_repeats_adds_time_once(gym, open_desk):
    await gym.type("mod: !bout ann bo")
    page = await open_desk()
    async with page.expect_response("**/desk/api/command*"):
        await named(page, "+30 s").press("Enter")
    await page.keyboard.press("Enter")
    await page.evaluate("fetch('/channels.json').then(() => {})")
    await gym.settle()
    assert gym.bout["waiting"]["seconds"] == 75


@pytest.mark.parametrize(
    ("label", "status", "called"), [("Pause", "paused", False), ("Call rounds", "live", True)]
)
async def test_a_toggle_is_not_flipped_back(gym, open_desk, label, status, called):
    await gym.type("mod: !bout ann bo")
    page = await open_desk()
    await double_tap(page, named(page, label), gym)
    assert (gym.bout["status"], gym.bout["board"]["called"]) == (status, called)


async def test_the_winning_round_is_not_taken_back_by_whatever_is_drawn_next(gym, open_desk):
    await gym.type("mod: !bout ann bo table")
    for _ in range(2):
        await gym.table_round("light", "light", "6 1")
    await gym.type("ann> light", "bo> light")
    page = await open_desk()
    await page.get_by_label("ann's die").fill("6")
    await page.get_by_label("bo's die").fill("1")
    # Where Undo lands depends on the screen, so here it is made to land under the finger.
    await page.evaluate(
        """new MutationObserver(() => {
          if (document.getElementById("rolls").hidden) undo.style = "position: fixed; inset: 0";
        }).observe(document.getElementById("rulings"), { childList: true })"""
    )
    await double_tap(page, named(page, "Enter rolls"), gym)
    assert gym.bout["winner"] == "red"


async def test_the_other_corner_can_be_tapped_at_once(gym, open_desk):
    await gym.type("mod: !bout ann bo")
    page = await open_desk()
    await named(page.locator("#red"), "Heavy").click()
    await named(page.locator("#blue"), "Rally").click()
    await expect(page.locator("#heading")).to_contain_text("round 2")


async def test_rolls_that_another_referee_has_entered_leave_the_boxes(gym, open_desk):
    await gym.type("mod: !bout ann bo fightnight table")
    page = await open_desk()
    boxes = [page.get_by_label("ann's die"), page.get_by_label("bo's die")]
    await asyncio.gather(*(expect(box).to_be_visible() for box in boxes))
    for box in boxes:
        await box.fill("7")
    await gym.type("mod: !extend", "cy: !pick ann")
    async with page.expect_response("**/desk/api/view*"):
        await page.clock.run_for(1000)
    await expect(boxes[0]).to_have_value("7")
    await gym.type("mod: !rolls 7 7")  # A tie, so the same dice are asked for again.
    await page.evaluate("import('/static/desk/api.js').then(({ desk }) => desk.refresh())")
    for box in boxes:
        await expect(box).to_have_value("")
