"""How much an account may say, and how much it has said."""

from collections import deque
from dataclasses import dataclass
from itertools import chain, count


@dataclass(frozen=True)
class Allowance:
    """The limits on speaking in one place."""

    lines: int | None = None
    """The most that the account may have sent, anywhere, within `seconds`. None: no limit."""
    seconds: float = 0
    spare: int = 0
    """Lines other than calls go only while fewer than this were sent, leaving calls the rest."""
    gap: float = 0
    """The least time between two lines here."""
    repeats: bool = True
    """Whether the same text may be sent twice within `seconds`."""


class Budget:
    """When each of an account's latest lines was sent."""

    def __init__(self) -> None:
        self._sent: deque[tuple[float, str, str]] = deque(maxlen=256)

    def spend(self, now: float, place: str, text: str) -> None:
        self._sent.append((now, place, text))

    def free_at(self, place: str, allowance: Allowance, *, for_call: bool) -> float:
        """The earliest time at which a line may go."""
        at = 0.0
        if allowance.gap:
            here = (when for when, where, _ in reversed(self._sent) if where == place)
            at = next(here, -allowance.gap) + allowance.gap
        if allowance.lines is not None:
            limit = allowance.lines if for_call else allowance.spare
            if len(self._sent) >= limit:
                at = max(at, self._sent[-limit][0] + allowance.seconds)
        return at

    def is_ample(self, now: float, allowance: Allowance, lines: int) -> bool:
        """Whether this many could go one after another, without touching the reserve."""
        if allowance.gap:
            return False
        return (
            allowance.lines is None or len(self._since(now, allowance)) + lines <= allowance.spare
        )

    def unrepeated(self, now: float, place: str, allowance: Allowance, text: str) -> str:
        """The text, with a count added if it would be refused as a repeat."""
        said = () if allowance.repeats else self._since(now, allowance)
        forms = chain([text], (f"{text} ({times})" for times in count(2)))
        return next(form for form in forms if (place, form) not in said)

    def _since(self, now: float, allowance: Allowance) -> list[tuple[str, str]]:
        return [(place, text) for at, place, text in self._sent if at > now - allowance.seconds]
