"""Telling someone on Discord what came of their command.

Chat has no room to answer each move, pick or sign-up, and lets many mistakes pass in silence.
On Discord every answer is private, and the lack of one looks like a fault.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ringside_bot.chat.model import Kind
from ringside_bot.commands import COMMANDS
from ringside_bot.commands.fighting import Declare
from ringside_bot.commands.help import Help
from ringside_bot.commands.mistakes import Unrecognised
from ringside_bot.commands.picks import PickWinner
from ringside_bot.commands.spoken_moves import DeclareInWords
from ringside_bot.league.audience.picks import open_on_arrival
from ringside_bot.league.people.names import first_named_among
from ringside_bot.league.royale import entering
from ringside_bot.narration import (
    challenge_lines,
    common_lines,
    fighting_lines,
    help_lines,
    name_lines,
    royale_lines,
    tap_lines,
)
from ringside_bot.narration.phrase import Voice, Wording, listed
from ringside_bot.store import royales
from ringside_bot.store.tables import Contender
from ringside_bot.turn.lineup import Lineup
from ringside_bot.turn.order import Order, Request
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.royale.waves import moves_left
from ringside_engine.rules import roughhousing

INSTEAD = {
    common_lines.not_a_command: tap_lines.not_a_command,
    fighting_lines.too_late: tap_lines.too_late,
    fighting_lines.your_choices: tap_lines.your_choices,
    help_lines.overview: tap_lines.overview,
    name_lines.cannot_find_user: tap_lines.cannot_find_user,
    name_lines.nobody_by_that_name: tap_lines.nobody_by_that_name,
    royale_lines.how_to_play: tap_lines.how_to_play,
}
"""What Discord is told in place of advice that suits only a chat."""


def confirmed(order: Order) -> Order:
    command = COMMANDS.get(order.access.word or "")
    return replace(order, request=Confirmed(order.request, command.name if command else None))


@dataclass(frozen=True)
class Confirmed:
    request: Request
    command: str | None

    def carry_out(self, turn: Turn) -> None:
        try:
            self._carry_out(turn)
        except Refused as refusal:
            refusal.wording = partial(_for_discord, refusal.wording)
            raise
        replies = turn.effects.replies
        replies[:] = [(partial(_for_discord, wording), kind) for wording, kind in replies]

    def _carry_out(self, turn: Turn) -> None:
        match self.request:
            case Declare(action):
                _declare(turn, self.request, {action})
            case DeclareInWords(actions):
                _declare(turn, self.request, set(actions))
            case PickWinner():
                _pick(turn, self.request)
            case Help(""):
                self.request.carry_out(turn)
                turn.answer(tap_lines.more_help())
            case Unrecognised():
                self.request.carry_out(turn)
                raise Refused(common_lines.not_a_command(), Code.NOT_UNDERSTOOD)
            case _:
                if self.command in _CHECKS:
                    _CHECKS[self.command](turn)
                self.request.carry_out(turn)
                if self.command in _CONFIRMATIONS and not turn.effects.replies:
                    turn.reply(_CONFIRMATIONS[self.command](turn))


def _for_discord(wording: Wording, voice: Voice) -> str:
    instead = {usual: voice.rewording.get(ours, ours.variants) for usual, ours in INSTEAD.items()}
    return wording(replace(voice, rewording={**voice.rewording, **instead}))


def _declare(turn: Turn, request: Request, actions: set[str]) -> None:
    """The move is named first, since it may end the bout."""
    if lineup := turn.memory.in_waves:
        name = _move_in_a_wave(require_standing(turn, lineup), actions).title()
    else:
        rules = turn.memory.bout_of(turn.own_booking()).rules
        name = rules.name_of(min(actions & set(rules.system.actions) or actions))
    request.carry_out(turn)
    turn.effects.replies.insert(0, (fighting_lines.locked_in(action=name), Kind.REPLY))


def require_standing(turn: Turn, lineup: Lineup) -> Contender:
    if turn.sender and (row := lineup.standing.get(turn.sender)):
        return row
    raise Refused(tap_lines.not_standing(), Code.NOT_ALLOWED)


def _move_in_a_wave(row: Contender, actions: set[str]) -> str:
    action, *others = actions
    left = moves_left(royales.survivor_of(row))
    if others:
        raise Refused(fighting_lines.one_move())
    if action not in roughhousing.SYSTEM.actions:
        raise Refused(royale_lines.not_a_move())
    if action not in left:  # The wave would play Light in its place.
        raise Refused(fighting_lines.spent(action=action.title(), choices=listed(left, "or")))
    return action


def _pick(turn: Turn, request: PickWinner) -> None:
    if lineup := turn.memory.in_waves:
        if turn.sender in lineup.standing:
            raise Refused(tap_lines.fighters_cant_pick())
        if not (backed := first_named_among(turn, request.names, lineup.standing)):
            raise Refused(tap_lines.pick_someone_standing())
    elif not (booking := open_on_arrival(turn)):
        raise Refused(tap_lines.picks_closed())
    elif booking.side_of(turn.sender):
        raise Refused(tap_lines.fighters_cant_pick())
    elif side := request.side_in(turn, booking):
        backed = booking.fighters.of(side)
    else:
        raise Refused(name_lines.which_fighter(red=booking.red.name, blue=booking.blue.name))
    request.carry_out(turn)
    turn.reply(tap_lines.backing(name=backed.name))


def _require_way_in(turn: Turn) -> None:
    if lineup := turn.memory.lineup:
        if turn.sender in lineup.standing:
            raise Refused(tap_lines.already_in())
        entering.require_room(lineup)


def _require_something_to_leave(turn: Turn) -> None:
    lineup = turn.memory.lineup
    if lineup and turn.sender not in lineup.standing and not turn.memory.queued_with(turn.sender):
        raise Refused(tap_lines.not_in())


def _joined(turn: Turn) -> Wording:
    return tap_lines.joined(name=turn.fighter().name)


def _next_fight(turn: Turn) -> Wording:
    """Their challenge, or the bout that came of one."""
    memory, fighter = turn.memory, turn.fighter()
    if made := next((one for one in memory.challenges if one.challenger is fighter), None):
        target = made.target.name if made.target else challenge_lines.ALL_COMERS
        return tap_lines.challenged(target=target)
    return _next_bout(turn)


def _next_bout(turn: Turn) -> Wording:
    memory, fighter = turn.memory, turn.fighter()
    queued = memory.queued_with(fighter)
    if not (bout := queued or memory.live_with(fighter)):
        return tap_lines.done()
    name = (bout.blue if bout.red is fighter else bout.red).name
    if queued:
        return tap_lines.queued(name=name, place=memory.queue.index(queued) + 1)
    return tap_lines.bout_on(name=name)


_CHECKS: dict[str, Callable[[Turn], None]] = {
    "join": _require_way_in,
    "play": _require_way_in,
    "leave": _require_something_to_leave,
}
_CONFIRMATIONS: dict[str, Callable[[Turn], Wording]] = {
    "fight": _next_fight,
    "accept": _next_bout,
    "spar": _next_bout,
    "join": _joined,
    "play": _joined,
    "leave": lambda turn: tap_lines.left(),
    "decline": lambda turn: tap_lines.declined(),
    "cancel": lambda turn: tap_lines.cancelled(),
    "roll": lambda turn: tap_lines.rolled(),
    "yield": lambda turn: tap_lines.yielded(),
    "help": lambda turn: tap_lines.overview(),
}
