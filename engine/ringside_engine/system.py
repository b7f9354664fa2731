"""What a rule system provides.

A system only turns both fighters' actions, and pairs of dice, into new positions. Secrecy, turn
taking, missed declarations, role-play holds and undo are the same for all, and live in `bout`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeAlias

from ringside_engine.corners import Pair, Side
from ringside_engine.refusals import Spent, UnknownAction, WrongDie

Verdict: TypeAlias = Side | Literal["draw"]


@dataclass(frozen=True)
class NeedActions:
    first: Side | None
    """Who declares first, in public. None means both at once, in secret."""


@dataclass(frozen=True)
class NeedDice:
    faces: int
    purpose: Literal["opening", "round", "damage"]
    attacker: Side | None = None


@dataclass(frozen=True)
class Event:
    """Something that happened in a bout."""

    def particulars(self) -> dict[str, Any]:
        """What `dataclasses.asdict` gives, without its slow copying of what can't change."""
        return {
            name: tuple(map(Event.particulars, value)) if _are_events(value) else value
            for name, value in vars(self).items()
        }


def _are_events(value: object) -> bool:
    return type(value) is tuple and bool(value) and isinstance(value[0], Event)


@dataclass(frozen=True)
class RollAgain(Event):
    """A roll that had to separate the fighters was tied."""

    die: int


@dataclass(frozen=True)
class Opening(Event):
    """The roll before round one gave someone Initiative."""

    dice: Pair[int]
    holder: Side


@dataclass(frozen=True)
class Cue(Event):
    """A moment that the bout holds for, so that people can play it out."""

    kind: Literal["injury", "miss", "finish", "call", "walkout", "bell"]
    teller: Side | None = None
    tier: str | None = None


@dataclass(frozen=True)
class Round(Event):
    """A complete round. A system extends this with its own particulars."""

    first: Side | None
    actions: Pair[str]
    dice: Pair[int]
    winner: Side | None
    score: Pair[int]

    def result(self) -> dict[str, Any]:
        """The round as it stands in a scorecard's result."""
        return {"first": self.first, "winner": self.winner or "tie", "score": list(self.score)}


class Position(Protocol):
    """An immutable, hashable moment of play."""

    def __hash__(self) -> int: ...

    @property
    def need(self) -> NeedActions | NeedDice | None:
        """What comes next; None once there is a verdict."""

    @property
    def verdict(self) -> Verdict | None: ...

    @property
    def score(self) -> Pair[int]: ...

    def uses_left(self, side: Side) -> Mapping[str, int | None]:
        """Every action, with None for one that never runs out."""

    def board(self) -> dict[str, Any]:
        """What else a scoreboard shows. It must not depend on actions still to be rolled."""

    def act(self, actions: Pair[str]) -> Step: ...

    def roll(self, dice: Pair[int]) -> Step: ...


Step: TypeAlias = tuple[Position, tuple[Event, ...]]


@dataclass(frozen=True)
class System:
    name: str
    title: str
    actions: tuple[str, ...]
    default_action: str
    declare_seconds: int
    start: Callable[[frozenset[str]], Position] = field(repr=False)
    options: tuple[tuple[str, ...], ...] = ()
    """Option words in groups; the words of one group exclude each other."""
    spellings: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Other ways to write its name or options, without spaces or hyphens."""
    told_actions: tuple[str, ...] = ()
    """Actions that a fighter describes in their own words."""


def legal_actions(position: Position, side: Side) -> tuple[str, ...]:
    return tuple(action for action, left in position.uses_left(side).items() if left != 0)


def check_action(position: Position, side: Side, action: str) -> None:
    choices = legal_actions(position, side)
    if action not in position.uses_left(side):
        raise UnknownAction(action, choices)
    if action not in choices:
        raise Spent(side, action, choices)


def check_die(side: Side, die: int, faces: int) -> None:
    if not 1 <= die <= faces:
        raise WrongDie(side, die, faces)
