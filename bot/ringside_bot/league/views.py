"""What the public may see. Each view names its keys one by one, so nothing slips through."""

from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from ringside_bot.chat.text import fold
from ringside_bot.league.night.pace import expected_end
from ringside_bot.league.night.view import card_of
from ringside_bot.league.venue import Venue
from ringside_bot.store import belt, standings
from ringside_bot.store.tables import Booking, Channel, Fighter, Night, Season
from ringside_bot.weekly import parse_weekly

TOP_IN_STATE = 10
SHOWN_TALES = ("open", "told", "smacked", "cleared")


def state_of(venue: Venue, prefix: str) -> dict[str, Any]:
    """Everything in /state.json but its revision."""
    channel, replay = venue.channel, venue.channel.replay
    history = venue.kept("history", lambda: _history(venue.db, channel.id, TOP_IN_STATE))
    table = {"season": venue.season.name, "rows": top_of_the_table(venue)}
    next_night = None
    if channel.schedule and channel.schedule_checked_at:
        next_night, _ = parse_weekly(channel.schedule)[0].next_after(channel.schedule_checked_at)
    replayed = venue.db.get_one(Booking, replay["bout"]) if replay else None
    return {
        "channel": channel.key,
        "prefix": prefix,
        "bout": venue.booking and bout_view(venue.booking),
        "night": venue.night and night_view(venue.night),
        "next_night": next_night and timestamp(next_night),
        "standings": table | history,
        "rerating": channel.rerate_from is not None,
        "replay": replayed and {"number": replay["number"], "bout": bout_view(replayed)},
    }


def standings_of(db: Session, key: str, season_name: str | None = None) -> dict[str, Any] | None:
    """The current season's, unless another or all time is named. None if there is no such."""
    channel_id = db.execute(select(Channel.id).filter_by(key=key)).scalar_one()
    seasons = standings.seasons(db, channel_id)
    season = standings.season_named(db, channel_id, season_name) if season_name else seasons[0]
    if not season and fold(season_name or "") not in standings.ALL_TIME:
        return None
    return {
        "season": season.name if season else "All time",
        "rows": standings.table(db, season or seasons[0], all_time=not season),
    } | _history(db, channel_id)


def top_of_the_table(venue: Venue) -> list[dict[str, Any]]:
    return venue.kept("table", lambda: standings.table(venue.db, venue.season, limit=TOP_IN_STATE))


def _history(db: Session, channel_id: int, limit: int | None = None) -> dict[str, Any]:
    return {
        "seasons": [season.name for season in standings.seasons(db, channel_id)],
        "belt": [
            {"name": reign.fighter.name, "bout": reign.bout_id, "defences": reign.defences}
            for reign in belt.lineage(db, channel_id, limit)
        ],
    }


def record_view(db: Session, bout_id: int) -> dict[str, Any] | None:
    """None until the bout is over, since the record gives the seed away."""
    booking = db.get(Booking, bout_id)
    if not booking or not booking.ended_at:
        return None
    return {
        "id": booking.id,
        "channel": db.get_one(Channel, booking.channel_id).key,
        "season": db.get_one(Season, booking.season_id).name,
        "red": fighter_view(booking.red),
        "blue": fighter_view(booking.blue),
        "started_at": timestamp(booking.started_at),
        "ended_at": timestamp(booking.ended_at),
        "origin": booking.origin,
        "ranked": booking.ranked,
        "for_title": booking.for_title,
        **booking.record,
        "seeds": booking.seeds,
        "picks": list(booking.picks),
        "analysis": booking.analysis or None,
        "tales": tales_of(booking),
    }


def fighter_view(fighter: Fighter) -> dict[str, Any]:
    portrait = fighter.portrait and f"/portraits/{fighter.portrait}"
    return {"id": fighter.id, "name": fighter.name, "guest": fighter.is_guest, "portrait": portrait}


def timestamp(moment: datetime) -> str:
    return f"{moment + timedelta(seconds=0.5):%Y-%m-%dT%H:%M:%SZ}"


def bout_view(booking: Booking) -> dict[str, Any]:
    board, ending = dict(booking.board), booking.record["ending"]
    waiting, paused = board.pop("waiting"), board.pop("paused")
    clock = {
        "deadline": booking.deadline and timestamp(booking.deadline),
        "seconds": booking.seconds,
    }
    return {
        "id": booking.id,
        "status": "over" if ending else "paused" if paused else "live",
        "rules": booking.rules,
        "ranked": booking.ranked,
        "for_title": booking.for_title,
        "red": fighter_view(booking.red),
        "blue": fighter_view(booking.blue),
        "rounds": booking.record["result"]["rounds"],
        "waiting": waiting and waiting | clock,
        "winner": booking.winner,
        "ending": ending,
        "prompt": booking.prompt,
        "seed_hash": booking.seeds[-1]["hash"] if booking.seeds else None,
        "ended_at": booking.ended_at and timestamp(booking.ended_at),
        "tape": booking.tape,
        "sparring": booking.origin == "spar",
        "picks": list(booking.picks),
        "analysis": booking.analysis or None,
        "board": board,
        "tales": tales_of(booking),
    }


def night_view(night: Night) -> dict[str, Any]:
    end = expected_end(night)
    return {
        "id": night.id,
        "status": night.status,
        "champion": night.champion and night.champion.name,
        "format": night.format,
        "rules": night.rules,
        "runs_itself": night.runs_itself,
        "entrants": [fighter_view(e.fighter) | {"seat": e.seat} for e in night.entrants],
        "ended_at": night.ended_at and timestamp(night.ended_at),
        "expected_end": end and timestamp(end),
        **card_of(night),
    }


def tales_of(booking: Booking) -> list[dict[str, Any]]:
    return [
        {
            "round": tale.round,
            "side": tale.side,
            "kind": tale.kind,
            "tier": tale.tier,
            "status": tale.status,
            "text": tale.text if tale.status == "told" else None,
        }
        for tale in booking.tales
        if tale.status in SHOWN_TALES
    ]
