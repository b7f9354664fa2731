"""Keeping a file on disk up to date, without ever holding up a bout."""

import asyncio
import logging
import time
from pathlib import Path

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


def replace_patiently(draft: Path, target: Path) -> None:
    """Windows refuses to replace a file while OBS or a virus scanner is reading it."""
    for pause in (0.01, 0.05, 0.2):
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)


class LiveFile:
    """A file that always holds a whole text, and soon holds the latest one."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._text = ""
        self._stale = asyncio.Event()

    def show(self, text: str) -> None:
        self._text = text
        self._stale.set()

    async def run(self) -> None:
        failing = False
        while True:
            await self._stale.wait()
            self._stale.clear()
            try:
                await asyncio.to_thread(self._write, self._text)
                failing = False
            except OSError as error:
                if not failing:
                    log.warning("Can't write %s yet: %s", self._path, error)
                failing = True
                self._stale.set()
                await asyncio.sleep(RETRY_SECONDS)

    def _write(self, text: str) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_suffix(".tmp")
        draft.write_text(text, encoding="utf-8")
        replace_patiently(draft, self._path)
