"""The desk with several rings, at phone width."""

import pytest
from playwright.async_api import expect

from ringside_bot.web.keys import desk_key
from tests.support.desk import agree, choose_preset, named, open_tab

PLACES = "[...cards.children].map((card) => [card.offsetTop, card.offsetHeight])"


@pytest.fixture
async def gym(new_gym):
    return await new_gym(pace=0)


@pytest.fixture
def open_desk(gym, new_page):
    return lambda: new_page(f"{gym.app.url}/desk#{desk_key(gym.settings)}", width=360, height=740)


async def start(gym, terms):
    await gym.start_night(terms, *(f"fighter{n}" for n in range(12)))
    await gym.type("mod: !next")


def card(page, number):
    return page.locator(".bout", has_text=f"Bout {number} ·")


def live(gym):
    return {bout["id"]: bout for bout in gym.state["bouts"]}


async def test_each_card_rules_on_its_own_bout(gym, open_desk):
    await start(gym, "single rings 3")
    page = await open_desk()
    for number in (2, 3):
        await named(card(page, number), "More").click()
    await named(card(page, 2), "+30 s").click()
    await named(card(page, 3), "Pause").click()
    await named(card(page, 2), "Feature").click()
    await expect(page.locator("#heading")).to_contain_text("Bout 2")
    clocks = [bout["waiting"] and bout["waiting"]["seconds"] for bout in gym.state["bouts"]]
    assert clocks == [45, 75, None]

    await named(card(page, 3), "Call rounds").click()
    await expect(named(page, "Next bout")).to_be_hidden()
    await named(card(page, 3).locator(".corner.red"), "Won elsewhere").click()
    await agree(page)
    await expect(card(page, 3)).to_contain_text("wins")
    assert (await gym.get("/bouts/3.json"))["ending"] == {"reason": "reported", "winner": "red"}
    await expect(named(page, "Next bout")).to_be_visible()
    await named(card(page, 3), "Undo").click()
    await expect(named(page, "Next bout")).to_be_hidden()
    assert [bout["board"]["called"] for bout in gym.state["bouts"]] == [False, False, True]

    await named(page, "Pause all").click()
    await expect(named(page, "Pause all")).to_be_disabled()
    await named(page, "Resume all").click()
    await expect(named(page, "Resume all")).to_be_disabled()
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_card_keeps_its_place_and_its_typing_while_other_rings_change(gym, open_desk):
    await start(gym, "single fightnight table rings 4")
    page = await open_desk()
    your_turn, die = page.locator("#your-turn button"), card(page, 4).locator("[name=red]")
    await expect(your_turn).to_have_text(["1", "2", "3", "4"])
    await die.fill("7")
    places = await page.evaluate(PLACES)
    await gym.type("mod: !rolls bout 2 3 9", f"{live(gym)[1]['red']['name']}: !yield")
    await gym.type("mod: !feature 4", "mod: !next")
    await expect(your_turn).to_have_text(["3", "4", "5"])
    assert (await page.evaluate(PLACES))[:4] == places
    await expect(card(page, 1)).to_contain_text("by submission")
    await expect(die).to_be_focused()

    await card(page, 4).locator("[name=blue]").fill("2")
    await named(card(page, 4), "Enter rolls").click()
    rollers = [live(gym)[number][side]["name"] for number in (3, 5) for side in ("red", "blue")]
    lines = [f"Random! {name} rolls a {n} (out of 20)." for n, name in enumerate(rollers, 1)]
    await page.locator("#paste textarea").fill("\n".join(lines))
    await expect(your_turn).to_have_count(0)
    dice = [live(gym)[number]["board"]["last_roll"]["dice"] for number in (3, 4, 5)]
    assert dice == [[1, 2], [7, 2], [3, 4]]


async def test_rings_are_chosen_at_the_start_and_changed_later(gym, open_desk):
    page = await open_desk()
    form = page.locator("#start")
    await choose_preset(page, "Tournament")
    await form.locator("[name=kind]").select_option("double")
    await form.get_by_label("Bouts at once").select_option("4")
    await form.get_by_label("Semi-finals onward").select_option("One at a time")
    await named(page, "Start").click()
    await open_tab(page, "bracket")
    await page.get_by_text("Rings and terms").click()
    assert (gym.night["rings"], gym.night["solo_finals"]) == (4, True)
    await page.locator("#ring-count").get_by_label("Bouts at once").select_option("2")
    await named(page, "Set rings").click()
    await expect(page.locator("#calls")).to_contain_text("2 rings")
    assert (gym.night["rings"], gym.night["solo_finals"]) == (2, True)
