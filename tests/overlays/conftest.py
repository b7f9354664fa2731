import os
from datetime import timedelta

import pytest
from playwright.async_api import async_playwright

from tests.support.tools import program


@pytest.fixture
async def new_page():
    """Pages in a real Chromium. An error in any script, or an outside request, fails the test."""
    executable = os.environ.get("CHROMIUM") or program(
        "chromium", "chromium-browser", "google-chrome"
    )
    faults = []

    def check(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:", "blob:")):
            faults.append(request.url)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable)

        async def open_page(url, width=1920, height=1080, frozen_at=None, script=""):
            page = await browser.new_page(viewport={"width": width, "height": height})
            page.set_default_timeout(10_000)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", check)
            page.on("dialog", lambda dialog: dialog.accept())
            if script:
                await page.add_init_script(script)
            if frozen_at:
                await page.clock.install(time=frozen_at - timedelta(minutes=1))
                await page.clock.pause_at(frozen_at)
            await page.goto(url)
            return page

        yield open_page
        await browser.close()
    assert faults == []


@pytest.fixture
def watch(new_page):
    """An overlay, with its timers stopped at the gym's own time."""
    return lambda gym, overlay, **options: new_page(
        f"{gym.app.url}/overlay/{overlay}", frozen_at=gym.clock.now(), **options
    )
