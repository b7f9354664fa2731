"""The fighters' and viewers' buttons.

Each is a chat command, with a check that the button still means what it did when it was drawn.
The check runs in the command's own turn, so nothing can change between the two.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ringside_bot.discord_app.interactions.caller import Caller
from ringside_bot.discord_app.interactions.confirming import confirmed, require_standing
from ringside_bot.discord_app.taps import Tap
from ringside_bot.league.audience.picks import open_on_arrival
from ringside_bot.narration import tap_lines
from ringside_bot.store.tables import Booking, Night, Pick
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Side
from ringside_engine.rules import SYSTEMS, roughhousing

BOUTS_A_CHANNEL_CARRIES = 3
"""A channel gets about one edit a second. With more bouts, their cards would lag."""

_ACTIONS = {action for system in SYSTEMS for action in system.actions}


@dataclass(frozen=True)
class Tapped:
    check: Callable[[Turn], object]
    request: Request

    def carry_out(self, turn: Turn) -> None:
        self.check(turn)
        self.request.carry_out(turn)


async def _send(
    caller: Caller, command: str | None, check: Callable[[Tap, Turn], object], tap: Tap
) -> None:
    """`command` is None if the button's id names something that no card would."""
    if not command:
        await caller.say(tap_lines.unknown())
        return
    order = confirmed(caller.order_for(command))
    source = replace(order.source, arrived_in=())  # The button itself says which round it is for.
    request = Tapped(partial(check, tap), order.request)
    await caller.carry_out(replace(order, request=request, source=source))


async def _spare_the_channel(caller: Caller) -> None:
    if len(caller.ring.snapshot.rounds_in_play) > BOUTS_A_CHANNEL_CARRIES:
        await caller.venue.room.poster.edit_through(caller.interaction)


async def move(caller: Caller, tap: Tap) -> None:
    await _spare_the_channel(caller)
    await _send(caller, tap.detail if tap.detail in _ACTIONS else None, _require_first_move, tap)


def _require_first_move(tap: Tap, turn: Turn) -> None:
    booking = _own_bout(tap, turn)
    bout = turn.memory.bout_of(booking)
    if chosen := bout.declared.of(turn.corner_in(booking)):
        raise Refused(tap_lines.already_moved(action=bout.rules.name_of(chosen)))


async def roll(caller: Caller, tap: Tap) -> None:
    await _spare_the_channel(caller)
    await _send(caller, "roll", _own_bout, tap)


def _own_bout(tap: Tap, turn: Turn) -> Booking:
    booking = turn.db.get(Booking, tap.subject)
    if not booking or booking.channel_id != turn.memory.channel.id:
        raise _stale()
    if not booking.side_of(turn.sender):
        why = tap_lines.not_your_bout(red=booking.red.name, blue=booking.blue.name)
        raise Refused(why, Code.NOT_ALLOWED)
    if booking.ended_at or not booking.still_asks(tap.prompt):
        raise _stale()
    return booking


def _stale() -> Refused:
    """It doesn't say what has happened since, which the video may have yet to show."""
    return Refused(tap_lines.moved_on(), Code.STALE)


async def pick(caller: Caller, tap: Tap) -> None:
    await _send(caller, tap.detail if tap.detail in tuple(Side) else None, _require_first_pick, tap)


def _require_first_pick(tap: Tap, turn: Turn) -> None:
    booking = open_on_arrival(turn)
    if not booking or booking.id != tap.subject:
        raise Refused(tap_lines.picks_closed(), Code.STALE)
    if turn.sender and (made := turn.db.get(Pick, (booking.id, turn.sender.id))):
        raise Refused(tap_lines.already_backing(name=booking.fighters.of(Side(made.side)).name))


async def answer_challenge(caller: Caller, tap: Tap) -> None:
    await _send(caller, f'{tap.verb} "#{tap.subject}"', _require_their_challenge, tap)


def _require_their_challenge(tap: Tap, turn: Turn) -> None:
    challenge = next((c for c in turn.memory.challenges if c.challenger.id == tap.subject), None)
    if not challenge or not challenge.still_asks(tap.prompt):
        raise Refused(tap_lines.challenge_gone(), Code.STALE)
    if challenge.challenger is turn.sender:
        raise Refused(tap_lines.own_challenge())
    if challenge.target and challenge.target is not turn.sender:
        raise Refused(tap_lines.not_your_challenge(name=challenge.target.name), Code.NOT_ALLOWED)
    if tap.verb == "decline" and not challenge.target:
        raise Refused(tap_lines.open_to_anyone())


async def join(caller: Caller, tap: Tap) -> None:
    await _send(caller, "join", _tonight, tap)


async def mine(caller: Caller, tap: Tap) -> None:
    await _send(caller, "when", _tonight, tap)


def _tonight(tap: Tap, turn: Turn) -> Night:
    night = turn.memory.tonight
    if not night or night.id != tap.subject:
        raise Refused(tap_lines.night_over(), Code.STALE)
    return night


async def leave(caller: Caller, tap: Tap) -> None:
    await _send(caller, "leave", _require_entered, tap)


def _require_entered(tap: Tap, turn: Turn) -> None:
    """Or the command would give up their place in the queue instead."""
    night, lineup = _tonight(tap, turn), turn.memory.lineup
    if not (turn.sender in lineup.standing if lineup else night.entrant(turn.sender)):
        raise Refused(tap_lines.not_in())


async def wave(caller: Caller, tap: Tap) -> None:
    is_a_move = tap.detail in roughhousing.SYSTEM.actions
    await _send(caller, tap.detail if is_a_move else None, _require_first_in_wave, tap)


def _require_first_in_wave(tap: Tap, turn: Turn) -> None:
    lineup = turn.memory.in_waves
    if not lineup or lineup.night.id != tap.subject or not lineup.royale.still_asks(tap.prompt):
        raise _stale()
    if chosen := require_standing(turn, lineup).move:
        raise Refused(tap_lines.already_moved(action=chosen.title()))
