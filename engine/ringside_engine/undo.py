"""Taking back the last round, or an early ending."""

from dataclasses import replace

from ringside_engine.bout import CALL, UNDECLARED, Bout, Mark, Throw
from ringside_engine.corners import Pair
from ringside_engine.moves import Reason, Reopened, Undone
from ringside_engine.refusals import NothingToUndo
from ringside_engine.system import Event


def take_back(bout: Bout) -> tuple[Bout, tuple[Event, ...]]:
    if bout.overruled:
        *earlier, ending = bout.overruled
        return replace(bout, ending=ending, overruled=tuple(earlier)), (ending,)
    if bout.ending and bout.ending.reason is not Reason.DECISION:
        return _reopen(bout, bout.ending.reason), (Reopened(),)
    if _round_under_way(bout):
        red, blue = bout.declared
        actions = Pair(red, blue) if red and blue else bout.kept
        return _rewind(bout, bout.marks, actions), (Undone(len(bout.rounds) + 1),)
    if bout.rounds:
        return _rewind(bout, bout.marks[:-1], bout.rounds[-1].actions), (Undone(len(bout.rounds)),)
    if bout.rules.dice == "table" and len(bout.marks) > 1:
        return _rewind(bout, bout.marks[:-1], None), (Undone(0),)
    raise NothingToUndo("no round has been rolled")


def _round_under_way(bout: Bout) -> bool:
    """An entered roll may be a typo, so it counts. The bot's own opening roll doesn't."""
    if bout.rules.dice == "table":
        return any(not throw.discarded for throw in bout.throws[bout.marks[-1].throws :])
    return all(bout.declared) and bout.declared_at is None


def _rewind(bout: Bout, marks: tuple[Mark, ...], actions: Pair[str] | None) -> Bout:
    mark, table = marks[-1], bout.rules.dice == "table"
    return Bout(
        bout.rules,
        mark.position,
        marks,
        misses=bout.marks[-1].misses if table else mark.misses,
        rounds=bout.rounds[: mark.rounds],
        throws=_discard_from(mark.throws, bout.throws),
        kept=actions if table else None,
        holds=(CALL,) if bout.called and not table else (),
        called=bout.called,
        paused=bout.paused,
    )


def _reopen(bout: Bout, reason: Reason) -> Bout:
    if reason in (Reason.FORFEIT, Reason.NO_CONTEST):
        bout = replace(bout, declared=UNDECLARED, misses=bout.marks[-1].misses)
    # The ending revealed the seed, and with it the other half of a half-thrown pair.
    return replace(bout, ending=None, throws=_discard_from(bout.next_throw, bout.throws))


def _discard_from(number: int, throws: tuple[Throw, ...]) -> tuple[Throw, ...]:
    return throws[:number] + tuple(replace(throw, discarded=True) for throw in throws[number:])
