"""What the columns hold where SQL's own types say too little. Each word and key is stored."""

from datetime import UTC, datetime
from typing import Literal, NotRequired, TypeAlias, final

from sqlalchemy import JSON, DateTime, Dialect, TypeDecorator
from typing_extensions import TypedDict

from ringside_engine.brackets.model import Format
from ringside_engine.corners import SideName
from ringside_engine.system import Winner

Origin: TypeAlias = Literal["challenge", "referee", "night", "spar", "report", "import"]
NightStatus: TypeAlias = Literal["open", "running", "over"]
RoyaleStage: TypeAlias = Literal["sign-up", "moves", "results", "final"]
Closing: TypeAlias = Literal["time", "overtime", "referee"]
"""Only a last bout fits the time limit; the limit has passed; or a referee has ended the night."""
TaleStatus: TypeAlias = Literal["open", "waiting", "told", "smacked", "cleared", "undone"]
"""Words that are waiting have yet to pass a referee, and only referees may see them."""
PredictionStatus: TypeAlias = Literal["due", "open", "locked", "refunded", "dropped"] | SideName
"""A side has been paid. One that was dropped was never made."""
NightVerdict: TypeAlias = Winner | Literal["no-contest", "void", "live"]
"""What a bout means to its night."""
Tagged: TypeAlias = dict[str, object]
"""A move or an event: its `type`, and its fields."""


class Tape(TypedDict):
    """The fighters' tallies at the opening bell. A record is wins, losses and draws."""

    records: list[list[int]]
    ratings: list[int]
    head_to_head: list[int]
    belt: list[bool]
    streaks: NotRequired[list[int]]
    debuts: NotRequired[list[bool]]
    """Whether each had yet to fight a whole bout under such rules."""


class Showing(TypedDict):
    bout: int
    number: int


class StoredTerms(TypedDict):
    format: Format
    words: str
    shuffled: bool
    runs_itself: bool
    rings: NotRequired[int]
    solo_finals: NotRequired[bool]
    hearts: NotRequired[int]
    minutes: NotRequired[int | None]
    places: NotRequired[int | None]
    brisk: NotRequired[bool]


class StoredCorner(TypedDict):
    uses: list[int | None]
    advantage: int
    margin_earned: bool


@final
class Arrival(TypedDict):
    joined: int


@final
class Withdrawal(TypedDict):
    withdrew: int


@final
class NightBout(TypedDict):
    bout: int
    pairing: str
    seats: list[int]
    verdict: NightVerdict
    reseated: NotRequired[bool]
    """It was void when one of its seats was swapped."""


StoredHappening: TypeAlias = Arrival | Withdrawal | NightBout


class UtcDateTime(TypeDecorator[datetime]):
    """A time that is stored as UTC, since SQLite drops its offset."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class OptionalJson(TypeDecorator[object]):
    """A JSON object or None, which is stored as `{}`."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: object, dialect: Dialect) -> object:
        return value or {}

    def process_result_value(self, value: object, dialect: Dialect) -> object:
        return None if value == {} else value
