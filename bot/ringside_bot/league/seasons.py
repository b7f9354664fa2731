"""Starting a season, and asking how it stands. Only the first changes anything."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy.orm import Session

from ringside_bot.chat.text import fold
from ringside_bot.league.orders import Refused
from ringside_bot.league.ring_names import require_sayable
from ringside_bot.league.turn import Turn
from ringside_bot.league.views import top_of_the_table
from ringside_bot.narration import night_calls, replies
from ringside_bot.narration.boards import BOARD_WORDS
from ringside_bot.narration.phrase import Wording, counted, joined
from ringside_bot.store import belt, boards, standings
from ringside_bot.store.tables import Season

TOP_PLACES = 5
NAMED_IN_LISTS = 8
_BOARD_NAMES = {board.removesuffix("s"): board for board in boards.BOARDS} | {"best play": "play"}


@dataclass(frozen=True)
class NewSeason:
    name: str

    def carry_out(self, turn: Turn) -> None:
        venue = turn.venue
        require_sayable(self.name)
        if is_reserved(self.name) or standings.season_named(turn.db, venue.channel.id, self.name):
            raise Refused(night_calls.season_taken())
        if venue.tonight and venue.tonight.started_at:
            raise Refused(night_calls.season_mid_night())
        venue.season = Season(channel_id=venue.channel.id, name=self.name, started_at=turn.now)
        turn.db.add(venue.season)
        turn.log("started a season")
        turn.announce(night_calls.new_season(name=self.name))


@dataclass(frozen=True)
class ShowSeasons:
    def carry_out(self, turn: Turn) -> None:
        current, *past = standings.seasons(turn.db, turn.venue.channel.id)
        names = ", ".join(season.name for season in past[:NAMED_IN_LISTS])
        turn.answer(
            (night_calls.seasons if past else night_calls.only_season)(
                name=current.name, past=names
            )
        )


@dataclass(frozen=True)
class ShowTop:
    which: str | None

    def carry_out(self, turn: Turn) -> None:
        current = turn.venue.season
        if not self.which:
            turn.answer(_table(current.name, top_of_the_table(turn.venue)))
        elif fold(self.which) in standings.ALL_TIME:
            turn.answer(
                _table(
                    "All time", standings.table(turn.db, current, all_time=True, limit=TOP_PLACES)
                )
            )
        elif season := standings.season_named(turn.db, current.channel_id, self.which):
            turn.answer(_table(season.name, standings.table(turn.db, season, limit=TOP_PLACES)))
        elif board := _board_named(self.which):
            turn.research = partial(_board, board, current.id)
        else:
            raise Refused(night_calls.which_board())


@dataclass(frozen=True)
class ShowBelt:
    def carry_out(self, turn: Turn) -> None:
        lineage = belt.lineage(turn.db, turn.venue.channel.id, NAMED_IN_LISTS)
        if not lineage:
            turn.answer(night_calls.belt_vacant())
            return
        holder, *past = lineage
        held = night_calls.belt(
            name=holder.fighter.name, defences=counted(holder.defences, "defence")
        )
        names = ", ".join(f"{r.fighter.name} ({counted(r.defences, 'defence')})" for r in past)
        turn.answer(joined([held, night_calls.belt_before(names=names) if past else None]))


def is_reserved(name: str) -> bool:
    """Whether `!top` would take it for something other than a season."""
    return fold(name) in standings.ALL_TIME or _board_named(name) is not None


def _board_named(name: str) -> str | None:
    return _BOARD_NAMES.get(fold(name).removesuffix("s"))


def _table(title: str, best: list[dict[str, Any]]) -> Wording:
    rows = [replies.top_row(**row) for row in best[:TOP_PLACES]]
    return (replies.top if rows else replies.no_standings)(season=title, rows=joined(rows, ", "))


def _board(board: str, season_id: int, db: Session) -> Wording:
    title, figure = BOARD_WORDS[board]
    best = boards.read(db, board, db.get_one(Season, season_id), TOP_PLACES)
    rows = ", ".join(f"{line.fighter.name} {figure(line.figure, line.out_of)}" for line in best)
    return night_calls.board(title=title, rows=rows) if rows else night_calls.empty_board()
