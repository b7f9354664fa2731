"""Whose chats a prompt must reach before its clock may run."""

from collections.abc import Iterable

from ringside_bot.store.tables import Booking, Challenge, Fighter, Prompted, RoyaleNight
from ringside_bot.turn.memory import ChannelMemory


def chats_awaited(memory: ChannelMemory, subject: Prompted) -> frozenset[str]:
    """The platforms of those who must answer. With none, as for a guest, any chat will do."""
    if not memory.platforms[1:]:
        return frozenset(memory.platforms)
    awaited: set[str] = set()
    for fighter in _asked(memory, subject):
        if fighter.platform and fighter.platform in memory.platforms:
            awaited.add(fighter.platform)
        if len(awaited) == len(memory.platforms):
            break
    return frozenset(awaited)


def _asked(memory: ChannelMemory, subject: Prompted) -> Iterable[Fighter]:
    match subject:
        case Booking(ended_at=None):
            waiting = subject.refereed_board["waiting"]
            sides = waiting["sides"] if waiting else []
            return [f for f in subject.fighters if not sides or subject.side_of(f) in sides]
        case Challenge(target=Fighter() as target):
            return [target]
        case RoyaleNight() if lineup := memory.in_waves:
            return lineup.standing
    return []
