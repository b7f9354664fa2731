"""Using the desk as a referee does."""

from ringside_bot.web.keys import desk_key

OVERFLOWING = """[document.documentElement, ...document.querySelectorAll("button")]
  .filter((node) => node.scrollWidth > node.clientWidth
    || node.getBoundingClientRect().right > innerWidth)
  .map((node) => node.id || node.tagName + node.textContent.slice(0, 20))"""


def desk_link(gym):
    return f"{gym.app.url}/desk#{desk_key(gym.settings)}"


def named(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


async def tap(scope, name):
    await scope.get_by_role("button", name=name).click()


async def agree(page):
    """Go ahead with the open question. Returns its text."""
    await page.locator("#question").wait_for()
    question = await page.locator("#question-text").inner_text()
    await page.locator("#agree").press("Enter")  # A tap would wait out the double tap's cover.
    return question


async def open_tab(page, name):
    await page.locator(f"#tabs [value={name}]").click()


async def choose_preset(page, name):
    """With its options unfolded."""
    await page.get_by_role("radio", name=name).check()
    if not await page.locator("#options[open]").count():
        await page.locator("#options summary").click()


async def start_bout(page, system, numbers="", red="Mira Vale", blue="K'tula Tia"):
    await choose_preset(page, "Exhibition")
    await page.get_by_label("Red corner").fill(red)
    await page.get_by_label("Blue corner").fill(blue)
    await page.locator("[name=system]").select_option(system)
    await page.locator("[name=word-selfroll]").select_option("table")
    await page.get_by_label("Other numbers").fill(numbers)
    await named(page, "Start").click()


async def enter_rolls(scope, red, blue):
    await scope.locator(".rolls [name=red]").fill(str(red))
    await scope.locator(".rolls [name=blue]").fill(str(blue))
    await tap(scope, "Enter rolls")


async def refresh(page):
    """Without waiting for the next poll."""
    await page.evaluate("import('/static/desk/api.js').then(({ desk }) => desk.refresh())")


async def paste(page, text):
    """Through the real clipboard, into whatever has the focus."""
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    await page.keyboard.press("Control+V")


async def pasted(page):
    """What the clipboard holds."""
    await page.evaluate("document.body.append(window.box = document.createElement('textarea'))")
    await page.evaluate("box.focus()")
    await page.keyboard.press("Control+V")
    return await page.evaluate("(box.remove(), box.value)")
