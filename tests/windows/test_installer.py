"""The installer is built, and then used under Wine as a streamer would use it."""

import asyncio
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import distributions
from pathlib import Path

import aiohttp
import pytest

from tests.support.discord import stand_in_discord
from tests.support.tools import free_port, printed_by, until
from tests.support.twitch import stand_in_twitch
from tests.support.twitch_auth import CLIENT_ID
from tests.support.wine import PATIENCE_SECONDS, ended, new_windows

pytestmark = [pytest.mark.wine, pytest.mark.timeout(3 * PATIENCE_SECONDS)]

PROJECT = Path(__file__).parents[2]
FOLDER = "Café Ring"
READ_THE_WINDOW = """
import ctypes, time
user32, text = ctypes.CDLL("user32"), ctypes.create_unicode_buffer(1000)
while not text.value:
    time.sleep(0.1)
    window = user32.FindWindowW(None, "Ringside can't run")
    user32.GetDlgItemTextW(window, 0xFFFF, text, len(text))
    text.value *= user32.IsWindowVisible(window)
print(text.value)
user32.PostMessageW(window, 0x10, 0, 0)  # WM_CLOSE
"""


class Pc:
    def __init__(self, windows, installer):
        self.windows, self._installer = windows, installer
        self.folder = windows.drive / FOLDER
        self.command = self.folder / "ringside.exe"
        self.program = self.folder / "ringside-program"
        self.data = windows.app_data / "Local/ringside"
        menu = windows.app_data / "Roaming/Microsoft/Windows/Start Menu/Programs"
        self.shortcut = menu / "Ringside.lnk"

    async def install(self):
        await self.windows.run(self._installer, "/S", rf"/D=C:\{FOLDER}")


@pytest.fixture(scope="module")
def installer(tmp_path_factory):
    path = tmp_path_factory.mktemp("built") / "Ringside-Setup.exe"
    build = (sys.executable, PROJECT / "windows/build.py", path, "--client-id", CLIENT_ID)
    subprocess.run(build, check=True)
    return path


@pytest.fixture(scope="module")
async def pc(installer, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pc")
    async with new_windows(folder) as windows:
        pc = Pc(windows, installer)
        await pc.install()
        yield pc
        for said in (windows.screen, *map(Path.read_bytes, pc.data.glob("logs/*.log"))):
            print(said.decode(errors="replace"))  # Shown after a failure.
    shutil.rmtree(folder, ignore_errors=True)


async def bout_once(port, process, condition):
    """The featured bout, as soon as the bot is up and the condition holds."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            assert process.returncode is None, "Ringside has ended."
            with suppress(aiohttp.ClientError):
                async with aiohttp.request("GET", f"http://127.0.0.1:{port}/state.json") as answer:
                    if (bout := (await answer.json()).get("bout")) and condition(bout):
                        return bout
            await asyncio.sleep(0.2)


def is_prompted(after):
    def condition(bout):
        return bout["prompt"] > after and (
            bout["ending"] or (bout["waiting"] or {}).get("deadline")
        )

    return condition


def test_it_is_small_and_holds_only_locked_packages_with_their_licences(installer, pc):
    assert installer.stat().st_size < 60_000_000
    licences = (pc.folder / "Licences.txt").read_text("utf-8")
    locked = (PROJECT / "requirements.lock").read_text("utf-8").split()
    packages = list(distributions(path=[str(pc.program / "Lib/site-packages")]))
    assert {"discord.py", "pystray", "ringside-bot", "twitchio"} <= {each.name for each in packages}
    for package in packages:
        assert f"\n{package.name} {package.version}\n" in licences
        name = package.name.lower().replace("_", "-").replace(".", "-")
        assert name == "ringside-bot" or f"{name}=={package.version}" in locked
    for terms in ("PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT LICENSE", "The Rough Landing"):
        assert terms in licences


async def test_it_reaches_discord(pc, stack):
    discord = await stack.enter_async_context(stand_in_discord())
    printed = await pc.windows.run(pc.command, "doctor", web_port=free_port(), **discord.options)
    assert "Allowed in #fight-club" in printed
    await pc.windows.run(pc.program / "python.exe", "-c", "import ringside_bot.discord_app.joining")


async def test_the_start_menu_runs_it_and_a_window_says_why_it_cannot_start(pc):
    await pc.windows.run("start", "/unix", pc.shortcut, web_port="eighty")
    told = await pc.windows.run(pc.program / "python.exe", "-c", READ_THE_WINDOW)
    assert "RINGSIDE_WEB_PORT: " in told
    assert "settings.env" in told


async def test_a_bout_goes_on_through_an_upgrade_and_outlives_the_program(pc, stack, tmp_path):
    twitch, port = await stack.enter_async_context(stand_in_twitch()), free_port()
    twitch.give_badge("refbot", "moderator")
    settings = twitch.options_without_login | {"web_port": port, "pace": 0, "declare_seconds": 600}
    await pc.windows.run(pc.command, "login", **settings)  # With the Client ID that was baked in.

    tray = await pc.windows.start(pc.program / "pythonw.exe", "-m", "ringside_windows", **settings)
    log = pc.data / "logs/ringside.log"
    await until(lambda: log.exists() and b"connected" in log.read_bytes(), PATIENCE_SECONDS)
    await twitch.chat("mod", "!bout ann bo first to 2 signature uses 0")
    await bout_once(port, tray, is_prompted(after=0))
    await twitch.whisper("ann", "heavy")
    bout = await bout_once(port, tray, lambda bout: bout["waiting"]["sides"] == ["blue"])
    # No table for these rules is shipped, so their odds come from the solver's own process.
    await bout_once(port, tray, lambda bout: bout["board"]["odds"] is not None)

    (stale := pc.program / "Lib/site-packages/from_the_last_version.py").touch()
    await pc.install()
    assert await ended(tray) == 0  # It was asked to quit, and not killed.
    assert not stale.exists()

    lines_before = len(twitch.lines())
    console = await pc.windows.start(pc.command, "app", "--no-browser", **settings)
    bout = await bout_once(port, console, is_prompted(after=bout["prompt"]))
    assert bout["waiting"]["sides"] == ["blue"]
    while not bout["ending"]:
        for side in bout["waiting"]["sides"]:
            await twitch.whisper(bout[side]["name"].lower(), "light")
        bout = await bout_once(port, console, is_prompted(after=bout["prompt"]))
    assert bout["ending"]["reason"] == "decision"
    assert len(twitch.lines()) > lines_before
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/bouts/1.json") as answer:
        assert (await answer.json())["card"]["red"][0] == "heavy"

    await pc.windows.run(pc.folder / "uninstall.exe", "/S")
    await ended(console)
    await until(lambda: not pc.folder.exists(), PATIENCE_SECONDS)  # A copy of it does the work.
    assert not pc.shortcut.exists()
    assert (pc.data / "twitch-login.json").exists()
    printed_by("export", tmp_path / "league.json", data_dir=pc.data)
    assert bout["seed_hash"] in (tmp_path / "league.json").read_text("utf-8")
