"""Saving new settings, and putting them into effect without harming a live bout."""

import asyncio
from collections.abc import Mapping

from ringside_bot.base.clock import sleep
from ringside_bot.base.errors import Problem, explaining_failure_to_write
from ringside_bot.base.files import write_privately
from ringside_bot.runtime.bot import Bot
from ringside_bot.runtime.errand import Errand
from ringside_bot.settings import Settings
from ringside_bot.settings.editing import CERTIFICATE, changed, to_save
from ringside_bot.settings.model import variable
from ringside_bot.settings.sources import keep_secrets_of, read_env_file, write_env_file

AT_ONCE = frozenset(
    {
        "rules",
        "declare_seconds",
        "pace",
        "stream_delay_seconds",
        "cooldown_seconds",
        "discord_webhook",
        "discord_role",
        "discord_trust",
    }
)
"""These are read as they are needed. Any other takes a restart of the bot's parts."""
LAST_WORDS_SECONDS = 5
"""After a bout, for its result to reach chat."""


class Changes:
    def __init__(self, bot: Bot) -> None:
        self.waiting: dict[str, str] = {}
        """Values that are saved, but wait for a restart."""
        self.later = Errand()
        self._bot = bot
        self._before: dict[str, str] = {}
        self._turn = asyncio.Lock()

    def check(self, typed: Mapping[str, str]) -> Settings:
        """The settings as they would be. Raises `Fault`."""
        return changed(self._bot.settings, self.waiting | to_save(self._bot.settings, typed))

    async def make(self, typed: Mapping[str, str], *, reconnect: bool = False) -> None:
        """Raises `Problem`, with the settings as they were, if the new ones won't do."""
        async with self._turn:
            bot = self._bot
            wanted, values = self.check(typed), to_save(bot.settings, typed)
            keep_secrets_of(wanted)
            if pem := typed.get(CERTIFICATE):
                with explaining_failure_to_write(wanted.certificate_file):
                    write_privately(wanted.certificate_file, pem)
            before = self._save(values)
            at_once = {field: getattr(wanted, field) for field in values.keys() & AT_ONCE}
            await bot.retune(bot.settings.model_copy(update=at_once))
            for field in values.keys() - AT_ONCE:
                self.waiting[field] = values[field]
                self._before.setdefault(field, before[field])
            if not (reconnect or values.keys() - AT_ONCE):
                return
            if self._would_harm_a_bout():
                await self.later.start(self._restart_when_quiet())
            else:
                await self.later.stop()
                self.later.failure = None
                await self._restart()

    def _would_harm_a_bout(self) -> bool:
        """A bout whose chat is lost is stopped already, and the change may be what mends it."""
        rings = self._bot.rings.values() if self._bot.is_running else ()
        return any(ring.snapshot.is_live and not ring.chats.all_are_down for ring in rings)

    async def _restart_when_quiet(self) -> None:
        quiet_seconds = 0
        while True:
            await sleep(self._bot.clock, 1)
            async with self._turn:
                quiet_seconds = 0 if self._would_harm_a_bout() else quiet_seconds + 1
                if quiet_seconds > LAST_WORDS_SECONDS + self._bot.settings.stream_delay_seconds:
                    return await self._restart()

    async def _restart(self) -> None:
        try:
            await self._bot.restart(changed(self._bot.settings, self.waiting))
        except Problem as problem:
            self._save(self._before)
            raise Problem(f"{problem} The change was undone.") from None
        finally:
            self.waiting, self._before = {}, {}

    def _save(self, values: Mapping[str, str]) -> dict[str, str]:
        """Returns what the file held for each."""
        file = self._bot.settings.setup_file
        held = read_env_file(file)
        merged = held | {variable(field): text for field, text in values.items()}
        write_env_file(file, {name: text for name, text in merged.items() if text})
        return {field: held.get(variable(field), "") for field in values}
