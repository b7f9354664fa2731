"""Adding past results to a channel's league, once each."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from ringside_bot.chat.text import fold
from ringside_bot.league.ring_names import fault_in
from ringside_bot.narration.phrase import Voice
from ringside_bot.problem import Problem
from ringside_bot.records.sheet import PastResult
from ringside_bot.store import ledger, standings
from ringside_bot.store.fighters import Roster
from ringside_bot.store.tables import Booking, Season
from ringside_engine.corners import Pair, Side

FLUSH_EVERY = 2000


@dataclass
class Report:
    added: int = 0
    known: int = 0
    guests: list[str] = field(default_factory=list)


class Importer:
    """It commits nothing, so the caller decides whether the whole of it stands."""

    def __init__(self, db: Session, key: str, now: datetime) -> None:
        self._db, self._now = db, now
        self._channel, self._current = standings.open_channel(db, key, now)
        self._roster = Roster(db, self._channel.id, is_about=lambda login: None)
        self._fighters: dict[str, int] = {}
        self._seasons = {fold(s.name): s for s in standings.seasons(db, self._channel.id)}
        self._report = Report()
        self._occurrences: Counter[str] = Counter()
        self._imported: set[str] = set()
        self._refereed: Counter[object] = Counter()
        facts = (
            Booking.import_key,
            Booking.started_at,
            Booking.red_id,
            Booking.blue_id,
            Booking.winner,
        )
        for mark, at, red, blue, winner in db.execute(
            select(*facts).filter_by(channel_id=self._channel.id)
        ):
            self._imported.add(mark or "")
            self._refereed[_sameness(at.date(), Pair(red, blue), winner)] += 1

    def add_all(self, results: Iterable[PastResult]) -> Report:
        for result in results:
            try:
                self._add(result)
            except ValueError as error:
                raise Problem(f"Row {result.row}: {error}") from None
        ledger.rebuild(self._db, self._channel.id)
        return self._report

    def _add(self, result: PastResult) -> None:
        if result.day > (self._now + timedelta(days=1)).date():
            raise ValueError(f"{result.day} is in the future.")
        # Known by its mark even if its fighters have since been renamed, merged or erased.
        if (mark := self._mark(result)) in self._imported:
            self._count_as_known(result)
            return
        ids = Pair(*map(self._fighter_id, result.names))
        if ids.red == ids.blue:
            raise ValueError(f"{result.names.red} and {result.names.blue} are the same fighter.")
        if self._refereed[_sameness(result.day, ids, result.winner)] > 0:
            self._count_as_known(result)
            return
        at = min(datetime.combine(result.day, time(12), UTC), self._now)
        self._db.add(
            Booking(
                channel_id=self._channel.id,
                season_id=self._season(result.season, at).id,
                red_id=ids.red,
                blue_id=ids.blue,
                rules=result.rules,
                origin="import",
                import_key=mark,
                ranked=result.ranked,
                for_title=result.for_title,
                started_at=at,
                ended_at=at,
                winner=result.winner,
                record={
                    "card": {"rules": result.rules, "red": [], "blue": [], "dice": []},
                    "result": {"winner": None, "rounds": []},
                    "ending": {"reason": result.reason, "winner": result.winner},
                    "throws": [],
                },
            )
        )
        self._report.added += 1
        if self._report.added % FLUSH_EVERY == 0:
            self._db.flush()

    def _count_as_known(self, result: PastResult) -> None:
        self._report.known += 1
        red, blue = map(self._known_id, result.names)
        if red and blue:
            self._refereed[_sameness(result.day, Pair(red, blue), result.winner)] -= 1

    def _mark(self, result: PastResult) -> str:
        """Two like results on one day are a rematch, so each is numbered."""
        names = Pair(*map(fold, result.names))
        winner = names.of(result.winner) if isinstance(result.winner, Side) else result.winner
        facts = f"{result.day}|{'|'.join(sorted(names))}|{winner}"
        self._occurrences[facts] += 1
        return hashlib.sha256(f"{facts}|{self._occurrences[facts]}".encode()).hexdigest()[:32]

    def _known_id(self, name: str) -> int | None:
        if fold(name) not in self._fighters and (fighter := self._roster.by_any_name(name)):
            self._fighters[fold(name)] = fighter.id
        return self._fighters.get(fold(name))

    def _fighter_id(self, name: str) -> int:
        if known := self._known_id(name):
            return known
        _require_sayable(name)
        self._report.guests.append(name)
        return self._fighters.setdefault(fold(name), self._roster.enrol_guest(name).id)

    def _season(self, name: str, at: datetime) -> Season:
        if not name:
            return self._current
        if fold(name) not in self._seasons:
            _require_sayable(name)
            began = min(at, self._current.started_at - timedelta(seconds=1))  # So, not the current.
            self._db.add(season := Season(channel_id=self._channel.id, name=name, started_at=began))
            self._db.flush()
            self._seasons[fold(name)] = season
        return self._seasons[fold(name)]


def _sameness(day: date, ids: Pair[int], winner: str | None) -> object:
    return day, frozenset(ids), ids.of(Side(winner)) if winner in ("red", "blue") else winner


def _require_sayable(name: str) -> None:
    if fault := fault_in(name):
        raise ValueError(f"{name!r} won't do. {fault(Voice())}")
