"""Single and double elimination."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from typing import Literal, TypeAlias

from ringside_engine.brackets.model import (
    Bracket,
    Happening,
    Joined,
    Pairing,
    State,
    attendance,
    bouts_by_pairing,
)
from ringside_engine.corners import Pair


class Open(Enum):
    NOBODY = "nobody will come"
    UNDECIDED = "somebody will come"


Slot: TypeAlias = int | Open
Stage: TypeAlias = Literal["winners", "losers", "final", "reset"]


def single(size: int, happenings: Sequence[Happening]) -> Bracket:
    return _with_vacancy(size, happenings, lives=1)


def double(size: int, happenings: Sequence[Happening]) -> Bracket:
    return _with_vacancy(size, happenings, lives=2)


def seeding(size: int) -> list[int]:
    """First-round order for the next power of two. The last seats, the byes, meet the first."""
    order = [0]
    while len(order) < size:
        order = [seat for top in order for seat in (top, 2 * len(order) - 1 - top)]
    return order


def _with_vacancy(size: int, happenings: Sequence[Happening], lives: int) -> Bracket:
    """A bye can be taken unless a bout has been fought that relied on it."""
    bracket = _Tree(size, happenings).grow(lives)
    taken, _ = attendance(size, happenings)
    byes = [] if bracket.finished else sorted(set(seeding(size)) - taken)
    vacancies = (
        seat for seat in byes if not _Tree(size, [*happenings, Joined(seat)]).grow(lives).stranded
    )
    return replace(bracket, vacancy=next(vacancies, None))


class _Tree:
    def __init__(self, size: int, happenings: Sequence[Happening]) -> None:
        taken, self._present = attendance(size, happenings)
        self._first: list[Slot] = [seat if seat in taken else Open.NOBODY for seat in seeding(size)]
        self._unplaced = bouts_by_pairing(happenings)
        self._pairings: list[Pairing] = []
        self._rounds = {"winners": 0, "losers": 0, "final": 0, "reset": 0}

    def grow(self, lives: int) -> Bracket:
        champion = self._single() if lives == 1 else self._double()
        unsettled = [p for p in self._pairings if p.state in ("waiting", "ready", "live")]
        seated = (seat for pairing in unsettled for seat in pairing.seats)
        return Bracket(
            pairings=tuple(self._pairings),
            alive=tuple(sorted(self._present.intersection(seated))),
            leader=champion if isinstance(champion, int) else None,
            finished=not unsettled,
            stranded=tuple(self._unplaced.values()),
            bouts_left=len(unsettled),
        )

    def _single(self) -> Slot:
        unbeaten = self._first
        while len(unbeaten) > 1:
            stage: Stage = "final" if len(unbeaten) == 2 else "winners"
            unbeaten, _ = self._round(stage, unbeaten[::2], unbeaten[1::2])
        return unbeaten[0]

    def _double(self) -> Slot:
        unbeaten, beaten_once = self._round("winners", self._first[::2], self._first[1::2])
        while len(unbeaten) > 1:
            beaten_once, _ = self._round("losers", beaten_once[::2], beaten_once[1::2])
            unbeaten, dropping = self._round("winners", unbeaten[::2], unbeaten[1::2])
            if self._rounds["winners"] % 2 == 0:
                dropping.reverse()  # Crossing over puts rematches off.
            beaten_once, _ = self._round("losers", dropping, beaten_once)
        [winner], [loser] = self._round("final", unbeaten, beaten_once)
        if self._pairings[-1].state == "fought" and loser == unbeaten[0]:
            [winner], _ = self._round("reset", unbeaten, beaten_once)
        return winner

    def _round(
        self, stage: Stage, reds: list[Slot], blues: list[Slot]
    ) -> tuple[list[Slot], list[Slot]]:
        """Returns its winners and its losers."""
        self._rounds[stage] += 1
        number = self._rounds[stage]
        outcomes = [
            self._meet(
                Pairing(f"{stage}-{number}-{n}", stage, number, Pair(None, None), "waiting"), slots
            )
            for n, slots in enumerate(map(Pair, reds, blues), 1)
        ]
        return [winner for winner, _ in outcomes], [loser for _, loser in outcomes]

    def _meet(self, pairing: Pairing, slots: Pair[Slot]) -> tuple[Slot, Slot]:
        seats = Pair(*(slot if isinstance(slot, int) else None for slot in slots))
        pairing = replace(pairing, seats=seats)
        coming = [slot for slot in slots if slot is Open.UNDECIDED or slot in self._present]
        outcome: tuple[Slot, Slot] = (Open.UNDECIDED, Open.UNDECIDED)
        bout = self._unplaced.get(pairing.key)
        if bout and bout.seats == seats:
            del self._unplaced[pairing.key]
            state: State = "live" if bout.verdict == "live" else "fought"
            pairing = replace(pairing, state=state, winner=bout.winner, bout=bout.bout)
            if bout.winner is not None:
                outcome = (bout.winner, sum(bout.seats) - bout.winner)
            elif state == "fought":
                outcome = (Open.NOBODY, Open.NOBODY)
        elif len(coming) < 2:
            outcome = (coming[0] if coming else Open.NOBODY, Open.NOBODY)
            through = outcome[0] if isinstance(outcome[0], int) else None
            pairing = replace(pairing, state="walkover", winner=through)
        elif Open.UNDECIDED not in coming:
            pairing = replace(pairing, state="ready")
        self._pairings.append(pairing)
        return outcome
