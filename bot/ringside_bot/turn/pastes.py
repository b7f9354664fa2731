"""What is remembered of pasted game chat, and what a paste reports to the desk."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from ringside_bot.narration.phrase import Wording


class Trace(NamedTuple):
    """Enough of a line to know it again, without its words."""

    digest: int
    minute: int | None
    kind: Literal["roll", "tell", "talk"]


@dataclass
class Trail:
    """The lines that have been pasted, in order. It is never stored, since some were tells."""

    traces: list[Trace] = field(default_factory=list)
    taken: set[Trace] = field(default_factory=set)
    pastes: int = 0
    last_length: int = 0
    last_at: datetime | None = None
    played_to: dict[int, int | None] = field(default_factory=dict)
    """For each live bout, the minute before which no line can be meant for it."""
    throws: dict[int, int] = field(default_factory=dict)
    """For each live bout, how many pairs of dice it had after the last paste."""


class Choice(NamedTuple):
    label: Wording
    value: int | str


@dataclass(frozen=True)
class Question:
    about: Literal["you", "language", "new", "again"]
    """Only "again" may go unanswered. With any other, nothing has been taken yet."""
    wording: Wording
    choices: tuple[Choice, ...]


@dataclass
class PasteReport:
    """It holds no word of the paste."""

    number: int
    """How many pastes have been read. An answer gives it back, so that it can't act twice."""
    took: list[Wording] = field(default_factory=list)
    warnings: list[Wording] = field(default_factory=list)
    passed: list[Wording] = field(default_factory=list)
    awaited: list[Wording] = field(default_factory=list)
    question: Question | None = None
