"""Roughhousing, with its No Referee and Stamina options.

Roughhousing is by The Rough Landing, derived from Fate Accelerated by Evil Hat Productions, and
licensed CC BY-SA 3.0 US. The rulings followed here are listed in docs/rules.md.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ringside_engine.corners import Pair, Side, each_side, higher
from ringside_engine.system import (
    NeedActions,
    NeedDice,
    Opening,
    RollAgain,
    Round,
    Step,
    System,
    Verdict,
)

MODIFIERS = {"signature": 3, "heavy": 2, "light": 1, "rally": 0}
USES = {"signature": 1, "heavy": 2, "light": None, "rally": 1}
ADVANTAGE = 2
ADVANTAGE_MARGIN = 3
WINS_NEEDED = 3
FULL_STAMINA = 10


@dataclass(frozen=True)
class Exchange(Round):
    totals: Pair[int]
    bonus: Pair[int]
    """The Advantage that went into these totals."""
    advantage: Pair[int]
    """The Advantage carried into the next roll."""
    damage: Pair[int] | None
    """With Stamina, how much each lost."""

    def result(self) -> dict[str, Any]:
        return super().result() | {"totals": list(self.totals), "advantage": list(self.advantage)}


@dataclass(frozen=True)
class Corner:
    uses: tuple[int | None, ...] = tuple(USES.values())
    advantage: int = 0
    margin_earned: bool = False

    def after(self, action: str, margin: int) -> Corner:
        earns_margin = margin >= ADVANTAGE_MARGIN and not self.margin_earned
        return Corner(
            uses=tuple(
                left - 1 if name == action and left else left
                for name, left in zip(USES, self.uses, strict=True)
            ),
            advantage=ADVANTAGE * ((action == "rally") + earns_margin),
            margin_earned=self.margin_earned or earns_margin,
        )


@dataclass(frozen=True)
class Roughhousing:
    options: frozenset[str]
    score: Pair[int]
    corners: Pair[Corner] = Pair(Corner(), Corner())  # noqa: RUF009 - immutable
    initiative: Side | None = None
    actions: Pair[str] | None = None
    sudden_death: bool = False
    verdict: Verdict | None = None

    @property
    def need(self) -> NeedActions | NeedDice | None:
        if self.verdict:
            return None
        if self._needs_opening:
            return NeedDice(6, "opening")
        if self.actions is None:
            return NeedActions(self._first)
        return NeedDice(10 if self._stamina else 6, "round")

    def uses_left(self, side: Side) -> dict[str, int | None]:
        return dict(zip(USES, self.corners.of(side).uses, strict=True))

    def board(self) -> dict[str, Any]:
        return {
            "scoring": "stamina" if self._stamina else "wins",
            "target": FULL_STAMINA if self._stamina else WINS_NEEDED,
            "advantage": [corner.advantage for corner in self.corners],
            "initiative": self.initiative,
            "sudden_death": self.sudden_death,
        }

    def act(self, actions: Pair[str]) -> Step:
        # Uses are spent at the roll, or the board would give a secret choice away.
        return replace(self, actions=actions), ()

    def roll(self, dice: Pair[int]) -> Step:
        return self._open(dice) if self.actions is None else self._exchange(self.actions, dice)

    @property
    def _stamina(self) -> bool:
        return "stamina" in self.options

    @property
    def _holder_speaks_first(self) -> bool:
        return "noref-first" in self.options

    @property
    def _needs_opening(self) -> bool:
        return self.initiative is None and ("noref" in self.options or self._holder_speaks_first)

    @property
    def _first(self) -> Side | None:
        if self.initiative is None:
            return None
        return self.initiative if self._holder_speaks_first else self.initiative.other

    def _open(self, dice: Pair[int]) -> Step:
        high = higher(dice)
        if high is None:
            return self, (RollAgain(dice.red),)
        holder = high.other if self._holder_speaks_first else high
        return replace(self, initiative=holder), (Opening(dice, holder),)

    def _exchange(self, actions: Pair[str], dice: Pair[int]) -> Step:
        bonus = each_side(lambda side: self.corners.of(side).advantage)
        totals = each_side(lambda s: dice.of(s) + MODIFIERS[actions.of(s)] + bonus.of(s))
        margin = each_side(lambda side: totals.of(side) - totals.of(side.other))
        winner = higher(totals) or self.initiative

        def scored(side: Side) -> int:
            """Round wins or damage. A tie that nobody takes scores for both."""
            if winner is side.other:
                return 0
            return (margin.of(side) or MODIFIERS[actions.of(side)]) if self._stamina else 1

        if self._stamina:
            score = each_side(lambda side: max(0, self.score.of(side) - scored(side.other)))
            damage = each_side(lambda side: self.score.of(side) - score.of(side))
        else:
            score = each_side(lambda side: self.score.of(side) + scored(side))
            damage = None
        corners = each_side(lambda s: self.corners.of(s).after(actions.of(s), margin.of(s)))
        exchange = Exchange(
            first=self._first,
            actions=actions,
            dice=dice,
            winner=winner,
            score=score,
            totals=totals,
            bonus=bonus,
            advantage=each_side(lambda side: corners.of(side).advantage),
            damage=damage,
        )
        initiative = winner if self.initiative else None
        after = replace(self, score=score, corners=corners, initiative=initiative, actions=None)
        return after._judged(winner), (exchange,)

    def _judged(self, round_winner: Side | None) -> Roughhousing:
        if self.sudden_death:
            return replace(self, verdict=round_winner)
        match [side for side in Side if self._has_done_enough(side)]:
            case []:
                return self
            case [winner]:
                return replace(self, verdict=winner)
            case _ if "draws" in self.options:
                return replace(self, verdict="draw")
            case _:
                return replace(self, sudden_death=True)

    def _has_done_enough(self, side: Side) -> bool:
        if self._stamina:
            return self.score.of(side.other) == 0
        return self.score.of(side) >= WINS_NEEDED


def start(options: frozenset[str]) -> Roughhousing:
    score = FULL_STAMINA if "stamina" in options else 0
    return Roughhousing(options, Pair(score, score))


SYSTEM = System(
    name="roughhousing",
    title="Roughhousing",
    actions=tuple(MODIFIERS),
    default_action="light",
    declare_seconds=45,
    start=start,
    options=(("stamina",), ("noref", "noref-first"), ("draws",)),
    spellings={
        "roughhouse": "roughhousing",
        "rh": "roughhousing",
        "hp": "stamina",
        "noreferee": "noref",
        "norefereefirst": "noref-first",
        "draw": "draws",
    },
)
