"""The lines of a paste that a live bout may want, and whether it has had them already."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, partial

from ringside_bot.commands.parsing.ffxiv import Language, Line, Roll, Tell, Unsound
from ringside_bot.commands.parsing.game_names import squeezed, those_called
from ringside_bot.commands.parsing.tells import Named, move_in
from ringside_bot.commands.pasting.overlap import Age, is_before, latest_minute, trace_of
from ringside_bot.store.tables import Booking, Fighter
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Side

MOST_NAMES_COMPARED = 50
"""For misspellings, which are slow to find."""


@dataclass
class Claim:
    """A fighter's roll, or their tell that names a move."""

    place: int
    line: Line
    booking: Booking
    side: Side
    what: Roll | Named
    age: Age

    @property
    def name(self) -> str:
        return self.booking.fighters.of(self.side).name


@dataclass
class Sorted:
    claims: list[Claim] = field(default_factory=list)
    """Old ones too. The rest is about lines that aren't known to be old."""
    unsound: list[Unsound] = field(default_factory=list)
    bystanders: Counter[str] = field(default_factory=Counter)
    own_rolls: int = 0
    """By a "You" who is in no live bout."""
    moveless: list[tuple[Booking, Side]] = field(default_factory=list)
    """The senders of tells that name no move, which may be a slip such as "hevy"."""
    namesakes: set[tuple[str, ...]] = field(default_factory=set)


def language_shown(lines: Iterable[Line]) -> Language | None:
    """The log's language, by a line that only the game can have written."""
    rolls = (line.meaning for line in lines if isinstance(line.meaning, Roll))
    return next((r.language for r in rolls if r.language and not r.could_be_an_emote), None)


def names_of(fighter: Fighter) -> tuple[str, ...]:
    return (
        (fighter.name,)
        if fighter.is_guest
        else (fighter.name, fighter.chat_name, fighter.login_key)
    )


def sort_lines(
    turn: Turn,
    among: Sequence[Booking],
    aged: Iterable[tuple[Line, Age]],
    you: Fighter | None,
    language: Language | None,
) -> Sorted:
    corners = {b.fighters.of(side): (b, side) for b in among for side in Side}
    called = cache(partial(those_called, names={who: names_of(who) for who in corners}))
    found = Sorted()
    for place, (line, age) in enumerate(aged):
        said, is_news = line.meaning, age is not Age.OLD
        if (
            isinstance(said, Roll)
            and said.could_be_an_emote
            and language not in (None, said.language)
        ):
            said = Unsound.SPOKEN
        if not isinstance(said, Roll | Tell):
            found.unsound += [said] if said and is_news else []
            continue
        fits = called(said.who) if said.who else [who for who in corners if who is you]
        if len(fits) == 1:
            booking, side = corners[fits[0]]
            rules = turn.memory.bout_of(booking).rules
            if isinstance(said, Roll):
                found.claims.append(Claim(place, line, booking, side, said, age))
            elif named := move_in(said.words, rules.system.actions, rules.renamed):
                found.claims.append(Claim(place, line, booking, side, named, age))
            elif age is Age.NEW:
                found.moveless.append((booking, side))
        elif is_news and fits:
            found.namesakes.add(tuple(who.name for who in fits))
        elif is_news and isinstance(said, Roll):
            if said.who:
                found.bystanders[said.who] += 1
            else:
                found.own_rolls += 1
    return found


def nearly_named(bystanders: Iterable[str], among: Sequence[Booking]) -> list[str]:
    """The fighters whose names may have been entered with a slip."""
    names = {squeezed(who.name): who.name for booking in among for who in booking.fighters}
    compared = list(bystanders)[-MOST_NAMES_COMPARED:]
    near = (get_close_matches(squeezed(who), names, n=1, cutoff=0.85) for who in compared)
    return list(dict.fromkeys(names[match[0]] for match in near if match))


def judge_by_bout(turn: Turn, claims: Sequence[Claim]) -> None:
    """Settle the ages that depend on what each bout has had, pasted or not."""
    by_bout: dict[Booking, list[Claim]] = defaultdict(list)
    for claim in claims:
        by_bout[claim.booking].append(claim)
    last_old = max((claim.place for claim in claims if claim.age is Age.OLD), default=0)
    for booking, theirs in by_bout.items():
        _age_the_overtaken(turn, booking, theirs, last_old)
        _doubt_the_typed(turn, booking, [claim for claim in theirs if claim.age is not Age.OLD])


def _age_the_overtaken(
    turn: Turn, booking: Booking, claims: Sequence[Claim], last_old: int
) -> None:
    """A line that was never pasted is old all the same, if the bout has gone past it."""
    trail = turn.memory.trail
    floor = trail.played_to.get(booking.id, latest_minute(trail.traces))
    overtaken = False
    for claim in reversed(claims):
        if overtaken:
            claim.age = Age.OLD
        elif claim.age is Age.OLD:
            overtaken = trace_of(claim.line) in trail.taken
        elif is_before(claim.line.minute, floor) or (
            claim.line.minute == floor and claim.place < last_old
        ):
            claim.age = Age.UNSURE


def _doubt_the_typed(turn: Turn, booking: Booking, claims: Sequence[Claim]) -> None:
    """Rolls that a referee has typed in since the last paste may now come round as lines."""
    since = turn.memory.trail.throws.get(booking.id, 0)
    firsts = {c.side: c.what.die for c in reversed(claims) if isinstance(c.what, Roll)}
    typed = (throw.dice for throw in turn.memory.bout_of(booking).throws[since:] if throw.whole)
    if firsts and any(all(dice.of(side) == firsts[side] for side in firsts) for dice in typed):
        for claim in claims:
            claim.age = Age.UNSURE
