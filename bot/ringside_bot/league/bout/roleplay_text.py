"""Keeping the fighters' own words in step with the bout."""

from collections.abc import Iterable

from ringside_bot.league.people.two_chats import with_names_for_mentions
from ringside_bot.store.column_types import TaleStatus
from ringside_bot.store.tables import Booking, Tale
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn
from ringside_engine.bout import Bout
from ringside_engine.corners import Side
from ringside_engine.moves import Undone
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
    tale = Tale(round=number, side=side, kind=kind, tier=tier, status="open")
    booking.tales.append(tale)
    return tale


def latest(booking: Booking, side: Side, kind: str, status: TaleStatus) -> Tale | None:
    wanted = (side, kind, status)
    return next((t for t in reversed(booking.tales) if (t.side, t.kind, t.status) == wanted), None)


def may_be_shown(turn: Turn) -> bool:
    """Whether the sender's words may go on stream. A whisper has passed no channel's filters."""
    return turn.source.via is not Via.WHISPER and not turn.is_barred


def write(turn: Turn, tale: Tale, text: str) -> None:
    tale.status, tale.text = "told", with_names_for_mentions(turn, text)[:LONGEST]
    tale.author, tale.message_id = turn.source.chatter.account, turn.source.message_id


def erase(tales: Iterable[Tale]) -> None:
    for tale in tales:
        if tale.text is not None:
            tale.status, tale.text = "cleared", None
