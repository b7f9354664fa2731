"""The desk at phone width, with no chat behind it."""

import pytest
from playwright.async_api import expect

from ringside_bot.web.keys import desk_key
from tests.support.desk import agree, choose_preset, enter_rolls, named, open_tab, start_bout, tap


@pytest.fixture
async def gym(new_gym):
    return await new_gym(channels=("local-ring",))


@pytest.fixture
async def page(gym, new_page):
    return await new_page(f"{gym.app.url}/desk#{desk_key(gym.settings)}", width=360, height=740)


async def test_a_guest_bout_from_start_to_finish(gym, page):
    red, blue = page.locator("#red"), page.locator("#blue")
    await start_bout(page, "roughhousing")
    assert "#" not in page.url

    await expect(red.get_by_role("button", name="Light")).to_be_visible()
    buttons = await red.locator(".buttons").first.inner_html()
    await tap(red, "Signature")
    await expect(red).to_contain_text("Locked in")
    assert await red.locator(".buttons").first.inner_html() == buttons
    assert await page.evaluate("document.activeElement.textContent") != "Signature"
    await blue.get_by_placeholder("Unseen").fill("r")
    await blue.get_by_placeholder("Unseen").press("Enter")

    await enter_rolls(page, 7, 1)
    await expect(page.locator("#toast")).to_contain_text("7 can't come from a d6")
    await enter_rolls(page, 1, 6)
    await expect(page.locator(".score").last).to_have_text("1")
    await tap(page, "Undo")
    await page.get_by_placeholder("Paste the game's chat").fill(
        "[21:04]Random! Mira ValeMaduin rolls a 6 (out of 6).\n"
        "[21:04]Random! K'tula Tia rolls a 1 (out of 6)."
    )
    await expect(red.get_by_role("button", name="Signature")).to_be_disabled()

    await tap(page, "Pause")
    await tap(page, "Resume")
    for wins in ("2", "3"):
        await tap(red, "Light")
        await tap(blue, "Light")
        await enter_rolls(page, 6, 1)
        await expect(page.locator(".score").first).to_have_text(wins)
    await expect(page.locator("#awaiting")).to_contain_text("Mira Vale wins")
    await expect(page.locator("#log")).to_contain_text("The desk undid")
    assert await page.evaluate("document.documentElement.scrollWidth") <= 360
    assert await gym.table() == [("Mira Vale", 1, 0, 0), ("K'tula Tia", 0, 1, 0)]


async def test_role_play_and_its_rulings(gym, page):
    red, blue = page.locator("#red"), page.locator("#blue")
    await start_bout(page, "fightnight")
    await enter_rolls(page, 3, 17)
    await red.get_by_placeholder("Their words").fill("<b>a hook</b>")
    await tap(red, "Attack")
    await expect(red).to_contain_text("Attack: <b>a hook</b>")
    await tap(blue, "Defend")
    await enter_rolls(page, 5, 4)
    await page.get_by_label("K'tula Tia's injury").fill("loses an arm")
    await tap(page, "Tell")
    await tap(blue, "Smack")
    await tap(page, "Move on")
    await tap(red, "Erase words")
    await agree(page)
    await expect(red).not_to_contain_text("hook")
    await tap(blue, "DQ")
    await agree(page)
    await expect(page.locator("#awaiting")).to_contain_text("by disqualification")
    await tap(page, "More")
    await tap(page.locator("#rulings"), "Void")
    await agree(page)
    await expect(page.locator("#awaiting")).to_contain_text("Bout void")


async def test_the_roster_and_the_house(gym, page):
    await open_tab(page, "fighters")
    await page.get_by_label("A guest's name").fill("Mira")
    await tap(page, "Add guest")
    picture = {"name": "me.png", "mimeType": "image/png", "buffer": await page.screenshot()}
    await page.get_by_label("Portrait").set_input_files(picture)
    await expect(page.locator("#fighter img")).to_have_js_property("naturalWidth", 384)
    await page.get_by_label("A new ring name").fill("Iron Mira")
    await tap(page, "Rename")
    await expect(page.locator("#fighter h2")).to_have_text("Iron Mira")
    await page.get_by_label("The account that claims").fill("ann")
    await tap(page, "Merge")
    assert "Iron Mira (guest) to @ann?" in await agree(page)
    await expect(page.locator("#toast")).to_contain_text("belongs to ann")

    await page.get_by_placeholder("Find anyone").fill("bo")
    await tap(page, "Manage")
    await tap(page, "Make referee")
    await expect(page.get_by_role("button", name="Dismiss")).to_be_visible()

    await open_tab(page, "house")
    await page.get_by_label("House rules").fill("fight night 7")
    await tap(page, "Set rules")
    await expect(page.locator("[name=word-5]")).to_have_value("7")
    await tap(page, "Close it")
    await expect(page.locator("#challenges")).to_contain_text("closed")
    assert "closed to challenges" in await gym.type("cy: !fight dee")


async def test_the_desk_is_locked_without_its_key_and_shows_trouble(gym, new_page):
    page = await new_page(f"{gym.app.url}/desk")
    await expect(page.locator("#unlock")).to_be_visible()
    await page.get_by_label("Desk link").fill("mistyped")
    await tap(page, "Unlock")
    await expect(page.locator("#key-notice")).to_contain_text("wrong, or has been withdrawn")
    await page.get_by_label("Desk link").fill(f"{gym.app.url}/desk#{desk_key(gym.settings)}")
    await tap(page, "Unlock")
    await expect(page.locator("#key-notice")).to_be_hidden()
    gym.ring().set_chat_trouble("Can't reach Twitch")
    await expect(page.locator("#health")).to_contain_text("Can't reach Twitch. Clocks are stopped.")


async def test_a_night_and_its_correction(gym, page):
    await choose_preset(page, "Tournament")
    await named(page, "Start").click()
    for count, name in enumerate(("Mira Vale", "Tia", "Ode", "Wren"), 1):
        await page.get_by_placeholder("Sign someone up").fill(name)
        await tap(page.locator("#enter"), "Sign up")
        await expect(page.locator("#entrant-list details")).to_have_count(count)
        await expect(page.get_by_placeholder("Sign someone up")).to_be_empty()
    await open_tab(page, "bracket")
    await page.get_by_text("Who is in").click()
    await page.locator("#entrant-list summary").last.click()
    await tap(page, "Withdraw")
    await agree(page)
    await open_tab(page, "live")
    await tap(page, "Draw the card")
    await expect(page.locator("#night-status")).to_contain_text("Bouts left: 2. It should end at")
    for _ in range(2):
        await tap(page, "Next bout")
        await tap(page.locator("#blue"), "Yields")
        await agree(page)
        await expect(page.locator("#awaiting")).to_contain_text("by submission")
        await expect(page.locator(".tapped")).to_have_count(0)  # Or the next is a double tap.
    await expect(page.locator("#night-status")).to_contain_text("Champion: ")

    await open_tab(page, "bracket")
    await page.locator(".pairing.fought").first.click()
    await expect(page.locator("#result-list details")).to_have_count(1)
    await tap(page, "Give to")
    assert "Give bout 1" in await agree(page)
    await expect(page.locator("#question")).to_contain_text(
        "bout 2 depended on it. Correcting it voids"
    )
    await agree(page)
    await open_tab(page, "live")
    await expect(page.get_by_role("button", name="Next bout")).to_be_visible()
    assert (await gym.get("/bouts/1.json"))["ending"] == {"reason": "overturned", "winner": "blue"}
    await tap(page, "End night")
    await agree(page)
    await open_tab(page, "bracket")
    await page.get_by_text("A new season", exact=True).click()
    await page.get_by_label("A new season's name").fill("Winter")
    await tap(page, "Start season")
    await agree(page)
    await expect(page.locator("#season")).to_have_text("This is Winter.")

    await open_tab(page, "house")
    await page.get_by_label("Weekly night").fill("fri 8-10pm Europe/London hill")
    await tap(page, "Set night")
    weekly = "Friday 20:00-22:00 Europe/London hill roughhousing"
    await expect(page.get_by_label("Weekly night")).to_have_value(weekly)
    assert await page.evaluate("document.documentElement.scrollWidth") <= 360


async def test_ring_names_are_approved_and_a_guest_is_claimed(gym, page):
    await open_tab(page, "house")
    await page.get_by_label("Ring names").select_option("approve")
    await expect(page.locator("#calls")).to_contain_text("waits for a referee")
    await gym.type("mod: !guest Kael", "mod: !night open single", "cy: !join Kael")
    await gym.type("ann: !join <b>Iron</b> Mira", f"bo: !join {'W' * 32}")
    await open_tab(page, "live")
    requests = page.locator("#name-requests")
    await expect(requests).to_contain_text("ann asks to be <b>Iron</b> Mira")
    await expect(requests).to_contain_text("bo asks")
    assert await page.evaluate("document.documentElement.scrollWidth") == 360

    await tap(requests.locator(".row", has_text="bo asks"), "Refuse")
    await tap(requests.locator(".row", has_text="ann asks"), "Approve")
    await tap(requests, "Merge")
    await agree(page)
    await expect(requests).to_be_hidden()
    names = [entrant["name"] for entrant in gym.night["entrants"]]
    assert names == ["Kael", "<b>Iron</b> Mira", "bo"]


async def test_the_desk_says_why_the_database_fails_until_it_is_back(gym, page):
    def rename(old, new):
        with gym.app.database.engine.begin() as connection:
            connection.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")

    rename("fighters", "gone")
    await expect(page.locator("#health")).to_contain_text("Can't read the database: no such table")
    rename("gone", "fighters")
    await expect(page.locator("#health")).to_have_text("Local ring")


async def test_the_queue_and_the_command_words(gym, page):
    await gym.type("mod: !bout ann bo", "cy: !fight", "dee: !fight", "mod: !spar")
    await expect(page.locator("#queued b")).to_have_text(["1. cy v dee", "2. mod v Sandbag"])
    await open_tab(page, "house")
    await page.get_by_label("A command to ignore in chat").select_option("duel")
    await tap(page, "Turn off")
    await expect(page.locator("#words-off")).to_contain_text("!duel is off. Chat has !fight.")
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    await tap(page, "Turn on")
    await expect(page.locator("#words-off")).to_be_empty()
    await open_tab(page, "live")
    await tap(page.locator("#queued .row").first, "Drop")
    await agree(page)
    await expect(page.locator("#queued b")).to_have_text(["1. mod v Sandbag"])
