"""What a referee does to a bout."""

import re
from dataclasses import dataclass
from datetime import timedelta

from ringside_bot.league import tales
from ringside_bot.league.bouts import make_move
from ringside_bot.league.names import (
    corner_named,
    find_anyone,
    require_anyone,
    require_corner,
    whole_name,
)
from ringside_bot.league.opening import clear_the_ring, require_free_ring, start_bout
from ringside_bot.league.orders import Refused, Request, Via
from ringside_bot.league.results import require_reopenable
from ringside_bot.league.timekeeping import set_deadline
from ringside_bot.league.turn import Turn
from ringside_bot.narration import calls, night_calls, odds_calls, replies
from ringside_bot.narration.phrase import duration, joined
from ringside_bot.store.tables import Fighter
from ringside_engine import moves
from ringside_engine.corners import Pair, Side, each_side
from ringside_engine.system import Cue

SAME_UNDO = timedelta(seconds=5)


@dataclass(frozen=True)
class StartBout:
    names: Pair[str]
    words: str
    for_title: bool = False

    def carry_out(self, turn: Turn) -> None:
        def fighter_for(side: Side) -> Fighter:
            if fighter := find_anyone(turn, names.of(side)):
                return fighter
            raise Refused(replies.nobody_for_corner(side=side))

        require_free_ring(turn)
        red, rest = whole_name(turn, self.names.red, f"{self.names.blue} {self.words}")
        if red == self.names.red:
            blue, rest = self.names.blue, self.words
        else:
            blue, _, rest = re.sub(r"(?i)^(vs?\.?|versus) ", "", rest).partition(" ")
        blue, words = whole_name(turn, blue, rest)
        names = Pair(red, blue)
        fighters = each_side(fighter_for)
        billed_as = night_calls.for_the_belt() if self.for_title else None
        booking = start_bout(turn, fighters, turn.rules_from(words), "referee", billed_as)
        booking.for_title = self.for_title
        turn.log("started the bout", booking)


@dataclass(frozen=True)
class ActFor:
    """A fighter's own command, given by a referee."""

    name: str
    request: Request
    what: str
    """For the log, which must not name a secret action."""
    open_chat_only: bool = False

    def carry_out(self, turn: Turn) -> None:
        if self.open_chat_only and turn.order.via is Via.WHISPER:
            raise Refused(replies.open_chat_only())
        booking = turn.venue.booking
        side = corner_named(booking, self.name) if booking else None
        fighter = booking.fighters.of(side) if booking and side else require_anyone(turn, self.name)
        if fighter.is_house:
            raise Refused(odds_calls.house_plays_itself())
        live = booking if booking and turn.venue.is_live and booking.side_of(fighter) else None
        if live and fighter is not turn.sender:
            turn.require_neutral(live)
        turn.acting_for = fighter
        try:
            self.request.carry_out(turn)
        except Refused as refusal:
            raise Refused(refusal.wording) from None  # This one was surely meant for us.
        turn.log(f"{self.what} for", live, fighter)


@dataclass(frozen=True)
class Pause:
    on: bool

    def carry_out(self, turn: Turn) -> None:
        booking = turn.live_booking()
        if turn.venue.bout.paused == self.on:
            raise Refused(replies.already_paused() if self.on else replies.not_paused())
        turn.log("paused" if self.on else "resumed", booking)
        make_move(turn, moves.Pause(self.on), None if self.on else calls.resumed(bout=booking.id))


@dataclass(frozen=True)
class Extend:
    seconds: int

    def carry_out(self, turn: Turn) -> None:
        booking = turn.live_booking()
        if booking.seconds is None:
            raise Refused(replies.no_clock())
        left = booking.seconds = booking.seconds + self.seconds
        if booking.deadline:
            set_deadline(booking, booking.deadline + timedelta(seconds=self.seconds))
            left = (booking.deadline - turn.now).total_seconds()
        turn.log(f"added {duration(self.seconds)}", booking)
        turn.announce(calls.extended(added=duration(self.seconds), left=duration(left)))


@dataclass(frozen=True)
class Disqualify:
    name: str

    def carry_out(self, turn: Turn) -> None:
        booking = turn.live_booking()
        side = require_corner(booking, self.name)
        turn.require_neutral(booking)
        turn.log("disqualified", booking, booking.fighters.of(side))
        make_move(turn, moves.Stop(moves.Reason.DQ, side))


@dataclass(frozen=True)
class Undo:
    def carry_out(self, turn: Turn) -> None:
        booking = turn.latest_booking()
        turn.require_neutral(booking)
        if booking.undone_at and abs(turn.now - booking.undone_at) < SAME_UNDO:
            raise Refused(replies.just_undone())
        if booking.night_id and booking.ended_at:
            require_reopenable(turn, booking)
        booking.undone_at = turn.now
        turn.log("undid", booking)
        make_move(turn, moves.Undo())


@dataclass(frozen=True)
class Call:
    """The referee's word, which ends any hold."""

    def carry_out(self, turn: Turn) -> None:
        booking = turn.live_booking()
        if not isinstance(turn.venue.bout.awaited, Cue):
            raise Refused(replies.nothing_held())
        turn.log("called play on", booking)
        make_move(turn, moves.MoveOn())


@dataclass(frozen=True)
class CallRounds:
    on: bool

    def carry_out(self, turn: Turn) -> None:
        turn.log(f"turned called rounds {'on' if self.on else 'off'}", turn.live_booking())
        news = calls.rounds_called() if self.on else calls.rounds_uncalled()
        make_move(turn, moves.CallRounds(self.on), news)


@dataclass(frozen=True)
class Replay:
    bout: int | None

    def carry_out(self, turn: Turn) -> None:
        clear_the_ring(turn)
        booking, channel = turn.booking_numbered(self.bout), turn.venue.channel
        if not booking.board.get("scenes"):
            raise Refused(replies.nothing_to_replay())
        channel.replay = {"bout": booking.id, "number": channel.revision}
        turn.log("replayed", booking)
        turn.reply(replies.replaying(bout=booking.id))


@dataclass(frozen=True)
class Smack:
    name: str

    def carry_out(self, turn: Turn) -> None:
        booking = turn.latest_booking()
        side = require_corner(booking, self.name)
        fighter, injury = booking.fighters.of(side), tales.latest(booking, side, "injury", "told")
        if not injury:
            raise Refused(replies.no_injury(name=fighter.name))
        injury.status = "smacked"
        tales.open_place(booking, injury.round, side, "injury", injury.tier)
        turn.log("smacked", booking, fighter)
        news = calls.smacked(name=fighter.name, tier=str(injury.tier).title())
        if turn.venue.is_live and turn.house.settings.pace:
            make_move(turn, moves.Retell(side, injury.tier), news)
        else:
            turn.announce(joined([news, calls.tell_again()]))
