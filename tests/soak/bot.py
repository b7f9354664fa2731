"""The bot's process, seen from outside."""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.tools import variables

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 150
"""How long anything may take before the soak calls it stuck."""


class Bot:
    def __init__(self, data_dir, wire, channels, http):
        self.data_dir, self.wire, self.http = data_dir, wire, http
        self.stderr = data_dir / "stderr.txt"
        self._variables = variables(
            data_dir,
            irc_url=f"irc://127.0.0.1:{wire.port}",
            irc_channels=",".join(channels),
            irc_lines_per_second=0,
            pace=0,
        )
        self._process = None

    async def start(self):
        with self.stderr.open("ab") as stderr:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.soak.launcher", json.dumps(self._variables)),
                cwd=ROOT,
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=stderr,
            )
        self.url = (await self.ready())["url"]

    async def kill(self):
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.communicate()

    async def census(self):
        self._process.stdin.write(b"\n")
        answer = await asyncio.wait_for(self._process.stdout.readline(), PATIENCE_SECONDS)
        assert answer, f"The bot has died:\n{self.stderr.read_text()[-3000:]}"
        return json.loads(answer)

    async def census_once(self, condition):
        """The first that meets the condition, or the last if patience runs out."""
        now = asyncio.get_running_loop().time
        deadline = now() + PATIENCE_SECONDS
        while not condition(census := await self.census()) and now() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return census

    async def ready(self):
        """Wait until it is in every channel, and has dealt with all that it heard."""
        census = await self.census_once(lambda census: census["ready"])
        assert census["ready"], f"The bot is not connected and idle: {census}"
        return census

    async def get(self, path):
        async with self.http.get(self.url + path, raise_for_status=True) as response:
            return await response.json()
