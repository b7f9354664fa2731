"""Everything that is derived from results: standings, careers, ratings and the belt.

A new result is added by `post`. Any correction calls `rebuild`. Both use the same `_Books`.
"""

from collections import defaultdict
from dataclasses import asdict, fields
from typing import Any

from openskill.models import PlackettLuce
from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from ringside_bot.store.tables import (
    Booking,
    Career,
    Fighter,
    Rating,
    Reign,
    Season,
    Standing,
    Tallied,
)
from ringside_engine.corners import Pair, Side
from ringside_engine.standings import Tally

_MODEL = PlackettLuce()
RATING_SCALE = 40
"""Ratings are shown as openskill's mu times this, so that everyone starts at 1000."""


def rating_of(rated: Career | Rating | None) -> int:
    return round(RATING_SCALE * (rated.mu if rated else _MODEL.mu))


def title_holder(db: Session, channel_id: int) -> Reign | None:
    reigns = select(Reign).filter_by(channel_id=channel_id)
    return db.scalar(reigns.order_by(Reign.number.desc()).limit(1))


def post(db: Session, booking: Booking) -> None:
    """Add a result that is later than every other."""
    if not booking.ranked or not booking.winner:
        return
    books, ids = _Books(booking.channel_id), Pair(booking.red_id, booking.blue_id)
    for fighter_id in ids:
        if standing := db.get(Standing, (booking.season_id, fighter_id)):
            books.standings[booking.season_id, fighter_id] = _tally(standing)
        if career := db.get(Career, fighter_id):
            books.careers[fighter_id] = _tally(career)
            books.ratings[fighter_id] = (career.mu, career.sigma)
    if booking.for_title and (reign := title_holder(db, booking.channel_id)):
        books.reigns.append({c.key: getattr(reign, c.key) for c in Reign.__table__.columns})
    books.add(booking.id, booking.season_id, ids, booking.winner, booking.for_title)
    for table, rows in books.rows().items():
        for row in rows:
            db.merge(table(**row))


def rebuild(db: Session, channel_id: int) -> None:
    books = _Books(channel_id)
    facts = (Booking.id, Booking.season_id, Booking.red_id, Booking.blue_id, Booking.for_title)
    counting = select(*facts, Booking.winner).where(
        Booking.channel_id == channel_id, Booking.ranked
    )
    for bout_id, season_id, red, blue, for_title, winner in db.execute(
        counting.order_by(Booking.started_at, Booking.id)
    ):
        if winner:
            books.add(bout_id, season_id, Pair(red, blue), winner, for_title)
    seasons = select(Season.id).filter_by(channel_id=channel_id)
    db.execute(delete(Standing).where(Standing.season_id.in_(seasons)))
    fighters = select(Fighter.id).filter_by(channel_id=channel_id)
    db.execute(delete(Rating).where(Rating.fighter_id.in_(fighters)))
    db.execute(delete(Career).filter_by(channel_id=channel_id))
    db.execute(delete(Reign).filter_by(channel_id=channel_id))
    for table, rows in books.rows().items():
        if rows:
            db.execute(insert(table), rows)


class _Books:
    def __init__(self, channel_id: int) -> None:
        self._channel_id = channel_id
        self.standings: dict[tuple[int, int], Tally] = defaultdict(Tally)
        self.careers: dict[int, Tally] = defaultdict(Tally)
        self.ratings: dict[int, tuple[float, float]] = {}
        self.history: list[dict[str, float]] = []
        self.reigns: list[dict[str, int]] = []

    def add(
        self, bout_id: int, season_id: int, ids: Pair[int], winner: str, for_title: bool
    ) -> None:
        winner_id = None if winner == "draw" else ids.of(Side(winner))
        for fighter_id in ids:
            won = None if winner_id is None else winner_id == fighter_id
            self.standings[season_id, fighter_id] = self.standings[season_id, fighter_id].after(won)
            self.careers[fighter_id] = self.careers[fighter_id].after(won)
        teams = [[_MODEL.rating(*self.ratings.get(fighter_id, ()))] for fighter_id in ids]
        rated = _MODEL.rate(teams, ranks=[1 if id_ == winner_id else 2 for id_ in ids])
        for fighter_id, [rating] in zip(ids, rated, strict=True):
            self.ratings[fighter_id] = (rating.mu, rating.sigma)
            self.history.append({"fighter_id": fighter_id, "bout_id": bout_id, "mu": rating.mu})
        if for_title:
            self._contest_belt(bout_id, ids, winner_id)

    def _contest_belt(self, bout_id: int, ids: Pair[int], winner_id: int | None) -> None:
        reign = self.reigns[-1] if self.reigns else None
        if reign and reign["fighter_id"] in ids and winner_id in (None, reign["fighter_id"]):
            reign["defences"] += 1
        elif winner_id:
            number = reign["number"] + 1 if reign else 1
            won = {"number": number, "fighter_id": winner_id, "bout_id": bout_id, "defences": 0}
            self.reigns.append({"channel_id": self._channel_id} | won)

    def rows(self) -> dict[type[Standing | Career | Rating | Reign], list[dict[str, Any]]]:
        return {
            Standing: [
                _columns(tally, season_id=season_id, fighter_id=fighter_id)
                for (season_id, fighter_id), tally in self.standings.items()
            ],
            Career: [
                _columns(
                    self.careers[id_],
                    channel_id=self._channel_id,
                    fighter_id=id_,
                    mu=mu,
                    sigma=sigma,
                )
                for id_, (mu, sigma) in self.ratings.items()
            ],
            Rating: self.history,
            Reign: self.reigns,
        }


def _tally(row: Tallied) -> Tally:
    return Tally(*(getattr(row, field.name) for field in fields(Tally)))


def _columns(tally: Tally, **others: float) -> dict[str, Any]:
    return asdict(tally) | {"points": tally.points} | others
