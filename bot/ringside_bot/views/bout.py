"""A bout as the public sees it: live on the overlay, and then as its record."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ringside_bot.league.bout.roleplay_text import tells_a_move
from ringside_bot.narration import places
from ringside_bot.store import Session, nights
from ringside_bot.store.column_types import Origin, Tape
from ringside_bot.store.tables import Booking, Channel, Season
from ringside_bot.views.common import FighterView, Timestamp, fighter_view, timestamp
from ringside_bot.views.shows import ShowsView, shows_view
from ringside_engine.board import Board, Scoreboard, Waiting, scoreboard_in
from ringside_engine.corners import SideName
from ringside_engine.moves import EndingJson
from ringside_engine.odds.analysis import AnalysisJson
from ringside_engine.old_boards import up_to_date
from ringside_engine.record import Record, Seed
from ringside_engine.system import RoundResult, Winner


class TaleView(TypedDict):
    """A fighter's own words. Show them as text, never as HTML."""

    round: int
    side: SideName
    kind: str
    tier: str | None
    status: Literal["open", "told", "smacked", "cleared"]
    text: str | None


class WaitingView(Waiting):
    """Who is awaited. The deadline is null until chat has been told, and when no clock runs."""

    deadline: Timestamp | None
    seconds: float | None


class BoutView(TypedDict):
    """A bout as the overlay shows it. Pairs are [red, blue]."""

    id: int
    status: Literal["live", "paused", "over"]
    rules: str
    ranked: bool
    for_title: bool
    reported: bool
    place: str | None
    red: FighterView
    blue: FighterView
    rounds: list[RoundResult]
    waiting: WaitingView | None
    winner: Winner | None
    ending: EndingJson | None
    prompt: int
    seed_hash: str | None
    ended_at: Timestamp | None
    tape: Tape
    sparring: bool
    picks: list[int]
    analysis: AnalysisJson | None
    shows: ShowsView
    board: Scoreboard
    tales: list[TaleView]


class RecordView(Record):
    """A finished bout. An imported result has an empty card, and no throws or seeds."""

    id: int
    channel: str
    season: str
    red: FighterView
    blue: FighterView
    started_at: Timestamp
    ended_at: Timestamp
    origin: Origin
    ranked: bool
    for_title: bool
    reported: NotRequired[bool]
    seeds: list[Seed]
    picks: list[int]
    analysis: AnalysisJson | None
    tales: list[TaleView]


def bout_view(booking: Booking) -> BoutView:
    """What is public of a bout that the bot refereed. An imported result has nothing to show."""
    board, ending = board_to_show(booking), booking.record["ending"]
    assert booking.tape
    return {
        "id": booking.id,
        "status": "over" if ending else "paused" if board["paused"] else "live",
        "rules": booking.rules,
        "ranked": booking.ranked,
        "for_title": booking.for_title,
        "reported": booking.reported,
        "place": place_in_its_night(booking),
        "red": fighter_view(booking.red),
        "blue": fighter_view(booking.blue),
        "rounds": booking.record["result"]["rounds"],
        "waiting": _with_clock(board["waiting"], booking) if board["waiting"] else None,
        "winner": booking.winner,
        "ending": ending,
        "prompt": booking.prompt,
        "seed_hash": booking.seeds[-1]["hash"] if booking.seeds else None,
        "ended_at": timestamp(booking.ended_at) if booking.ended_at else None,
        "tape": booking.tape,
        "sparring": booking.origin == "spar",
        "picks": list(booking.picks),
        "analysis": booking.analysis,
        "shows": shows_view(booking),
        "board": scoreboard_in(board),
        "tales": tales_of(booking),
    }


def record_view(db: Session, bout_id: int) -> RecordView | None:
    """The bout's record, or None until it is over, since the record gives the seed away."""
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
        "reported": booking.reported,
        **booking.record,
        "seeds": booking.seeds,
        "picks": list(booking.picks),
        "analysis": booking.analysis,
        "tales": tales_of(booking),
    }


def board_to_show(booking: Booking) -> Board:
    return up_to_date(booking.refereed_board, booking.record["card"])


def place_in_its_night(booking: Booking) -> str | None:
    night = nights.night_of(booking)
    pairing = nights.pairing_of(night, booking) if night else None
    if not (night and pairing):
        return None
    if pairing == nights.DECIDER:
        return places.DECIDER
    return places.place_of(night.format, night.size, pairing)


def tales_of(booking: Booking) -> list[TaleView]:
    """Words that wait for a referee show as if they had not been written."""
    return [
        {
            "round": tale.round,
            "side": tale.side,
            "kind": tale.kind,
            "tier": tale.tier,
            "status": "open" if tale.status == "waiting" else tale.status,
            "text": tale.text if tale.status == "told" else None,
        }
        for tale in booking.tales
        if tale.status != "undone" and not (tale.status == "waiting" and tells_a_move(tale))
    ]


def _with_clock(waiting: Waiting, booking: Booking) -> WaitingView:
    deadline = timestamp(booking.deadline) if booking.deadline else None
    return {**waiting, "deadline": deadline, "seconds": booking.seconds}
