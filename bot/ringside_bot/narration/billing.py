"""A bout's fighters, as chat names them and as they stood at the bell."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ringside_bot.narration.phrase import listed
from ringside_engine.corners import Pair, Side


@dataclass(frozen=True)
class Billing:
    bout: int
    names: Pair[str]
    mentions: Pair[str]
    """How to get each fighter's attention."""
    handles: Pair[str]
    """The same in as few letters as will do, without a ring name."""
    guests: frozenset[Side]
    debuts: frozenset[Side]
    """Those who have yet to fight a whole bout under these rules."""

    def calling(self, sides: Collection[Side]) -> str:
        handles = [self.handles.of(side) for side in sides]
        are_mentions = all(handle.startswith("@") for handle in handles)
        return " ".join(handles) if are_mentions else listed(handles)

    def naming(self, sides: Iterable[Side]) -> str:
        return listed(self.names.of(side) for side in sides)
