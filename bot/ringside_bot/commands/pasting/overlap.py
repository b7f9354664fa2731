"""Telling a paste's new lines from those that an earlier paste had.

The game's times are only to the minute, and a d6 often repeats, so a line alone proves little.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from math import prod

from ringside_bot.commands.parsing.ffxiv import MINUTES_ON_THE_CLOCK, Line, Roll, Tell
from ringside_bot.turn.pastes import Trace, Trail

LINES_REMEMBERED = 10_000
SURE = 1000
"""Lines are taken for old ones when the odds against their matching by chance reach this."""
ODDS_OF_TALK = 200
ODDS_OF_A_TELL = 2
MOST_LINES_WEIGHED = 20


class Age(Enum):
    NEW = auto()
    OLD = auto()
    UNSURE = auto()


def trace_of(line: Line) -> Trace:
    if isinstance(line.meaning, Roll):
        return Trace(hash(line.text), line.minute, "roll")
    return Trace(hash(line.text), line.minute, "tell" if isinstance(line.meaning, Tell) else "talk")


def is_before(minute: int | None, other: int | None) -> bool:
    """Whether it is up to six hours earlier, so that midnight is no matter."""
    if minute is None or other is None:
        return False
    return 0 < (other - minute) % MINUTES_ON_THE_CLOCK < MINUTES_ON_THE_CLOCK // 2


def latest_minute(traces: Sequence[Trace]) -> int | None:
    latest = None
    for trace in traces:
        if latest is None or is_before(latest, trace.minute):
            latest = trace.minute
    return latest


def ages_of(lines: Sequence[Line], trail: Trail) -> list[Age]:
    if not (lines and trail.traces):
        return [Age.NEW] * len(lines)
    if lines[-1].minute is None or trail.traces[-1].minute is None:
        return _by_neighbours(lines, trail)
    ages = _by_times(lines, trail.traces)
    if all(age is Age.NEW for age in ages):  # Another referee's log may keep another time.
        end, odds = _overlap(lines, trail.traces)
        return _split(len(lines), end if odds >= SURE**2 else 0, Age.UNSURE)
    return ages


def remember(trail: Trail, lines: Sequence[Line], ages: Sequence[Age]) -> None:
    fresh = [line for line, age in zip(lines, ages, strict=True) if age is Age.NEW]
    trail.traces = [*trail.traces, *map(trace_of, fresh)][-LINES_REMEMBERED:]
    trail.taken &= set(trail.traces)
    trail.last_length = len(lines)


def _by_times(lines: Sequence[Line], earlier: Sequence[Trace]) -> list[Age]:
    """A line is old if its minute has had that line as often before."""
    unmatched = Counter(earlier)
    ages = []
    for trace in map(trace_of, lines):
        unmatched[trace] -= 1
        ages.append(Age.OLD if unmatched[trace] >= 0 else Age.NEW)
    minute = latest_minute(earlier)
    if any(is_before(line.minute, minute) for line in lines):
        return ages
    # It starts within the minute in which the last one ended, so a line may have come twice.
    places = [at for at, line in enumerate(lines) if line.minute == minute and _is_play(line)]
    then = [trace for trace in earlier if trace.minute == minute and trace.kind != "talk"]
    if not (places and then):
        return ages
    verdicts = _within_a_minute([lines[at] for at in places], then)
    old = [at for at, verdict in zip(places, verdicts, strict=True) if verdict is Age.OLD]
    if old and Age.NEW in ages[old[0] : old[-1]]:  # The same lines, but with other talk between.
        verdicts = [Age.UNSURE if verdict is Age.OLD else verdict for verdict in verdicts]
    around = map(trace_of, lines[max(0, places[0] - 1) : places[0] + 2])
    with_talk = {pair for pair in pairwise(around) if "talk" in (pair[0].kind, pair[1].kind)}
    has_its_neighbour = not with_talk.isdisjoint(pairwise(earlier))
    for at, verdict in zip(places, verdicts, strict=True):
        if verdict is not Age.UNSURE or not has_its_neighbour:
            ages[at] = verdict
    return ages


def _within_a_minute(lines: Sequence[Line], then: Sequence[Trace]) -> list[Age]:
    """For a paste's rolls and tells, against those that the same minute has had."""
    now = [trace_of(line) for line in lines]
    lengths = _matches_to_the_end(now, then)
    if end := max(at for at, length in enumerate(lengths) if length == at):
        first = lines[0].meaning
        is_sure = end > 1 or (isinstance(first, Roll) and len(first.numbers) >= SURE)
        return _split(len(now), end, Age.OLD if is_sure else Age.UNSURE)
    if len(then) in lengths:  # It may reach further back than the last one did.
        return _split(len(now), lengths.index(len(then)), Age.UNSURE)
    is_part = len(now) in _matches_to_the_end(then, now)
    other_tab = {trace.kind for trace in now} != {trace.kind for trace in then}
    seen = set(then) if is_part or other_tab or then[-1] in now else set()
    return [Age.UNSURE if trace in seen else Age.NEW for trace in now]


def _by_neighbours(lines: Sequence[Line], trail: Trail) -> list[Age]:
    """With no times, old lines are those up to the place where the trail's end comes again."""
    end, odds = _overlap(lines, trail.traces)
    if odds >= SURE:
        return _split(len(lines), end, Age.OLD)
    # It may all come from further back.
    end = max(end, *_beside_known_talk(lines, trail.traces), 0)
    last = {trace.digest for trace in trail.traces[-trail.last_length :]}
    if all(hash(line.text) in last for line in lines if _is_play(line)):
        end = len(lines)
    return _split(len(lines), end, Age.UNSURE)


def _overlap(lines: Sequence[Line], earlier: Sequence[Trace]) -> tuple[int, int]:
    """Where in the paste the earlier lines seem to end, and the odds against that being chance.

    Only rolls and tells are lined up, since a selection may cut talk short or a tab leave it out.
    """
    places = [at for at, line in enumerate(lines) if _is_play(line)]
    then = [at for at, trace in enumerate(earlier) if trace.kind != "talk"]
    lengths = _matches_to_the_end(
        [hash(lines[at].text) for at in places], [earlier[at].digest for at in then]
    )
    length = max(lengths)
    if not length:
        return 0, 1
    count = len(lengths) - 1 - lengths[::-1].index(length)
    matched = places[count - length : count]
    end = matched[-1] + 1
    odds = prod(_odds_against(lines[at]) for at in matched[-MOST_LINES_WEIGHED:])
    if any(matched[0] < at <= end + 1 for at in _beside_known_talk(lines, earlier)):
        odds *= ODDS_OF_TALK
    among_them = {trace.digest for trace in earlier[then[-length] : then[-1] + 1]}
    has_other_talk = any(hash(line.text) not in among_them for line in lines[matched[0] : end])
    if has_other_talk or lengths.count(length) > 1:
        return end, 1
    # A short match that comes after new lines is no more than dice coming up again.
    return (end, odds) if length in (count, len(then)) or odds >= SURE else (0, 1)


def _beside_known_talk(lines: Sequence[Line], earlier: Sequence[Trace]) -> list[int]:
    """The end of each pair of lines that came together before, one being talk said only once."""
    said = Counter(trace.digest for trace in earlier if trace.kind == "talk")
    known = set(pairwise(trace.digest for trace in earlier))
    pairs = enumerate(pairwise(hash(line.text) for line in lines), 2)
    return [end for end, pair in pairs if pair in known and 1 in (said[pair[0]], said[pair[1]])]


def _odds_against(line: Line) -> int:
    return len(line.meaning.numbers) if isinstance(line.meaning, Roll) else ODDS_OF_A_TELL


def _matches_to_the_end(items: Sequence[object], tail: Sequence[object]) -> list[int]:
    """For each n, how many of `items[:n]`'s last items are also `tail`'s last.

    It is the Z algorithm, run backwards, and so takes linear time.
    """
    both = [*reversed(tail), object(), *reversed(items)]
    lengths, left, right = [0] * (len(both) + 1), 0, 0
    for at in range(1, len(both)):
        length = min(right - at, lengths[at - left]) if at < right else 0
        while at + length < len(both) and both[length] == both[at + length]:
            length += 1
        lengths[at] = length
        if at + length > right:
            left, right = at, at + length
    return lengths[: len(tail) : -1]


def _is_play(line: Line) -> bool:
    return isinstance(line.meaning, Roll | Tell)


def _split(count: int, end: int, before: Age) -> list[Age]:
    return [before] * end + [Age.NEW] * (count - end)
