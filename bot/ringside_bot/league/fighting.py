"""What a fighter does in a bout."""

from dataclasses import dataclass
from typing import Literal

from ringside_bot.chat.model import Role
from ringside_bot.chat.text import fold
from ringside_bot.league import tales
from ringside_bot.league.bouts import make_move
from ringside_bot.league.orders import Refused, Via
from ringside_bot.league.seeds import roll_for
from ringside_bot.league.turn import Turn, billing_of
from ringside_bot.narration import replies
from ringside_bot.narration.phrase import listed
from ringside_bot.narration.prompts import why_not_now
from ringside_engine import moves
from ringside_engine.system import Cue, legal_actions

URGENT_RULINGS = ("pause", "resume", "extend", "undo", "void", "rolls", "smack")
"""A referee who mistypes one of these in a bout must not think that it worked."""


@dataclass(frozen=True)
class Declare:
    action: str
    text: str = ""

    def carry_out(self, turn: Turn) -> None:
        booking = turn.live_booking()
        side, bout = turn.corner_in(booking), turn.venue.bout
        amending = turn.acting_for and bout.declared_at
        told = self.text and self.action in bout.rules.system.told_actions
        if amending:
            turn.require_neutral(booking)
        if not told and set(map(fold, self.text.split())) & (
            set(bout.rules.system.actions) - {self.action}
        ):
            raise Refused(replies.one_move())
        tales.withdraw_action(booking, bout, side)
        if told and tales.may_be_shown(turn):
            place = tales.open_place(booking, bout.round_number, side, self.action, None)
            tales.write(turn, place, self.text)
        make_move(turn, (moves.Amend if amending else moves.Declare)(side, self.action))
        if turn.acting_for:
            if amending or turn.order.via is not Via.CHAT:  # It never names the action.
                turn.reply(replies.locked_in_for(name=turn.acting_for.name))
        elif turn.order.via is Via.WHISPER and told:
            turn.reply(replies.words_in_open_chat())
        elif turn.order.via is Via.WHISPER and turn.venue.bout.declared.of(side):  # Not yet rolled.
            turn.reply(replies.locked_in(action=self.action.title()))


@dataclass(frozen=True)
class RollOwnDie:
    def carry_out(self, turn: Turn) -> None:
        booking, bout = turn.live_booking(), turn.venue.bout
        if bout.rules.dice == "table" and turn.role >= Role.REFEREE:
            raise Refused(replies.did_you_mean(command="rolls"))
        side = turn.corner_in(booking)
        if bout.rules.dice != "selfroll":
            raise Refused(replies.not_selfroll())
        if not isinstance(bout.awaited, moves.AwaitDice):
            raise Refused(why_not_now(bout, billing_of(booking)))
        if side not in bout.awaited.sides:
            raise Refused(replies.already_rolled())
        make_move(turn, roll_for(booking, bout, (side,)))


@dataclass(frozen=True)
class Tell:
    """An injury or a finish. A slow writer's words are still taken after the hold has ended."""

    kind: Literal["injury", "finish"]
    text: str

    def carry_out(self, turn: Turn) -> None:
        booking = turn.latest_booking()
        side = turn.corner_in(booking)
        place = tales.latest(booking, side, self.kind, "open")
        if not place:
            raise Refused(replies.nothing_to_tell(kind=self.kind), quietly=not turn.venue.is_live)
        if not self.text:
            raise Refused(replies.say_how(kind=self.kind))
        if turn.venue.is_live and turn.venue.bout.paused:
            raise Refused(replies.is_paused())
        cue = Cue(self.kind, side, place.tier)
        if turn.venue.is_live and cue in turn.venue.bout.holds[1:]:
            raise Refused(replies.waiting_for_story())
        tales.write(turn, place, self.text)
        if turn.venue.is_live and turn.venue.bout.awaited == cue:
            make_move(turn, moves.MoveOn())


@dataclass(frozen=True)
class Yield:
    def carry_out(self, turn: Turn) -> None:
        make_move(turn, moves.Stop(moves.Reason.YIELD, turn.corner_in(turn.live_booking())))


@dataclass(frozen=True)
class Mumble:
    """Not a command. It may still be a fighter reaching for `nearest`."""

    nearest: str | None

    def carry_out(self, turn: Turn) -> None:
        booking = turn.venue.booking if turn.venue.is_live else None
        side = booking.side_of(turn.sender) if booking else None
        if side and self.nearest in turn.venue.bout.rules.system.actions:
            raise Refused(replies.did_you_mean(command=str(self.nearest)))
        if booking and self.nearest in URGENT_RULINGS and turn.role >= Role.REFEREE:
            raise Refused(replies.did_you_mean(command=str(self.nearest)))
        if side and isinstance(turn.venue.bout.awaited, moves.AwaitActions):
            choices = listed(legal_actions(turn.venue.bout.position, side), "or")
            raise Refused(replies.your_choices(choices=choices), quietly=True)
        if turn.order.via is Via.DESK:
            raise Refused(replies.not_a_command())
