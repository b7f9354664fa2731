"""One paste, from its lines to the moves that they make."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from ringside_bot.commands.parsing.ffxiv import Language, Line
from ringside_bot.commands.pasting import overlap
from ringside_bot.commands.pasting.claims import (
    Claim,
    Sorted,
    judge_by_bout,
    language_shown,
    sort_lines,
)
from ringside_bot.commands.pasting.overlap import Age
from ringside_bot.commands.pasting.playing import (
    LOGGED_AS,
    Player,
    Unwanted,
    drop_answered_prompts,
    drop_idle_doubts,
)
from ringside_bot.narration import paste_lines
from ringside_bot.narration.phrase import Voice, Wording, joined, listed
from ringside_bot.store import rulings
from ringside_bot.store.tables import Booking, Fighter
from ringside_bot.turn.pastes import PasteReport, Trail
from ringside_bot.turn.turn import Turn

TRAIL_LASTS = timedelta(hours=5)
"""After so long without a paste, the same times on the clock will soon come round again."""
RULINGS_SEARCHED = 500


class Reading:
    """One paste, as the live bouts see it. Nothing changes until it is played."""

    def __init__(
        self,
        turn: Turn,
        among: Sequence[Booking],
        lines: Sequence[Line],
        you: Fighter | None,
        language: Language | None,
    ) -> None:
        trail = turn.memory.trail
        if trail.last_at and turn.now - trail.last_at > TRAIL_LASTS:
            trail = turn.memory.trail = Trail(pastes=trail.pastes)
        self._turn, self._among, self._lines, self._trail = turn, among, lines, trail
        self._taken: list[Claim] = []
        self._ages = overlap.ages_of(lines, trail)
        self._fresh = {place for place, age in enumerate(self._ages) if age is Age.NEW}
        self.is_forgotten = not trail.taken and _has_pasted_lately(turn)
        """Whether lines have counted that the trail knows nothing of, as after a restart."""
        if self.is_forgotten:
            self._ages = [Age.UNSURE if age is Age.NEW else age for age in self._ages]
        self.language = language_shown(lines) or language
        aged = zip(lines, self._ages, strict=True)
        self.found: Sorted = sort_lines(turn, among, aged, you, self.language)
        judge_by_bout(turn, self.found.claims)
        drop_idle_doubts(turn, self.found.claims)

    def claims(self, *ages: Age) -> list[Claim]:
        return [claim for claim in self.found.claims if claim.age in ages]

    def settle(self, new: Collection[int]) -> None:
        """Take a referee's word for which lines are new, of those that weren't known to be."""
        for claim in self.claims(Age.OLD, Age.UNSURE):
            claim.age = Age.NEW if claim.place in new else Age.OLD
            if claim.place in new and overlap.trace_of(claim.line) in self._trail.taken:
                self._ages[claim.place] = Age.NEW  # It has come twice, and so is remembered twice.
        start = min(new, default=len(self._lines))
        for place, age in enumerate(self._ages):
            if place in self._fresh or (age is Age.UNSURE and place >= start):
                self._ages[place] = Age.NEW

    def play(self, report: PasteReport, *, may_replace: bool = False) -> None:
        players = {booking: Player(self._turn, booking) for booking in self._among}
        warnings: list[Wording | None] = []
        for booking, side in self.found.moveless:
            players[booking].missed[side] = paste_lines.no_move(name=booking.fighters.of(side).name)
        for claim in self.claims(Age.NEW):
            try:
                players[claim.booking].take(claim, may_replace=may_replace)
                self._taken.append(claim)
            except Unwanted as unwanted:
                warnings.append(unwanted.why)
        for booking, player in players.items():
            try:
                player.finish()
            except Unwanted as unwanted:
                warnings.append(unwanted.why)
            warnings += player.ask_again()
            if player.took:
                report.took.append(in_bout(booking, joined(player.took)))
        drop_answered_prompts(self._turn)
        warnings += (
            paste_lines.short_name(who=listed(who)) for who in sorted(self.found.namesakes)
        )
        report.warnings += {why(Voice()): why for why in warnings if why}.values()

    def remember(self) -> None:
        trail, memory = self._trail, self._turn.memory
        began = overlap.latest_minute(trail.traces)
        if began is None:
            began = next((claim.line.minute for claim in self.claims(Age.NEW)), None)
        overlap.remember(trail, self._lines, self._ages)
        known = {bout: minute for bout, minute in trail.played_to.items() if minute is not None}
        trail.played_to = {b.id: known.get(b.id, began) for b in memory.live}
        for claim in self._taken:
            trail.taken.add(overlap.trace_of(claim.line))
            trail.played_to[claim.booking.id] = claim.line.minute
        trail.throws = {b.id: memory.bout_of(b).next_throw for b in memory.live}
        trail.pastes, trail.last_at = trail.pastes + 1, self._turn.now


def in_bout(booking: Booking, news: Wording) -> Wording:
    return paste_lines.in_bout(bout=booking.id, news=news)


def _has_pasted_lately(turn: Turn) -> bool:
    latest = rulings.latest(turn.db, turn.memory.channel.id, RULINGS_SEARCHED)
    return any(r.what.startswith(LOGGED_AS) and turn.now - r.at < TRAIL_LASTS for r in latest)
