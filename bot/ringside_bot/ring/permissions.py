"""Whether an order may be carried out at all."""

from datetime import datetime, timedelta

from cachetools import FIFOCache

from ringside_bot.chat.model import Role
from ringside_bot.commands.switches import spelling_without
from ringside_bot.narration import common_lines, help_lines
from ringside_bot.narration.phrase import Wording, duration
from ringside_bot.turn.config import ChannelConfig
from ringside_bot.turn.order import Access
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.source import Source, Via
from ringside_bot.turn.turn import Turn

REMEMBERED_VIEWERS = 10_000


class Permissions:
    def __init__(self, config: ChannelConfig) -> None:
        self._config = config
        self._free_at: FIFOCache[tuple[str, str | None], datetime] = FIFOCache(REMEMBERED_VIEWERS)
        self._uncommitted: dict[tuple[str, str | None], datetime] = {}

    @property
    def _cooldown(self) -> timedelta:
        return timedelta(seconds=self._config.settings.cooldown_seconds)

    def admit(self, turn: Turn, access: Access) -> None:
        """Let the order go ahead, or raise `Refused`."""
        source, in_play = turn.source, turn.memory.in_play
        if _is_turned_off(turn, access.word):
            raise Refused(help_lines.turned_off(), Code.NOT_ALLOWED, quietly=True)
        if turn.is_barred and not access.even_if_barred:
            raise Refused(common_lines.barred(), Code.NOT_ALLOWED, quietly=True)
        if turn.role < access.role:
            quietly = access.common_name and not turn.memory.is_live
            raise Refused(_who_may(source, access), Code.NOT_ALLOWED, quietly=quietly)
        if access.open_chat_only and source.via is Via.WHISPER:
            raise Refused(common_lines.open_chat_only(), Code.NOT_ALLOWED)
        if (
            source.prompt is not None
            and in_play
            and all(b.prompt != source.prompt for b in in_play)
        ):
            raise Refused(common_lines.moved_on(), Code.STALE)
        cooling = _person(turn), access.cooldown
        free_at = self._uncommitted.get(cooling) or self._free_at.get(cooling)
        if free_at and timedelta() < free_at - turn.now <= self._cooldown:
            wait = common_lines.cooling_down(time=duration((free_at - turn.now).total_seconds()))
            raise Refused(wait, Code.COOLING_DOWN, quietly=access.is_look_up)

    def charge(self, turn: Turn, access: Access, role: Role) -> None:
        """Start the cooldown, for an order that succeeded. A mistake costs none."""
        if self._cooldown and access.starts_cooldown and access.cooldown and role < Role.REFEREE:
            self._uncommitted[_person(turn), access.cooldown] = turn.now + self._cooldown

    def commit(self) -> None:
        self._free_at.update(self._uncommitted)
        self._uncommitted.clear()

    def roll_back(self) -> None:
        self._uncommitted.clear()


def _person(turn: Turn) -> str:
    """One account stands for both of a linked pair."""
    sender = turn.sender
    return sender.account if sender and sender.link else turn.source.chatter.account


def _is_turned_off(turn: Turn, word: str | None) -> bool:
    """Whether the host has turned this command word off.

    No other bot hears a whisper, so there any word will do for a command that is still on.
    """
    words_off = turn.memory.channel.words_off
    if not (word and word in words_off and turn.source.is_chatter):
        return False
    return turn.source.via is Via.CHAT or not spelling_without(words_off)[word]


def _who_may(source: Source, access: Access) -> Wording:
    if source.via is Via.WHISPER:
        if access.may_be_secret:
            return common_lines.no_badges_for_a_secret(name=source.chatter.login)
        return common_lines.no_badges_here()
    if access.role is Role.REFEREE:
        return common_lines.referees_only()
    return common_lines.moderators_only()
