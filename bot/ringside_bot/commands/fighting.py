"""What a fighter does in a bout."""

from dataclasses import dataclass
from typing import Literal

from ringside_bot.base.text import fold
from ringside_bot.chat.model import Role
from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.registry import command
from ringside_bot.commands.parsing.spoken_moves import SHORT_FORMS
from ringside_bot.league.bout import roleplay_text
from ringside_bot.league.bout.dice_seeds import roll_for
from ringside_bot.league.bout.playing import make_move
from ringside_bot.league.bout.prompting import require_in_time
from ringside_bot.league.people.mentions import billing_of
from ringside_bot.league.royale import waves
from ringside_bot.narration import common_lines, fighting_lines, review_lines
from ringside_bot.narration.prompts import why_not_now
from ringside_bot.store import bouts
from ringside_bot.store.tables import Booking
from ringside_bot.turn.order import Access, Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn
from ringside_engine import moves
from ringside_engine.corners import Side
from ringside_engine.rules import SYSTEMS
from ringside_engine.system import Cue

IN_OPEN_CHAT = Access(open_chat_only=True)
MID_BOUT = Access(even_if_barred=True)


def _add_action(action: str) -> None:
    """Make it a command. Systems may share an action, but no other command may have its name."""
    titles = " or ".join(system.title for system in SYSTEMS if action in system.actions)

    @command(
        f"{action} {SHORT_FORMS.get(action, '')}",
        f"Declares {action.title()} in {titles}.",
        "a left hook" if action == "attack" else "",
        access=MID_BOUT,
        by_proxy="declared",
    )
    def parse_action(arguments: Arguments) -> Request:
        return Declare(action, arguments.own_words())


for _action in dict.fromkeys(action for system in SYSTEMS for action in system.actions):
    _add_action(_action)


@dataclass(frozen=True)
class Declare:
    action: str
    text: str = ""

    def carry_out(self, turn: Turn) -> None:
        if lineup := turn.memory.in_waves:
            waves.declare(turn, lineup, self.action)
            return
        booking = turn.own_booking()
        side, bout = turn.corner_in(booking), turn.memory.bout_of(booking)
        amending = turn.acting_for and bout.declared_at
        told = self.text and self.action in bout.rules.system.told_actions
        require_in_time(turn, booking, side)
        if amending:
            turn.require_neutral(booking)
        if not told and set(map(fold, self.text.split())) & (
            set(bout.rules.system.actions) - {self.action}
        ):
            raise Refused(fighting_lines.one_move())
        roleplay_text.withdraw_action(booking, bout, side)
        if told and roleplay_text.may_be_shown(turn):
            place = roleplay_text.open_place(booking, bout.round_number, side, self.action, None)
            roleplay_text.write(turn, place, self.text)
        elif told and turn.source.via is Via.DISCORD:
            turn.reply(review_lines.words_barred())
        make_move(turn, booking, (moves.Amend if amending else moves.Declare)(side, self.action))
        if turn.acting_for:
            if amending or turn.source.via is not Via.CHAT:  # It never names the action.
                turn.reply(fighting_lines.locked_in_for(name=turn.acting_for.name))
        elif turn.source.via is Via.WHISPER and told:
            turn.reply(fighting_lines.words_in_open_chat())
        elif turn.source.via is Via.WHISPER and _awaits_its_roll(turn, booking, side):
            turn.reply(fighting_lines.locked_in(action=bout.rules.name_of(self.action)))


@command("roll throw", "Rolls your die in a selfroll bout.", access=MID_BOUT, by_proxy="rolled")
def parse_roll(arguments: Arguments) -> Request:
    return RollOwnDie()


@dataclass(frozen=True)
class RollOwnDie:
    def carry_out(self, turn: Turn) -> None:
        live = map(turn.memory.bout_of, turn.memory.live)
        if turn.role >= Role.REFEREE and any(bout.rules.dice == "table" for bout in live):
            raise Refused(common_lines.did_you_mean(command="rolls"))
        booking = turn.own_booking()
        side, bout = turn.corner_in(booking), turn.memory.bout_of(booking)
        if bout.rules.dice != "selfroll":
            raise Refused(fighting_lines.not_selfroll())
        if not isinstance(bout.awaited, moves.AwaitDice):
            raise Refused(why_not_now(bout, billing_of(booking)))
        if side not in bout.awaited.sides:
            raise Refused(fighting_lines.already_rolled())
        make_move(turn, booking, roll_for(booking, bout, (side,)))


@command(
    "injury",
    "Tells how a hit hurt you.",
    "a split lip",
    access=IN_OPEN_CHAT,
    by_proxy="told an injury",
)
def parse_injury(arguments: Arguments) -> Request:
    return Tell("injury", arguments.own_words())


@command(
    "finish",
    "Tells the knockout, once you have won on points.",
    "one last uppercut",
    access=IN_OPEN_CHAT,
    by_proxy="told the finish",
)
def parse_finish(arguments: Arguments) -> Request:
    return Tell("finish", arguments.own_words())


@dataclass(frozen=True)
class Tell:
    """An injury or a finish. A slow writer's words are still taken after the hold has ended."""

    kind: Literal["injury", "finish"]
    text: str
    bout: int | None = None
    round: int | None = None
    """With `bout`, what a form was opened for, however long ago."""

    def carry_out(self, turn: Turn) -> None:
        booking = turn.booking_numbered(self.bout) if self.bout else _telling_in(turn)
        bout = None if booking.ended_at else turn.memory.bout_of(booking)
        side = turn.corner_in(booking)
        place = roleplay_text.place_to_tell(booking, side, self.kind, self.round)
        if not place:
            raise Refused(
                fighting_lines.nothing_to_tell(kind=self.kind), quietly=not turn.memory.is_live
            )
        if not self.text:
            raise Refused(fighting_lines.say_how(kind=self.kind))
        if bout and bout.paused:
            raise Refused(fighting_lines.is_paused())
        is_latest = place is roleplay_text.latest(booking, side, self.kind, "open")
        cue = Cue(self.kind, side, place.tier) if is_latest else None
        if bout and cue in bout.holds[1:]:
            raise Refused(fighting_lines.waiting_for_story())
        roleplay_text.write(turn, place, self.text)
        if bout and cue and bout.awaited == cue:
            make_move(turn, booking, moves.MoveOn())


@command("yield forfeit surrender", "Gives up the bout.", access=MID_BOUT, by_proxy="yielded")
def parse_give_up(arguments: Arguments) -> Request:
    return Yield()


@dataclass(frozen=True)
class Yield:
    def carry_out(self, turn: Turn) -> None:
        booking = turn.own_booking()
        make_move(turn, booking, moves.Stop(moves.Reason.YIELD, turn.corner_in(booking)))


def _awaits_its_roll(turn: Turn, booking: Booking, side: Side) -> bool:
    return not booking.ended_at and turn.memory.bout_of(booking).declared.of(side) is not None


def _telling_in(turn: Turn) -> Booking:
    """Their live bout, or else their last, unless that has left the overlay and the night."""
    memory, fighter = turn.memory, turn.acting_for or turn.sender
    last = bouts.last_fought_by(turn.db, fighter) if fighter else None
    is_tonights = (
        last and memory.night and memory.night.rings > 1 and last.night_id == memory.night.id
    )
    over = last if is_tonights or last is memory.featured else None
    return memory.live_with(fighter) or over or turn.own_booking()
