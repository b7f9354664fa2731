import asyncio
import gc
import itertools
import os
import random
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from ringside_bot.store import database
from tests.support.club import open_club
from tests.support.gym import open_gym
from tests.support.tools import sharing_compiled_sql

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=200)
settings.load_profile("seeded")

MOST_WORKERS = 6  # Each has a Chromium, and takes seconds to start.


def pytest_xdist_auto_num_workers(config):
    """None for tests named by their file, which are done sooner without."""
    if all(Path(argument.partition("::")[0]).is_file() for argument in config.args):
        return 0
    return min(os.cpu_count() + 1, MOST_WORKERS)  # The extra one runs while another waits.


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would look over every module again.


@pytest.fixture(autouse=True, scope="session")
def without_repeated_work():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "create_engine", sharing_compiled_sql(database.create_engine))
        # A test gets through a bout in less time than it takes to write each state's text files.
        patch.setattr("ringside_bot.workers.live_folder.GATHER_SECONDS", 0.25)
        yield


@pytest.fixture(autouse=True)
async def no_task_outlives_its_test():
    before = asyncio.all_tasks()
    yield
    left = asyncio.all_tasks() - before - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's own settings, and the dice are the same on every run."""
    for name in [name for name in os.environ if name.startswith("RINGSIDE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("RINGSIDE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    random.seed(0)  # For the draw.
    seeds = (f"{number:032x}" for number in itertools.count(1))
    monkeypatch.setattr("ringside_bot.league.bout.dice_seeds.new_seed", lambda: next(seeds))
    monkeypatch.setattr("ringside_bot.chat.backoff.FIRST_SECONDS", 0.02)


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def new_gym(stack, tmp_path):
    return lambda **options: stack.enter_async_context(open_gym(tmp_path / "data", **options))


@pytest.fixture
async def gym(new_gym):
    return await new_gym()


@pytest.fixture
def new_club(stack, tmp_path):
    return lambda **options: stack.enter_async_context(open_club(tmp_path / "data", **options))


@pytest.fixture
async def club(new_club):
    return await new_club()
