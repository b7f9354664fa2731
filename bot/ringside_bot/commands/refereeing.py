"""What a referee does to a bout."""

from dataclasses import dataclass
from datetime import timedelta

from ringside_bot.base.text import fold
from ringside_bot.chat.model import Role
from ringside_bot.commands.parsing.arguments import (
    DURATION,
    SWITCHES,
    Arguments,
    Misused,
    bout_number,
)
from ringside_bot.commands.parsing.registry import COMMANDS, COMMON, REFEREE, Command, command
from ringside_bot.commands.parsing.which_bout import take_bout, which_bout
from ringside_bot.league.bout import roleplay_text
from ringside_bot.league.bout.choosing import (
    Which,
    bout_meant,
    corner_meant,
    live_bout_meant,
    require_corner_meant,
)
from ringside_bot.league.bout.overruling import undo_ending
from ringside_bot.league.bout.playing import make_move
from ringside_bot.league.bout.prompting import set_deadline
from ringside_bot.league.bout.settling import require_reopenable
from ringside_bot.league.bout.starting import (
    require_empty_ring,
    stop_sparring,
)
from ringside_bot.league.people.names import (
    find_anyone,
    require_anyone,
)
from ringside_bot.league.people.two_chats import is_shared
from ringside_bot.league.queue.booking import start_or_queue
from ringside_bot.league.royale import entering, waves
from ringside_bot.narration import (
    common_lines,
    name_lines,
    referee_lines,
    ring_lines,
    sparring_lines,
)
from ringside_bot.narration.phrase import duration, joined
from ringside_bot.store.tables import Booking, Fighter, Prompted
from ringside_bot.turn.order import Access, Request
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn
from ringside_engine import moves
from ringside_engine.corners import Pair, Side, each_side
from ringside_engine.system import Cue

EXTEND_SECONDS = 30

SAME_UNDO = timedelta(seconds=5)


@command("bout", "Starts a bout.", "RED BLUE", "RED BLUE fightnight table", access=REFEREE)
def parse_bout(arguments: Arguments) -> Request:
    return StartBout(arguments.two_names(), arguments.rest())


@command("titlebout", "Starts a bout for the belt.", "RED BLUE", access=REFEREE)
def parse_title_bout(arguments: Arguments) -> Request:
    return StartBout(arguments.two_names(), arguments.rest(), for_title=True)


@dataclass(frozen=True)
class StartBout:
    names: Pair[str]
    words: str
    for_title: bool = False

    def carry_out(self, turn: Turn) -> None:
        def fighter_for(side: Side) -> Fighter:
            if fighter := find_anyone(turn, self.names.of(side)):
                return fighter
            raise Refused(name_lines.nobody_for_corner(side=side))

        fighters, rules = each_side(fighter_for), turn.rules_from(self.words)
        start_or_queue(turn, fighters, rules, for_title=self.for_title)


@command(
    "for declare",
    "Gives a fighter's command for them.",
    "NAME heavy",
    "NAME injury a split lip",
    access=Access(Role.REFEREE, may_be_secret=True),
)
def parse_act_for(arguments: Arguments) -> Request:
    name = arguments.name_before(_given_by_proxy)
    entry = _given_by_proxy(arguments.word())
    if not entry or not entry.by_proxy:
        raise Misused
    return ActFor(name, entry.read(arguments), entry.by_proxy, entry.access.open_chat_only)


def _given_by_proxy(word: str) -> Command | None:
    entry = COMMANDS.get(fold(word).strip("\"“”'").lstrip("!"))
    return entry if entry and entry.by_proxy else None


@dataclass(frozen=True)
class ActFor:
    """A fighter's own command, given by a referee."""

    name: str
    request: Request
    what: str
    """For the log, which must not name a secret action."""
    open_chat_only: bool = False

    def carry_out(self, turn: Turn) -> None:
        if self.open_chat_only and turn.source.via is Via.WHISPER:
            raise Refused(common_lines.open_chat_only())
        # The command may be for a namesake who is not in the ring.
        corner = None if is_shared(turn, self.name) else corner_meant(turn, self.name)
        fighter = corner[0].fighters.of(corner[1]) if corner else require_anyone(turn, self.name)
        if fighter.is_house_fighter:
            raise Refused(sparring_lines.house_fighter_plays_itself())
        live = turn.memory.live_with(fighter)
        if live and fighter is not turn.sender:
            turn.require_neutral(live)
        turn.acting_for = fighter
        try:
            self.request.carry_out(turn)
        except Refused as refusal:
            raise Refused(refusal.wording, refusal.code) from None  # It was surely meant for us.
        turn.log(f"{self.what} for", live, fighter)


@command("pause", "Stops the bout and its clock.", "", "NAME", "all", access=COMMON)
def parse_pause(arguments: Arguments) -> Request:
    return Pause(which_bout(arguments), on=True)


@command(
    "resume unpause", "Restarts a paused bout, on a fresh clock.", "", "NAME", "all", access=COMMON
)
def parse_resume(arguments: Arguments) -> Request:
    return Pause(which_bout(arguments), on=False)


@dataclass(frozen=True)
class Pause:
    which: Which
    on: bool

    def carry_out(self, turn: Turn) -> None:
        if (lineup := turn.memory.lineup) and lineup.night.started_at and not turn.memory.is_live:
            waves.pause(turn, lineup, on=self.on)
            return
        memory = turn.memory
        everything = isinstance(self.which, str) and fold(self.which) == "all" and memory.is_live
        meant = memory.live if everything else [live_bout_meant(turn, self.which)]
        changing = [booking for booking in meant if memory.bout_of(booking).paused != self.on]
        if not changing:
            raise Refused(referee_lines.already_paused() if self.on else referee_lines.not_paused())
        for booking in changing:
            turn.log("paused" if self.on else "resumed", booking)
            is_news = not self.on and booking is memory.featured  # A side bout's ping says enough.
            news = referee_lines.resumed(bout=booking.id) if is_news else None
            make_move(turn, booking, moves.Pause(self.on), news)


@command(
    "extend",
    f"Adds {EXTEND_SECONDS}s to the clock, or up to an hour.",
    "",
    "2m",
    "NAME 2m",
    access=COMMON,
)
def parse_extend(arguments: Arguments) -> Request:
    which = take_bout(arguments, lambda rest: not rest or DURATION.fullmatch(rest))
    return Extend(which, arguments.seconds() if fold(arguments.text) else EXTEND_SECONDS)


@dataclass(frozen=True)
class Extend:
    which: Which
    seconds: int

    def carry_out(self, turn: Turn) -> None:
        if isinstance(self.which, str) and not corner_meant(turn, self.which):
            raise Refused(referee_lines.bad_duration(), Code.NOT_UNDERSTOOD)
        if lineup := turn.memory.in_waves:
            self._add_to(turn, lineup.royale, None)
        else:
            booking = live_bout_meant(turn, self.which)
            self._add_to(turn, booking, booking)

    def _add_to(self, turn: Turn, subject: Prompted, booking: Booking | None) -> None:
        if subject.seconds is None:
            raise Refused(referee_lines.no_clock())
        left = subject.seconds = subject.seconds + self.seconds
        if subject.deadline:
            set_deadline(subject, subject.deadline + timedelta(seconds=self.seconds))
            left = (subject.deadline - turn.now).total_seconds()
        turn.log(f"added {duration(self.seconds)}", booking)
        extended = referee_lines.extended(added=duration(self.seconds), left=duration(left))
        aside = None
        if booking and booking is not turn.memory.featured:
            aside = ring_lines.in_bout(bout=booking.id)
        turn.announce(joined([aside, extended]), booking.id if booking else None)


@command("undo", "Takes back the last round, or an early ending.", "", "NAME", access=COMMON)
def parse_undo(arguments: Arguments) -> Request:
    return Undo(which_bout(arguments))


@dataclass(frozen=True)
class Undo:
    which: Which

    def carry_out(self, turn: Turn) -> None:
        booking = bout_meant(turn, self.which, risky=True)
        turn.require_neutral(booking)
        if booking.undone_at and abs(turn.now - booking.undone_at) < SAME_UNDO:
            raise Refused(referee_lines.just_undone())
        if booking.ended_at:
            require_reopenable(turn, booking)
        booking.undone_at = turn.now
        turn.log("undid", booking)
        if booking.ended_at:
            undo_ending(turn, booking)
        else:
            make_move(turn, booking, moves.Undo())


@command("dq disqualify", "Disqualifies a fighter.", "NAME", access=COMMON)
def parse_disqualify(arguments: Arguments) -> Request:
    return Disqualify(arguments.whole_name())


@dataclass(frozen=True)
class Disqualify:
    name: str

    def carry_out(self, turn: Turn) -> None:
        if turn.memory.in_waves:
            entering.disqualify(turn, turn.memory.in_waves, require_anyone(turn, self.name))
            return
        booking, side = require_corner_meant(turn, self.name)
        live_bout_meant(turn, booking.id)
        turn.require_neutral(booking)
        turn.log("disqualified", booking, booking.fighters.of(side))
        make_move(turn, booking, moves.Stop(moves.Reason.DQ, side))


@command(
    "call",
    "Starts a called round, or ends a walk-out or role-play hold.",
    "",
    "NAME",
    access=COMMON,
)
def parse_call(arguments: Arguments) -> Request:
    return Call(which_bout(arguments))


@dataclass(frozen=True)
class Call:
    """The referee's word, which ends any hold."""

    which: Which

    def carry_out(self, turn: Turn) -> None:
        booking = live_bout_meant(turn, self.which)
        if not isinstance(turn.memory.bout_of(booking).awaited, Cue):
            raise Refused(referee_lines.nothing_held())
        turn.log("called play on", booking)
        make_move(turn, booking, moves.MoveOn())


@command("called", "Makes each round of this bout wait for your call.", "on", "off", access=COMMON)
def parse_called(arguments: Arguments) -> Request:
    return CallRounds(take_bout(arguments, SWITCHES.__contains__), arguments.switch())


@dataclass(frozen=True)
class CallRounds:
    which: Which
    on: bool

    def carry_out(self, turn: Turn) -> None:
        booking = live_bout_meant(turn, self.which)
        turn.log(f"turned called rounds {'on' if self.on else 'off'}", booking)
        news = referee_lines.rounds_called() if self.on else referee_lines.rounds_uncalled()
        make_move(turn, booking, moves.CallRounds(self.on), news)


@command("smack", "Strikes out an injury beyond its tier.", "NAME", access=COMMON)
def parse_smack(arguments: Arguments) -> Request:
    return Smack(arguments.whole_name())


@dataclass(frozen=True)
class Smack:
    name: str

    def carry_out(self, turn: Turn) -> None:
        booking, side = require_corner_meant(turn, self.name)
        fighter, injury = (
            booking.fighters.of(side),
            roleplay_text.latest(booking, side, "injury", "told"),
        )
        if not injury:
            raise Refused(referee_lines.no_injury(name=fighter.name))
        injury.status = "smacked"
        roleplay_text.open_place(booking, injury.round, side, "injury", injury.tier)
        turn.log("smacked", booking, fighter)
        phrase = referee_lines.smacked if injury.tier else referee_lines.smacked_without_a_tier
        news = phrase(name=fighter.name, tier=str(injury.tier).title())
        if not booking.ended_at and turn.config.settings.pace:
            make_move(turn, booking, moves.Retell(side, injury.tier), news)
        else:
            turn.announce(joined([news, referee_lines.tell_again()]))


@command(
    "replay", "Plays the latest bout, or another, again on the overlay.", "", "12", access=COMMON
)
def parse_replay(arguments: Arguments) -> Request:
    return Replay(bout_number(arguments))


@dataclass(frozen=True)
class Replay:
    bout: int | None

    def carry_out(self, turn: Turn) -> None:
        stop_sparring(turn)
        require_empty_ring(turn)
        booking, channel = bout_meant(turn, self.bout), turn.memory.channel
        if not (booking.board and booking.board["scenes"]):
            raise Refused(referee_lines.nothing_to_replay())
        channel.replay = {"bout": booking.id, "number": channel.revision}
        turn.log("replayed", booking)
        turn.reply(referee_lines.replaying(bout=booking.id))
