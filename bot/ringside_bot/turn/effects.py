"""What a turn leaves to be done once it is committed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ringside_bot.chat.model import Kind
from ringside_bot.narration.game_prompts import GamePrompt
from ringside_bot.narration.phrase import Wording
from ringside_bot.store import Session
from ringside_bot.turn.pastes import PasteReport

SlowAnswer: TypeAlias = Callable[[Session], Wording]
Afterword: TypeAlias = Callable[[Session], Wording | None]
About: TypeAlias = int | Literal["challenge", "sign-up", "royale", "recap"]
"""A bout's number, or another thing that a chat with cards shows whole, in place of its lines."""


@dataclass(frozen=True)
class Announcement:
    """A line for the whole channel. Most of its fields are those of `chat.model.Line`."""

    wording: Wording
    prompt: int | None = None
    topic: str | None = None
    news: Wording | None = None
    insist: bool = False
    bout: int | None = None
    """The bout whose fighters it prompts."""
    kind: Kind = Kind.CALL
    aside: bool = False
    shared: Wording | None = None
    names_a_pairing: bool = False
    """Who meets whom gives results away, so even an aside then waits for the video."""
    about: About | None = None


@dataclass(frozen=True)
class GameCall:
    """Words about a bout for the game's chat, which takes them in place of its announcements."""

    bout: int | None
    heading: Wording | None
    """None at the bell, which names both fighters itself."""
    news: Wording | None
    prompt: GamePrompt | None = None


@dataclass
class Effects:
    announcements: list[Announcement] = field(default_factory=list)
    game_calls: list[GameCall] = field(default_factory=list)
    replies: list[tuple[Wording, Kind]] = field(default_factory=list)
    for_discord: list[Wording] = field(default_factory=list)
    """Lines that would mean nothing to a ring's other chat."""
    slow_answer: SlowAnswer | None = None
    """An answer that may be slow to find, and so is looked for away from the ring."""
    afterwords: list[Afterword] = field(default_factory=list)
    """Lines that can't be worded until the orders that this one went ahead of have been counted."""
    recap: Wording | None = None
    """Set when the turn closes a night."""
    settled: list[int] = field(default_factory=list)
    """The bouts whose results it gave, changed or took back, or whose words it changed."""
    paste: PasteReport | None = None
    erased_a_name: bool = False
    spoils: bool = False
    """Whether chat is being told something that the video has yet to show."""
