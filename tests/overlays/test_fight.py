from playwright.async_api import expect

from tests.support.tools import free_port

MARKUP = "<img src=x onerror=boom()>"


async def test_the_overlay_follows_a_bout_and_outlives_a_restart(new_gym, new_page):
    gym = await new_gym(web_port=free_port())
    page = await new_page(f"{gym.app.url}/overlay/fight")
    red, blue = page.locator("#red"), page.locator("#blue")
    await page.clock.set_fixed_time(gym.clock.now())
    await expect(page.locator("#bout")).to_be_hidden()
    for root in ("html", "body"):
        await expect(page.locator(root)).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    await gym.type("mod: !bout ann bo table stamina", "ann> rally")
    await expect(red).to_contain_text("Locked in")
    await expect(blue).to_contain_text("Choosing")
    await expect(page.locator("#clock")).to_have_text("45")
    await expect(red.locator(".spent")).to_have_count(0)

    await gym.type("bo> heavy", "mod: !rolls 9 3")
    await expect(page.locator(".die")).to_have_text(["9", "3"])
    await expect(page.locator(".total")).to_have_text(["9", "5"])
    await expect(blue.locator(".meter .full")).to_have_count(6)
    await expect(red.locator(".spent")).to_have_text(["Rally"])
    await expect(red).to_contain_text("Advantage +4")

    await gym.restart()
    await gym.table_round("light", "light", "9 1")
    await expect(page.locator("#banner")).to_contain_text("ann wins")


async def test_peoples_text_stays_text(gym, new_page):
    await gym.type(
        f"bo: !ringname {MARKUP}", "mod: !bout ann bo fightnight table", "mod: !rolls 9 1"
    )
    await gym.type(f"bo: !attack {MARKUP}", "ann: !defend", "mod: !rolls 1 20")
    page = await new_page(f"{gym.app.url}/overlay/fight")
    await expect(page.locator("#blue .name")).to_have_text(MARKUP)
    await expect(page.locator("#blue-story p")).to_have_text(MARKUP)
    await expect(page.locator("#red-story")).to_contain_text("Mauled")
    await expect(page.locator("img")).to_have_count(0)
    await gym.type("mod: !erase bo")
    await expect(page.locator("#blue-story p")).to_have_count(0)


async def test_the_front_page_links_each_channel_and_a_wrong_link_says_why(new_gym, new_page):
    gym = await new_gym(channels=("gym-one", "gym-two"))
    page = await new_page(gym.app.url)
    await expect(page.get_by_role("link", name="/overlay/fight?channel=gym-")).to_have_count(2)
    await page.goto(f"{gym.app.url}/overlay/fight")
    await expect(page.locator("#notice")).to_contain_text("Add ?channel=")
