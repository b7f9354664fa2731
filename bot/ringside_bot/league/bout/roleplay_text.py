"""Keeping the fighters' own words in step with the bout."""

from collections.abc import Iterable

from ringside_bot.league.people.two_chats import with_names_for_mentions
from ringside_bot.narration import review_lines
from ringside_bot.store.column_types import TaleStatus
from ringside_bot.store.tables import Booking, Tale
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn
from ringside_engine.bout import Bout
from ringside_engine.corners import Side
from ringside_engine.moves import Undone
from ringside_engine.rules import SYSTEMS
from ringside_engine.system import Cue, Event, Round

LONGEST = 500


def follow(booking: Booking, before: Bout, events: Iterable[Event]) -> None:
    """Open a place for each tale that falls due, and withdraw those of a round taken back."""
    number = len(before.rounds) + 1
    for event in events:
        match event:
            case Cue(kind, Side() as teller, tier):
                open_place(booking, number, teller, kind, tier)
            case Round():
                number += 1
            case Undone(undone):
                kept = before.rules.system.told_actions if before.rules.dice == "table" else ()
                for tale in booking.tales:
                    if tale.round > undone or (tale.round == undone and tale.kind not in kept):
                        tale.status, tale.text = "undone", None


def withdraw_action(booking: Booking, bout: Bout, side: Side) -> None:
    """Withdraw the words that told a declaration, which is being replaced."""
    for tale in booking.tales:
        if (tale.round, tale.side) == (
            bout.round_number,
            side,
        ) and tale.kind in bout.rules.system.actions:
            tale.status, tale.text = "undone", None


def open_place(booking: Booking, number: int, side: Side, kind: str, tier: str | None) -> Tale:
    tale = Tale(bout_id=booking.id, round=number, side=side, kind=kind, tier=tier, status="open")
    booking.tales.append(tale)
    return tale


def latest(booking: Booking, side: Side, kind: str, status: TaleStatus) -> Tale | None:
    wanted = (side, kind, status)
    return next((t for t in reversed(booking.tales) if (t.side, t.kind, t.status) == wanted), None)


def place_to_tell(booking: Booking, side: Side, kind: str, number: int | None) -> Tale | None:
    """The latest that they may still fill, of that round or any. Waiting words can be rewritten."""
    theirs = (t for t in reversed(booking.tales) if (t.side, t.kind) == (side, kind))
    unfilled = (tale for tale in theirs if tale.status in ("open", "waiting"))
    return next((tale for tale in unfilled if number in (None, tale.round)), None)


def tells_a_move(tale: Tale) -> bool:
    """If so, the bout never asked for it, and it has no place without its words."""
    return any(tale.kind in system.told_actions for system in SYSTEMS)


def may_be_shown(turn: Turn) -> bool:
    """Whether the sender's words may go on stream. A whisper has passed no channel's filters."""
    return turn.source.via is not Via.WHISPER and not turn.is_barred


def write(turn: Turn, tale: Tale, text: str) -> None:
    text = with_names_for_mentions(turn, text)
    tale.status, tale.text = "waiting" if turn.words_must_wait else "told", text[:LONGEST]
    tale.author, tale.message_id = turn.source.chatter.account, turn.source.message_id
    turn.effects.settled.append(tale.bout_id)
    if turn.source.via is Via.DISCORD:  # In a chat, they see their own line.
        turn.reply(review_lines.words_wait() if turn.words_must_wait else review_lines.words_told())
        if text[LONGEST:]:
            turn.reply(review_lines.words_cut(most=LONGEST))


def turn_down(tale: Tale) -> None:
    """Erase words that were waiting, as if they had never been written."""
    tale.status, tale.text = "undone" if tells_a_move(tale) else "open", None


def erase(tales: Iterable[Tale]) -> None:
    for tale in tales:
        if tale.text is not None:
            tale.status, tale.text = "cleared", None
