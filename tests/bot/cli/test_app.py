import asyncio
import socket
import subprocess
import sys

import aiohttp
import pytest

from ringside_bot import desktop
from ringside_bot.base.errors import Problem
from ringside_bot.web.keys import host_key
from tests.support.tools import settings_for, until, with_tables


@pytest.fixture
def opened(monkeypatch):
    """The links that a browser is given, in a program with no terminal."""
    links = []
    monkeypatch.setattr("webbrowser.open", lambda link: not links.append(link))
    monkeypatch.setattr(desktop, "start_logging", lambda folder: None)
    monkeypatch.setattr(desktop, "tune_the_interpreter", lambda: None)
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    return links


async def test_a_second_copy_opens_the_first_which_quits_when_asked(tmp_path, opened):
    settings, ready = with_tables(settings_for(tmp_path)), []
    first = asyncio.create_task(desktop.serve(settings, on_ready=ready.append))
    await until(lambda: opened)
    await desktop.serve(settings, on_ready=ready.append)
    assert (len(ready), opened[1:]) == (1, opened[:1])
    assert opened[0].endswith(f"/control#{host_key(settings)}")
    async with aiohttp.request("GET", opened[0]) as page:
        assert page.status == 200
    await desktop.ask_to_quit(settings)
    await first


async def test_it_quits_from_another_thread(tmp_path, opened):
    ready = []
    serving = desktop.serve(
        with_tables(settings_for(tmp_path)), browser=False, on_ready=ready.append
    )
    task = asyncio.create_task(serving)
    await until(lambda: ready)
    await asyncio.to_thread(ready[0].quit)
    await task
    assert opened == []


async def test_a_taken_port_is_a_problem(tmp_path, opened):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(Problem, match="is taken"):
        await desktop.serve(with_tables(settings_for(tmp_path, web_port=taken.getsockname()[1])))


def test_the_bot_loads_no_library_that_only_a_rare_job_needs():
    code = "import sys, ringside_bot.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"rapidfuzz", "python_calamine", "PIL", "alembic", "discord"}.isdisjoint(loaded)


def test_discord_is_not_loaded_for_a_host_who_has_not_set_it_up():
    code = (
        "import sys, ringside_bot.cli.doctor; from ringside_bot.app import configured_chats;"
        "from ringside_bot.settings import Settings; from ringside_bot.base.clock import WallClock;"
        "configured_chats(Settings(), WallClock()); print(*sys.modules)"
    )
    assert "discord" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()
