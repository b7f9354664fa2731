"""The leaderboards beside the standings. Each is read from the bouts, so none needs repair."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Select, case, func, literal, select, union_all
from sqlalchemy.orm import Session, selectinload

from ringside_bot.store import ratings
from ringside_bot.store.bouts import COUNTS
from ringside_bot.store.tables import (
    Booking,
    Career,
    Contender,
    Fighter,
    Night,
    Pick,
    Reign,
    RoyaleNight,
    RoyalePick,
    Season,
)
from ringside_engine.corners import Side

PICK_POINTS = 10
UNDERDOG_POINTS = 20
ROYALE_PICK_POINTS = PICK_POINTS + UNDERDOG_POINTS
ROUNDS_TO_QUALIFY = 10


class Placing(NamedTuple):
    fighter: Fighter
    figure: float
    out_of: int | None = None


Query: TypeAlias = Select[*tuple[Any, ...]]
QueryMaker: TypeAlias = Callable[[Season], Query]
"""Best first. Some are of all time, and take only the channel from the season."""


def read(db: Session, name: str, season: Season, limit: int) -> list[Placing]:
    best = QUERIES[name](season).order_by(Fighter.id).limit(limit)
    # Joined on as usual, a link's columns would be missing from the grouping.
    return [Placing(*row) for row in db.execute(best.options(selectinload(Fighter.link)))]


def pick_points(right: Any, wrong: Any) -> Any:
    """What each right pick earns, from numbers or from columns."""
    return PICK_POINTS + UNDERDOG_POINTS * wrong // (right + wrong)


def _rating(season: Season) -> Query:
    rated = select(Fighter, Career.mu * ratings.SCALE).join(Career)
    return rated.where(Career.channel_id == season.channel_id).order_by(Career.mu.desc())


def _streaks(season: Season) -> Query:
    runs = select(Fighter, Career.best_streak).join(Career).where(Career.best_streak > 0)
    return runs.where(Career.channel_id == season.channel_id).order_by(Career.best_streak.desc())


def _most(table: type[Reign | Night]) -> QueryMaker:
    def query(season: Season) -> Query:
        won = select(Fighter, func.count()).join(table).where(table.channel_id == season.channel_id)
        return won.group_by(Fighter.id).order_by(func.count().desc())

    return query


def _play(season: Season) -> Query:
    """The chance given away in a round. A lucky few rounds rank below any real sample."""
    corners = union_all(
        *(
            select(
                fighter_id.label("fighter_id"),
                Booking.analysis[side, "choices"].as_float().label("choices"),
                Booking.analysis[side, "decisions"].as_integer().label("rounds"),
            ).where(*_counting(season))
            for side, fighter_id in ((Side.RED, Booking.red_id), (Side.BLUE, Booking.blue_id))
        )
    ).subquery()
    rounds = func.sum(corners.c.rounds)
    given_away = func.abs(func.sum(corners.c.choices)) / rounds
    played = select(Fighter, given_away, rounds).join(corners, corners.c.fighter_id == Fighter.id)
    ranked = played.group_by(Fighter.id).having(rounds > 0)
    return ranked.order_by(rounds < ROUNDS_TO_QUALIFY, given_away, rounds.desc())


def _comebacks(season: Season) -> Query:
    winner_id = case((Booking.winner == Side.RED, Booking.red_id), else_=Booking.blue_id)
    low = func.min(Booking.analysis["low"].as_float())
    won = select(Fighter, low).select_from(Booking).join(Fighter, Fighter.id == winner_id)
    still_theirs = Booking.analysis["winner"].as_string() == Booking.winner
    best = won.where(*_counting(season), still_theirs).group_by(Fighter.id)
    return best.having(low < 0.5).order_by(low)


def _picks(season: Season) -> Query:
    red, blue = Booking.red_picks, Booking.blue_picks
    earned = case((Pick.side == Side.RED, pick_points(red, blue)), else_=pick_points(blue, red))
    in_bouts = select(Pick.fighter_id, earned.label("points")).join(Booking)
    in_royales = select(RoyalePick.fighter_id, literal(ROYALE_PICK_POINTS)).join(Night)
    right = union_all(
        in_bouts.where(*_counting(season), ~Booking.reported, Pick.side == Booking.winner),
        in_royales.join(RoyaleNight).where(
            RoyaleNight.season_id == season.id, RoyalePick.backed_id == Night.champion_id
        ),
    ).subquery()
    points = func.sum(right.c.points)
    paid = select(Fighter, points).join(right, right.c.fighter_id == Fighter.id)
    return paid.group_by(Fighter.id).order_by(points.desc())


def _royales(season: Season) -> Query:
    """Royales won, and then waves survived, in all time."""
    won = func.count(case((Night.champion_id == Fighter.id, Night.id)).distinct())
    survived = func.sum(func.coalesce(Contender.out_in - 1, RoyaleNight.waves))
    played = select(Fighter, won, survived).select_from(Contender).join(Fighter)
    finished = (
        played.join(Night, Night.id == Contender.night_id)
        .join(RoyaleNight)
        .where(Night.channel_id == season.channel_id, Night.ended_at.is_not(None))
    )
    ranked = finished.group_by(Fighter.id).having(won + survived > 0)
    return ranked.order_by(won.desc(), survived.desc())


def _counting(season: Season) -> tuple[Any, ...]:
    return Booking.season_id == season.id, *COUNTS


QUERIES: dict[str, QueryMaker] = {
    "rating": _rating,
    "streaks": _streaks,
    "titles": _most(Reign),
    "nights": _most(Night),
    "royales": _royales,
    "play": _play,
    "comebacks": _comebacks,
    "picks": _picks,
}
