"""Starting a season, and asking how it stands. Only the first changes anything."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ringside_bot.chat.text import fold
from ringside_bot.league.names import asked_about
from ringside_bot.league.orders import Refused
from ringside_bot.league.ring_names import require_sayable
from ringside_bot.league.turn import Turn
from ringside_bot.narration import night_calls, replies
from ringside_bot.narration.boards import BOARD_WORDS
from ringside_bot.narration.phrase import Wording, counted, joined
from ringside_bot.store import boards, bouts, ledger, standings
from ringside_bot.store.tables import Booking, Career, Fighter, Season, Standing

TOP_PLACES = 5
FORM_BOUTS = 5
FAVOURITE_BOUTS = 20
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
        if not self.which:
            turn.answer(_table(turn, turn.venue.season))
        elif fold(self.which) in standings.ALL_TIME:
            turn.answer(_table(turn, None))
        elif season := standings.season_named(turn.db, turn.venue.channel.id, self.which):
            turn.answer(_table(turn, season))
        elif board := _board_named(self.which):
            turn.answer(_board(turn, board))
        else:
            raise Refused(night_calls.which_board())


@dataclass(frozen=True)
class ShowRecord:
    name: str | None

    def carry_out(self, turn: Turn) -> None:
        season = turn.venue.season
        fighter, name = asked_about(turn, self.name)
        parts: list[Wording | None] = [replies.no_record(name=name, season=season.name)]
        if fighter and (standing := turn.db.get(Standing, (season.id, fighter.id))):
            parts[0] = replies.record(
                name=name,
                season=season.name,
                wins=counted(standing.wins, "win"),
                losses=counted(standing.losses, "loss", "losses"),
                draws=counted(standing.draws, "draw"),
                place=standings.place_of(turn.db, standing),
                points=counted(standing.points, "point"),
            )
        if fighter and (latest := bouts.results_of(turn.db, fighter, FAVOURITE_BOUTS)):
            rating, form = ledger.rating_of(turn.db.get(Career, fighter.id)), _form(fighter, latest)
            parts += [
                night_calls.form(rating=rating, form=form[:FORM_BOUTS]),
                _favourite(fighter, latest),
            ]
        turn.answer(joined(parts))


@dataclass(frozen=True)
class ShowVersus:
    one: str | None
    another: str

    def carry_out(self, turn: Turn) -> None:
        (one, name), (another, other_name) = (
            asked_about(turn, self.one),
            asked_about(turn, self.another),
        )
        met = bouts.meetings(turn.db, one, another) if one and another else ()
        if not (one and another and met):
            turn.answer(night_calls.never_met(one=name, another=other_name))
            return
        form = _form(one, met)
        summary = night_calls.versus(
            one=name,
            another=other_name,
            wins=form.count("W"),
            losses=form.count("L"),
            draws=counted(form.count("D"), "draw"),
            form=form[:FORM_BOUTS],
        )
        turn.answer(joined([summary, _favourite(one, met), _favourite(another, met)]))


@dataclass(frozen=True)
class ShowBelt:
    def carry_out(self, turn: Turn) -> None:
        lineage = standings.lineage(turn.db, turn.venue.channel.id)
        if not lineage:
            turn.answer(night_calls.belt_vacant())
            return
        holder, *past = lineage[:NAMED_IN_LISTS]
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


def _table(turn: Turn, season: Season | None) -> Wording:
    best = standings.table(turn.db, turn.venue.channel.id, season, TOP_PLACES)
    rows = [
        replies.top_row(
            place=place, name=s.fighter.name, wins=s.wins, losses=s.losses, draws=s.draws
        )
        for place, s in standings.placed(best)
    ]
    top = replies.top if rows else replies.no_standings
    return top(season=season.name if season else "All time", rows=joined(rows, ", "))


def _board(turn: Turn, board: str) -> Wording:
    title, figure = BOARD_WORDS[board]
    best = boards.read(turn.db, board, turn.venue.season, TOP_PLACES)
    rows = ", ".join(f"{line.fighter.name} {figure(line.figure, line.out_of)}" for line in best)
    return night_calls.board(title=title, rows=rows) if rows else night_calls.empty_board()


def _form(fighter: Fighter, results: Sequence[Booking]) -> str:
    return "".join(
        "D"
        if booking.winner == "draw"
        else "W"
        if booking.winner == booking.side_of(fighter)
        else "L"
        for booking in results
    )


def _favourite(fighter: Fighter, results: Sequence[Booking]) -> Wording | None:
    played = Counter(action for b in results for action in b.record["card"][b.side_of(fighter)])
    if not played:
        return None
    return night_calls.favourite(name=fighter.name, action=played.most_common(1)[0][0].title())
