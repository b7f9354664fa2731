"""The season's table, which is always recounted from results and never adjusted."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from sqlalchemy import func, select, tuple_
from sqlalchemy.orm import Session

from ringside_bot.store.tables import Booking, Fighter, Season, Standing

WIN_POINTS = 3
DRAW_POINTS = 1


def current_season(db: Session, channel_id: int) -> Season | None:
    return db.scalar(
        select(Season).filter_by(channel_id=channel_id).order_by(Season.id.desc()).limit(1)
    )


def recount(db: Session, season_id: int, fighter: Fighter) -> None:
    bouts = select(Booking.winner, Booking.red_id).where(
        Booking.season_id == season_id,
        (Booking.red_id == fighter.id) | (Booking.blue_id == fighter.id),
        Booking.winner.is_not(None),
    )
    results = Counter(
        winner if winner == "draw" else (winner == "red") == (red_id == fighter.id)
        for winner, red_id in db.execute(bouts)
    )
    standing = db.get(Standing, (season_id, fighter.id))
    if not results:
        if standing:
            db.delete(standing)
        return
    standing = standing or Standing(season_id=season_id, fighter_id=fighter.id)
    standing.wins, standing.losses, standing.draws = results[True], results[False], results["draw"]
    standing.points = WIN_POINTS * standing.wins + DRAW_POINTS * standing.draws
    db.add(standing)


def table(db: Session, season_id: int, limit: int | None = None) -> Sequence[Standing]:
    """Best first: by points, then wins, then fewest losses."""
    order = (Standing.points.desc(), Standing.wins.desc(), Standing.losses, Standing.fighter_id)
    return db.scalars(
        select(Standing).filter_by(season_id=season_id).order_by(*order).limit(limit)
    ).all()


def placed(best_first: Iterable[Standing]) -> Iterator[tuple[int, Standing]]:
    """Fighters who are level on everything share a place."""
    places: dict[tuple[int, int, int], int] = {}
    for number, row in enumerate(best_first, 1):
        yield places.setdefault((row.points, row.wins, row.losses), number), row


def place_of(db: Session, standing: Standing) -> int:
    ahead = tuple_(Standing.points, Standing.wins, -Standing.losses) > (
        standing.points,
        standing.wins,
        -standing.losses,
    )
    count = select(func.count()).where(Standing.season_id == standing.season_id, ahead)
    return db.execute(count).scalar_one() + 1
