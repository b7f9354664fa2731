"""The form for a fighter's role-play. Its id says what it is for, so it outlives a restart."""

import re
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from ringside_bot.base.text import clean
from ringside_bot.chat.discord.form import Box, Form, entries_in, open_form
from ringside_bot.chat.discord.post import Embed, Post, as_text
from ringside_bot.commands.fighting import MID_BOUT, Declare, Tell
from ringside_bot.discord_app.interactions.buttons import Tapped
from ringside_bot.discord_app.interactions.caller import Caller
from ringside_bot.discord_app.interactions.confirming import confirmed
from ringside_bot.discord_app.interactions.looking import look
from ringside_bot.discord_app.mirror import without_mentions
from ringside_bot.discord_app.taps import Tap
from ringside_bot.league.bout.roleplay_text import LONGEST, place_to_tell
from ringside_bot.narration import common_lines, review_lines, tap_lines
from ringside_bot.narration.phrase import Voice
from ringside_bot.narration.systems import narrator_of
from ringside_bot.store.tables import Booking, Tale
from ringside_bot.turn.order import Order
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Side
from ringside_engine.moves import AwaitActions
from ringside_engine.rules import SYSTEMS
from ringside_engine.system import Cue

_CUES: dict[str, Literal["injury", "finish"]] = {"injury": "injury", "finish": "finish"}
_CUE_OF_A_ROUND = re.compile(r"(injury|finish) ([0-9]{1,9})")
_TOLD_MOVES = {action for system in SYSTEMS for action in system.told_actions}


class Opening(NamedTuple):
    form: Form
    tap: Tap
    """Its detail is a move, or a cue and its round."""


async def tell(caller: Caller, tap: Tap) -> None:
    if (entries := entries_in(caller.interaction)) is not None:
        await _take(caller, tap, entries)
    elif opening := await look(caller, partial(_opening, tap), MID_BOUT, for_a_form=True):
        await open_form(caller.interaction, opening.form, opening.tap.id)


def _opening(tap: Tap, turn: Turn) -> Opening:
    booking, side = _own_corner(tap, turn)
    if turn.is_barred:
        raise Refused(common_lines.barred(), Code.NOT_ALLOWED)
    if cued := _CUE_OF_A_ROUND.fullmatch(tap.detail):
        place = place_to_tell(booking, side, cued[1], int(cued[2]))
    elif booking.ended_at or not booking.still_asks(tap.prompt):
        raise Refused(review_lines.out_of_date(), Code.STALE)
    else:
        awaited = turn.memory.bout_of(booking).awaited
        if isinstance(awaited, AwaitActions):
            if side not in awaited.sides:
                raise Refused(review_lines.not_your_turn())
            return _for_a_move(turn, booking, side, tap)
        place = None
        if isinstance(awaited, Cue) and awaited.teller is side:
            place = place_to_tell(booking, side, awaited.kind, None)
    if not place:
        raise Refused(review_lines.nothing_to_tell())
    return _for_a_cue(turn, booking, place)


def _own_corner(tap: Tap, turn: Turn) -> tuple[Booking, Side]:
    booking = turn.booking_numbered(tap.subject)
    if side := booking.side_of(turn.sender):
        return booking, side
    why = tap_lines.not_your_bout(red=booking.red.name, blue=booking.blue.name)
    raise Refused(why, Code.NOT_ALLOWED)


def _for_a_move(turn: Turn, booking: Booking, side: Side, tap: Tap) -> Opening:
    bout = turn.memory.bout_of(booking)
    left = bout.position.uses_left(side)
    told = [action for action in bout.rules.system.told_actions if left.get(action) != 0]
    if not told:
        raise Refused(review_lines.nothing_to_tell())
    menu = Box("move", "Your move", choices={one: bout.rules.name_of(one) for one in told})
    words = Box("words", "How do you do it?", _where_it_goes(turn), LONGEST)
    title = f"Round {bout.round_number}: {'your move' if told[1:] else menu.choices[told[0]]}"
    form = Form(title, (menu, words) if told[1:] else (words,))
    return Opening(form, replace(tap, detail=told[0]))


def _for_a_cue(turn: Turn, booking: Booking, place: Tale) -> Opening:
    title, asks, limit = "The finish", "How do you end it?", ""
    if place.kind == "injury":
        title, asks = f"Your injury in round {place.round}", "How did that hurt?"
    if place.tier and not booking.ended_at:
        meaning = narrator_of(turn.memory.bout_of(booking).rules).meaning_of(place.tier)
        limit = f"{place.tier.title()} means {meaning(Voice())}." if meaning else ""
    form = Form(title, (Box("words", asks, limit or _where_it_goes(turn), LONGEST),))
    return Opening(form, Tap("tell", booking.id, 0, f"{place.kind} {place.round}"))


def _where_it_goes(turn: Turn) -> str:
    if turn.words_must_wait:
        return "A referee reads this before it goes on stream."
    return "This goes on stream."


async def _take(caller: Caller, tap: Tap, entries: dict[str, str]) -> None:
    """Words that aren't in plain sight afterwards are handed back."""
    words = clean(entries.get("words", ""))
    order = _order_for(caller, tap, entries.get("move") or tap.detail, words)
    if order:
        receipt = await caller.ask(order)
        replies, is_kept = receipt.replies, not receipt.code
    else:
        replies, is_kept = (tap_lines.unknown()(Voice()),), False
    heading = "Your words" if is_kept else "Your words, which were not kept"
    may_rewrite = _CUE_OF_A_ROUND.fullmatch(tap.detail)
    await caller.answer(
        Post(
            as_text(without_mentions("\n".join(replies))),
            Embed(heading, as_text(words[:LONGEST])) if words else None,
            ((tap.button("Write it again"),),) if may_rewrite else (),
        )
    )


def _order_for(caller: Caller, tap: Tap, move: str, words: str) -> Order | None:
    if cued := _CUE_OF_A_ROUND.fullmatch(tap.detail):
        request = Tell(_CUES[cued[1]], words, tap.subject, int(cued[2]))
        return replace(caller.order_for(cued[1]), request=request)
    if move not in _TOLD_MOVES:
        return None
    order = confirmed(replace(caller.order_for(move), request=Declare(move, words)))
    source = replace(order.source, arrived_in=())  # The form itself says which round it is for.
    return Order(Tapped(partial(_require_asked, tap), order.request), order.access, source)


def _require_asked(tap: Tap, turn: Turn) -> None:
    booking, _ = _own_corner(tap, turn)
    if booking.ended_at or not booking.still_asks(tap.prompt):
        raise Refused(review_lines.moved_on(), Code.STALE)
