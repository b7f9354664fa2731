"""Which message shows each card, kept in a file so that a restart edits the same ones."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from ringside_bot.base.drafts import refresh_file

log = logging.getLogger(__name__)

MOST_KEPT = 400


@dataclass(frozen=True)
class PostedMessage:
    id: int
    at: datetime
    digest: str
    has_buttons: bool
    is_fleeting: bool = False


_FILE = TypeAdapter(dict[str, PostedMessage])


class Posted:
    def __init__(self, path: Path) -> None:
        self.messages: dict[str, PostedMessage] = {}
        """By their cards' keys, the one that changed longest ago first."""
        self._path = path
        self._saving = asyncio.Lock()
        try:
            self.messages = _FILE.validate_json(path.read_bytes())
        except FileNotFoundError:
            pass
        except (OSError, ValidationError):
            log.warning("Can't read %s, so Discord's cards will be posted afresh.", path)

    def keep(self, key: str, message: PostedMessage) -> None:
        self.messages.pop(key, None)
        self.messages[key] = message
        if len(self.messages) > MOST_KEPT:
            del self.messages[next(iter(self.messages))]

    async def save(self) -> None:
        async with self._saving:
            try:
                text = _FILE.dump_json(self.messages).decode()
                await asyncio.to_thread(refresh_file, self._path, text)
            except OSError as error:
                log.warning("Can't write %s: %s.", self._path, error.strerror)
