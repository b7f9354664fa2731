"""Copying the announcer's lines into the game, on a phone."""

import itertools
import random
import re

import pytest
from playwright.async_api import expect

from tests.support.desk import OVERFLOWING, desk_link, named, pasted, refresh
from tests.support.game import GUESTS, copy_all, game_view, open_night

PLAIN_HTTP = "delete Navigator.prototype.clipboard"
PUT_ON_THE_CLIPBOARD = "(text) => import('/static/clipboard.js').then((it) => it.copyText(text))"


@pytest.fixture
def open_desk(new_page):
    return lambda gym: new_page(desk_link(gym), width=360, height=740, script=PLAIN_HTTP)


async def test_one_tap_copies_every_ring_and_a_double_tap_copies_no_more(new_gym, open_desk):
    gym = await new_gym(channels=("local-ring",))
    await open_night(gym, "single rings 2 table")
    await gym.desk("night start")
    await gym.desk("next")
    page, (first, second) = await open_desk(gym), (await game_view(gym))["together"]
    top = page.locator("#calls li").first
    await expect(top).to_contain_text("2 copies: bouts 1, 2")
    await expect(named(top, "Copy")).to_be_in_viewport(ratio=1)
    assert await page.evaluate(OVERFLOWING) == []
    await named(top, "Copy").dblclick(delay=50)
    await expect(top).to_contain_text("To copy")
    assert await pasted(page) == first["text"]
    await named(top, "Copy").click()
    await expect(named(top, "Again")).to_be_visible()
    assert await pasted(page) == second["text"]
    assert (await game_view(gym))["waiting"] == []


async def test_a_line_for_chat_is_copied_in_the_games_words(gym, open_desk):
    await gym.type("mod: !night open single")
    page = await open_desk(gym)
    top = page.locator("#calls li").first
    await expect(top).to_contain_text("!join")
    await named(top, "Copy").click()
    assert (await pasted(page)).endswith("Send the referee a tell to enter.")

    await gym.type("mod: !bout ann bo")
    await named(page, "Earlier lines").click()
    await page.get_by_label("Words for the game").check()
    await page.reload()
    await expect(top).to_contain_text("Bout 1: ann (red) v bo (blue)!")
    await named(page, "Earlier lines").click()
    await named(page, "Skip all").click()
    await refresh(page)
    await expect(named(page, "Copy")).to_have_count(0)


async def test_a_round_in_two_rings_is_one_paste_and_one_copy(new_gym, open_desk):
    gym = await new_gym(channels=("local-ring",))
    await open_night(gym, "single rings 2 table", GUESTS[:4])
    await gym.desk("night start")
    await copy_all(gym)
    page, rng, minutes = await open_desk(gym), random.Random(1), itertools.count(10)
    top = page.locator("#calls li").first

    async def copy():
        await named(top, "Copy").click()
        await expect(named(top, "Again")).to_be_visible()
        return await pasted(page)

    while gym.night["status"] != "over":
        await gym.desk("next")
        assert "roll /random 6." in await copy()
        while live := gym.state["bouts"]:
            names = [bout[side]["name"] for bout in live for side in ("red", "blue")]
            tells = [f"{name} >> light" for name in names]
            rolls = [f"Random! {name} rolls a {rng.randint(1, 6)} (out of 6)." for name in names]
            at = f"[21:{next(minutes)}]"
            await page.evaluate(PUT_ON_THE_CLIPBOARD, at + f"\n{at}".join(tells + rolls))
            await page.locator("#paste-box").press("Control+V")
            yell = await copy()
            assert all(name in yell for name in names)
            assert len(re.findall(r"\d to \d|\d all", yell)) == len(live)
    assert re.search("tonight's champion|night belongs", yell)
