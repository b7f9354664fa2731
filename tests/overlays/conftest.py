import pytest
from playwright.async_api import async_playwright

from tests.support.tools import program


@pytest.fixture
async def new_page():
    """Pages in a real Chromium. An error in any script fails the test."""
    executable, errors = program("chromium", "chromium-browser", "google-chrome"), []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable)

        async def open_page(url, width=1920, height=1080):
            page = await browser.new_page(viewport={"width": width, "height": height})
            page.set_default_timeout(10_000)
            page.on("pageerror", lambda error: errors.append(error))
            page.on("dialog", lambda dialog: dialog.accept())
            await page.goto(url)
            return page

        yield open_page
        await browser.close()
    assert errors == []
