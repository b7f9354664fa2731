"""A paste at the desk, and one in chat. Both are read alike, but only the desk can be asked."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from ringside_bot.commands.parsing.ffxiv import Language, Line, Roll, Tell, Unsound
from ringside_bot.commands.parsing.game_names import those_called
from ringside_bot.commands.pasting import overlap
from ringside_bot.commands.pasting.claims import (
    Claim,
    Sorted,
    names_of,
    nearly_named,
)
from ringside_bot.commands.pasting.overlap import Age
from ringside_bot.commands.pasting.playing import (
    awaited_in,
)
from ringside_bot.commands.pasting.reading import Reading, in_bout
from ringside_bot.league.bout.choosing import live_bout_meant
from ringside_bot.narration import dice_lines, fighting_lines, paste_lines
from ringside_bot.narration.phrase import Voice, Wording, counted, joined, listed
from ringside_bot.store.tables import Booking, Fighter
from ringside_bot.turn.pastes import Choice, PasteReport, Question
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn

MOST_CHOICES = 60
MOST_WARNINGS_IN_CHAT = 2

_UNSOUND = {
    Unsound.SPOKEN: paste_lines.spoken,
    Unsound.UNTIMED: paste_lines.untimed,
    Unsound.CUT: paste_lines.cut,
}


@dataclass(frozen=True)
class PasteAtTheDesk:
    lines: tuple[Line, ...]
    you: str | None = None
    """The name of the log's owner. Empty if they don't fight, and None until they are asked."""
    language: Language | None = None
    new: frozenset[int] | None = None
    """The places of the lines that the referee says are new."""
    after: int | None = None
    """The number of the report that `new` answers."""

    def carry_out(self, turn: Turn) -> None:
        live = list(turn.memory.live)
        fighters = {who: names_of(who) for booking in live for who in booking.fighters}
        you = next(iter(those_called(self.you, fighters)), None) if self.you else None
        reading = Reading(turn, live, self.lines, you, self.language)
        trail = turn.memory.trail
        if self.new is not None and self.after == trail.pastes:
            reading.settle(self.new)
        report = turn.effects.paste = PasteReport(trail.pastes)
        report.question = self._question(reading, fighters)
        if report.question:
            return
        reading.settle({claim.place for claim in reading.claims(Age.NEW)})
        reading.play(report)
        reading.remember()
        report.number = trail.pastes
        _explain(turn, reading, report, live)

    def _question(self, reading: Reading, fighters: Collection[Fighter]) -> Question | None:
        rolls = [c.what for c in reading.claims(Age.NEW, Age.UNSURE) if isinstance(c.what, Roll)]
        if not reading.language and any(roll.could_be_an_emote for roll in rolls):
            languages = (Choice(joined([name]), name) for name in get_args(Language))
            return Question("language", paste_lines.which_language(), tuple(languages))
        if self.you is None and reading.found.own_rolls and fighters:
            names = (Choice(joined([who.name]), who.name) for who in fighters)
            nobody = Choice(paste_lines.not_fighting(), "")
            return Question("you", paste_lines.who_is_you(), (*names, nobody))
        if unsure := reading.claims(Age.UNSURE):
            ask = paste_lines.after_a_restart if reading.is_forgotten else paste_lines.which_are_new
            return Question("new", ask(), _choices(unsure))
        return None


@dataclass(frozen=True)
class PasteInChat:
    """Its tells count only on Discord, where it is private. What is refused isn't remembered."""

    lines: tuple[Line, ...]
    bout: int | None = None
    unprompted: bool = False
    """Pasted with no command, so it may be mere talk."""
    all_new: bool = False

    def carry_out(self, turn: Turn) -> None:
        among = [live_bout_meant(turn, self.bout)] if self.bout else list(turn.memory.live)
        if not among:
            raise Refused(fighting_lines.no_bout(), quietly=True)
        is_private = turn.source.via is Via.DISCORD
        lines = self.lines if is_private else tuple(map(_unless_a_tell, self.lines))
        has_tells = any(isinstance(line.meaning, Tell) for line in lines)
        if not has_tells and all(turn.memory.bout_of(one).rules.dice != "table" for one in among):
            raise Refused(dice_lines.not_table(), quietly=self.unprompted)
        reading = Reading(turn, among, lines, turn.sender, None)
        if self.all_new:
            reading.settle(range(len(lines)))
        new = reading.claims(Age.NEW)
        if reading.claims(Age.UNSURE) or (reading.claims(Age.OLD) and not new):
            raise Refused(paste_lines.maybe_old())
        rolls = [claim for claim in new if isinstance(claim.what, Roll)]
        _require_pairs(rolls)
        report = PasteReport(0)
        reading.play(report, may_replace=len({(c.booking, c.side) for c in rolls}) == len(rolls))
        found = reading.found
        warnings = report.warnings + [
            paste_lines.run_together() if why is Unsound.SPOKEN else _UNSOUND[why]()
            for why in dict.fromkeys(found.unsound)
        ]
        warnings += [dice_lines.unclear_you()] if found.own_rolls else []
        warnings += (paste_lines.near_name(name=n) for n in nearly_named(found.bystanders, among))
        if not report.took:
            raise Refused(joined(warnings[:MOST_WARNINGS_IN_CHAT] or [_nobodys(found, among)]))
        reading.remember()
        if is_private:
            turn.reply(joined([*report.took, *warnings]))
        elif warnings:
            turn.reply(joined(warnings[:MOST_WARNINGS_IN_CHAT]))


def _unless_a_tell(line: Line) -> Line:
    return replace(line, meaning=None) if isinstance(line.meaning, Tell) else line


def _require_pairs(claims: Sequence[Claim]) -> None:
    """The referee picks the lines, so two by one fighter and none by the other is a slip."""
    rolled = Counter((claim.booking, claim.side) for claim in claims)
    for claim in claims:
        if rolled[claim.booking, claim.side] > 1 and not rolled[claim.booking, claim.side.other]:
            raise Refused(dice_lines.rolled_twice(name=claim.name))


def _nobodys(found: Sorted, among: Sequence[Booking]) -> Wording:
    if not found.bystanders:
        return paste_lines.nothing()
    if among[1:]:
        return dice_lines.unknown_roller()
    return dice_lines.unclear_roller(red=among[0].red.name, blue=among[0].blue.name)


def _explain(turn: Turn, reading: Reading, report: PasteReport, live: Sequence[Booking]) -> None:
    """Say what was passed over, and what each ring still awaits."""
    found, old = reading.found, reading.claims(Age.OLD)
    report.warnings += (_UNSOUND[why]() for why in dict.fromkeys(found.unsound))
    report.warnings += (paste_lines.near_name(name=n) for n in nearly_named(found.bystanders, live))
    if not (report.took or report.warnings or old):
        report.warnings.append(paste_lines.nothing() if live else paste_lines.no_bout())
    if old:
        report.passed.append(paste_lines.old(count=counted(len(old), "line")))
    if found.bystanders:
        report.passed.append(
            paste_lines.bystanders(count=counted(found.bystanders.total(), "roll"))
        )
    if found.own_rolls:
        report.passed.append(paste_lines.own_roll())
    report.awaited += _still_awaited(turn)
    unused = [claim for claim in old if overlap.trace_of(claim.line) not in turn.memory.trail.taken]
    if again := unused if report.took else unused or old:
        report.question = Question("again", paste_lines.count_again(), _choices(again))


def _still_awaited(turn: Turn) -> Iterator[Wording]:
    """Bouts that await the same share a line."""
    alike: dict[str, tuple[Wording, list[Booking]]] = {}
    for booking in turn.memory.live:
        if awaited := awaited_in(turn.memory.bout_of(booking), booking):
            alike.setdefault(awaited(Voice()), (awaited, []))[1].append(booking)
    for awaited, bookings in alike.values():
        if bookings[1:]:
            yield paste_lines.in_bouts(bouts=listed(str(b.id) for b in bookings), news=awaited)
        else:
            yield in_bout(bookings[0], awaited)


def _choices(claims: Sequence[Claim]) -> tuple[Choice, ...]:
    def label(claim: Claim) -> Wording:
        if isinstance(claim.what, Roll):
            return paste_lines.a_roll(time=claim.line.time, name=claim.name, die=claim.what.die)
        return paste_lines.a_tell(time=claim.line.time, name=claim.name)

    return tuple(Choice(label(claim), claim.place) for claim in claims[-MOST_CHOICES:])
