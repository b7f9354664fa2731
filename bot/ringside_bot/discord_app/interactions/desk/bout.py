"""A referee's panel for one bout. It reads the public board, and so can show no secret move."""

from collections.abc import Iterator, Sequence

from ringside_bot.chat.discord.form import Box, Form
from ringside_bot.chat.discord.post import Button, Embed
from ringside_bot.discord_app.cards.fitting import dotted, lines, name, text
from ringside_bot.discord_app.interactions.desk import forms
from ringside_bot.discord_app.interactions.desk.panel import (
    Offer,
    Page,
    Panel,
    rulings_on,
    with_words,
    words_to_check,
)
from ringside_bot.league.bout import roleplay_text
from ringside_bot.league.bout.settling import require_reopenable
from ringside_bot.league.people.mentions import billing_of
from ringside_bot.narration.commentary import ending_of
from ringside_bot.narration.phrase import Voice, dashed, listed
from ringside_bot.store.tables import Booking, Fighter
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_bot.views.bout import board_to_show, place_in_its_night
from ringside_engine.board import Waiting
from ringside_engine.corners import Pair, Side
from ringside_engine.moves import Reason
from ringside_engine.refusals import NothingToUndo
from ringside_engine.undo import take_back

RULINGS = "rulings"
_CALLS = {"call": "Call the round", "walkout": "Ring the bell"}


def bout_panel(turn: Turn, page: Page) -> Panel:
    booking = turn.booking_numbered(page.bout)
    is_neutral, is_live = turn.is_neutral_in(booking), not booking.ended_at
    theirs = [w for w in words_to_check(turn) if w.tale and w.tale.bout_id == booking.id][:1]
    ways: list[Offer | Button] = [*rulings_on(theirs)]
    rows: list[Sequence[Offer | Button]] = []
    if is_live and page.name != RULINGS:
        rows += _moves_for_guests(booking) if is_neutral else ()
        rows += [[*_next_step(booking, is_neutral)], [*_controls(turn, booking)]]
        ways += [Page(booking.id, RULINGS).button("Rulings")] if is_neutral else []
        ways.append(Page(booking.id).button("Refresh"))
    else:
        rows += [[*_on_words(turn, booking)], *_on_the_result(turn, booking)] if is_neutral else ()
        ways.append(Page(booking.id).button("Back" if is_live else "Refresh"))
    note = None if is_neutral else "You're in this bout, so its rulings are for another referee."
    embed = Embed(
        f"Bout {booking.id}: {name(booking.red.name)} v {name(booking.blue.name)}",
        lines(standing_of(booking), _last_roll(booking), note),
    )
    return Panel(page, with_words(embed, theirs), [*rows, [*ways, Page().button("The night")]])


def needs_a_referee(booking: Booking) -> bool:
    """Whether nothing will happen until one acts."""
    waiting = booking.refereed_board["waiting"]
    return bool(
        not waiting
        or waiting.get("cue") == "call"
        or _awaits_table_dice(booking)
        or (waiting["for"] != "roleplay" and _guests_awaited(booking))
    )


def standing_of(booking: Booking) -> str:
    if ending := booking.record["ending"]:
        if ending["reason"] == Reason.DECISION and booking.winner in tuple(Side):
            return f"{name(booking.fighters.of(Side(str(booking.winner))).name)} won."
        return text(ending_of(ending["reason"], ending["winner"], billing_of(booking))(Voice()))
    board = booking.refereed_board
    return dotted(
        place_in_its_night(booking),
        f"Round {board['round']}",
        dashed(*board["score"]),
        _awaiting(booking, board["waiting"]) if board["waiting"] else "Paused",
    )


def _awaiting(booking: Booking, waiting: Waiting) -> str:
    names = [name(booking.fighters.of(Side(side)).name) for side in waiting["sides"]]
    if not names:
        return "Waiting for your call" if waiting.get("cue") == "call" else "A short hold"
    what = {"declaration": "To move", "rolls": "To roll"}.get(waiting["for"], "To tell it")
    return f"{what}: {listed(names)}"


def _last_roll(booking: Booking) -> str | None:
    """So that a referee knows what an undo would take back."""
    roll = booking.board and booking.board["last_roll"]
    if not roll or None in roll["dice"]:
        return None
    return "Last roll: {} v {}".format(*roll["dice"])


def _awaits_table_dice(booking: Booking) -> bool:
    board = booking.refereed_board
    return bool(board["waiting"] and board["waiting"]["for"] == "rolls") and (
        board["dice"] == "table"
    )


def _guests_awaited(booking: Booking) -> list[tuple[Side, Fighter]]:
    waiting = booking.refereed_board["waiting"]
    corners = (
        (Side(s), booking.fighters.of(Side(s))) for s in (waiting["sides"] if waiting else ())
    )
    return [(side, fighter) for side, fighter in corners if fighter.is_guest]


def _moves_for_guests(booking: Booking) -> Iterator[list[Offer]]:
    board = board_to_show(booking)
    if not board["waiting"] or board["waiting"]["for"] != "declaration":
        return
    for side, guest in _guests_awaited(booking):
        left = Pair(*board["uses"]).of(side)
        yield [
            Offer(
                f"{move['name']} for {guest.name}",
                f"for #{guest.id} {move['action']}",
                booking.first_prompt,
                "red" if side is Side.RED else "blurple",
            )
            for move in board["moves"]
            if left.get(move["action"]) != 0
        ]


def _next_step(booking: Booking, is_neutral: bool) -> Iterator[Offer]:
    bout, asked, waiting = (
        f"bout {booking.id}",
        booking.first_prompt,
        booking.refereed_board["waiting"],
    )
    if not waiting:
        yield Offer("Resume", f"resume {bout}", booking.prompt, "green")
        return
    guests = [guest for _, guest in _guests_awaited(booking)] if is_neutral else []
    if cue := waiting.get("cue"):
        for guest in guests:
            words = Box("words", "Their words", longest=roleplay_text.LONGEST)
            yield Offer(
                f"Tell it for {guest.name}",
                f"for #{guest.id} {cue}",
                asked,
                form=Form(f"{guest.name}'s {cue}", (words,)),
                rest=lambda entries: entries.get("words", ""),
            )
        yield Offer(_CALLS.get(cue, "Move on"), f"call {bout}", asked, "green")
    elif _awaits_table_dice(booking):
        yield forms.enter_dice(booking, waiting)
        yield forms.paste(f"rolls {bout}")
    elif waiting["for"] == "rolls":
        for guest in guests:
            yield Offer(f"Roll for {guest.name}", f"for #{guest.id} roll", asked, "green")
    elif guests:
        yield forms.paste(f"rolls {bout}")


def _controls(turn: Turn, booking: Booking) -> Iterator[Offer]:
    bout, board = f"bout {booking.id}", booking.refereed_board
    if not board["paused"]:
        yield Offer("Pause", f"pause {bout}")
    if booking.seconds:
        yield Offer("+30 s", f"extend {bout}", booking.prompt, variant=f"{booking.seconds:g}")
    if turn.is_neutral_in(booking):
        yield from _undo(turn, booking)
    if booking is not turn.memory.featured:
        yield Offer("Feature", f"feature {bout}")
    if board["called"]:
        yield Offer("Stop calling rounds", f"called off {bout}")
    else:
        yield Offer("Hold each round", f"called on {bout}")


def _undo(turn: Turn, booking: Booking) -> Iterator[Offer]:
    try:
        if booking.ended_at:
            require_reopenable(turn, booking)
        else:
            take_back(turn.memory.bout_of(booking))
    except (Refused, NothingToUndo):
        return
    question = f"Take back how bout {booking.id} ended?" if booking.ended_at else ""
    yield Offer("Undo", f"undo bout {booking.id}", booking.prompt, question=question)


def _on_words(turn: Turn, booking: Booking) -> Iterator[Offer]:
    for side, fighter in zip(Side, booking.fighters, strict=True):
        is_their_bout = booking is (turn.memory.live_with(fighter) or turn.memory.featured)
        if is_their_bout and (injury := roleplay_text.latest(booking, side, "injury", "told")):
            yield Offer(f"Smack {fighter.name}", f"smack #{fighter.id}", injury.id)
        if any(tale.text for tale in booking.tales if tale.side == side):
            yield Offer(
                f"Clear {fighter.name}'s words",
                f"erase #{fighter.id} {booking.id}",
                question=f"Erase all of {fighter.name}'s words from bout {booking.id}, for good?",
            )


def _on_the_result(turn: Turn, booking: Booking) -> Iterator[list[Offer]]:
    number, red, blue = booking.id, booking.red, booking.blue
    question = f"Void bout {number}, {red.name} v {blue.name}? It will count for nobody."
    void = Offer("Void", f"void {number}", style="red", question=question)
    if booking.ended_at:
        corners = zip(Side, booking.fighters, strict=True)
        yield [_overturn(booking, fighter) for side, fighter in corners if side != booking.winner]
        yield [*_undo(turn, booking), *([] if booking.reason is Reason.VOID else [void])]
        return
    if booking.origin != "spar":
        yield [report(red, blue), report(blue, red)]
    yield [*map(_disqualify, booking.fighters), void]


def report(winner: Fighter, loser: Fighter, stamp: int = 0) -> Offer:
    question = f"{winner.name} beat {loser.name}, away from the bot?"
    command = f"result #{winner.id} vs #{loser.id}"
    return Offer(f"{winner.name} beat {loser.name}", command, stamp, question=question)


def _disqualify(fighter: Fighter) -> Offer:
    question = f"Disqualify {fighter.name}? They lose the bout."
    return Offer(f"Disqualify {fighter.name}", f"dq #{fighter.id}", style="red", question=question)


def _overturn(booking: Booking, winner: Fighter) -> Offer:
    question = f"Give bout {booking.id} to {winner.name}? The standings and any bracket follow."
    command = f"overturn {booking.id} #{winner.id}"
    return Offer(f"Give it to {winner.name}", command, question=question)
