"""Which of a ring's chats are working, and which have been told each prompt."""

import logging
from collections.abc import Awaitable, Callable, Mapping

from ringside_bot.chat.model import CONNECTING
from ringside_bot.triggers.deadlines import ChatLost, Restate
from ringside_bot.turn.config import ChannelConfig
from ringside_bot.turn.order import Request

log = logging.getLogger(__name__)


class Chats:
    def __init__(self, config: ChannelConfig, on_heard: Callable[[int], None]) -> None:
        self.troubles: dict[str, str | None] = dict.fromkeys(config.platforms, CONNECTING)
        """Why the bot can't hear or speak, by platform."""
        self.probes: dict[str, Callable[[], Awaitable[None]]] = {}
        """By platform. Each returns once its chat is known to be working, or known to be down."""
        self._key = config.key
        self._on_heard = on_heard
        self._awaited: Mapping[int, frozenset[str]] = {}
        self._told: dict[int, set[str]] = {}
        """The prompts that one chat has had, and another has yet to."""

    @property
    def all_are_down(self) -> bool:
        return all(self.troubles.values())

    def set_trouble(self, platform: str, trouble: str | None) -> Request | None:
        """Returns the request that stops the clocks, if any were running on that chat."""
        was, self.troubles[platform] = self.troubles[platform], trouble
        where = f"{self._key} ({platform})" if len(self.troubles) > 1 else self._key
        if trouble and trouble != was:
            whose = "Clocks" if self.all_are_down else "Its fighters' clocks"
            log.warning("%s: %s. %s are stopped.", where, trouble, whose)
        elif was and not trouble:
            log.info("%s: connected.", where)
        if not trouble or was in (trouble, CONNECTING):
            return None
        if self.all_are_down:
            return Restate(restarted=False)
        return None if was else ChatLost(platform)

    def hold_up(self, prompt: int) -> bool:
        """Whether someone who must answer it is in a chat that is down."""
        return any(self.troubles[platform] for platform in self._awaited.get(prompt, ()))

    def probes_for(self, prompt: int) -> list[Callable[[], Awaitable[None]]]:
        return [self.probes[one] for one in self._awaited.get(prompt, ()) if one in self.probes]

    def follow(self, awaited: Mapping[int, frozenset[str]]) -> None:
        """Take up which chats each open prompt now waits on. A fighter who answers needs none."""
        self._awaited = awaited
        for prompt in list(self._told):
            self._start_if_heard(prompt)

    def told(self, platform: str, prompt: int) -> None:
        self._told.setdefault(prompt, set()).add(platform)
        self._start_if_heard(prompt)

    def _start_if_heard(self, prompt: int) -> None:
        if self._told[prompt].issuperset(self._awaited.get(prompt, ())):
            del self._told[prompt]
            self._on_heard(prompt)
