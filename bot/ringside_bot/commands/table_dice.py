"""Rolls that a referee enters: from real dice, or pasted from the game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ringside_bot.base.text import clean, fold
from ringside_bot.commands.parsing import ffxiv
from ringside_bot.commands.parsing.arguments import Arguments, Misused
from ringside_bot.commands.parsing.name_lists import LONGEST_LIST
from ringside_bot.commands.parsing.registry import COMMON, command
from ringside_bot.commands.parsing.which_bout import take_bout
from ringside_bot.commands.pasting.requests import PasteInChat
from ringside_bot.league.bout.choosing import Which, live_bout_meant, require_corner_meant
from ringside_bot.league.bout.playing import make_move
from ringside_bot.league.people.mentions import billing_of
from ringside_bot.narration import dice_lines, paste_lines
from ringside_bot.narration.prompts import why_not_now
from ringside_bot.store.tables import Booking
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_engine import moves

_TWO_DICE = re.compile(r"(-?\d{1,4})(?:\s*(?:[,;/:&–-]|and|vs?\.?)\s*|\s+)(-?\d{1,4})")
_BOUT = r"(?:(?:for|in|to) )?bout ?#?"
_LEAD = re.compile(
    rf"(?i)[\s,:]*(?P<new>(?-i:new)\s)?(?:{_BOUT}(?P<bout>[0-9]{{1,9}})\b[:,.]?\s*)?"
    r"(?P<new_after>(?-i:new)\s)?"
)
_LAST_BOUT = re.compile(rf"(?i) {_BOUT}([0-9]{{1,9}})$")
LONGEST_PAIR = 2000


@command(
    "rolls",
    "Enters table dice, red's first. Pasted FFXIV lines work too.",
    "4 2",
    "NAME 4 2",
    access=COMMON,
    takes_a_list=True,
)
def parse_rolls(arguments: Arguments) -> Request:
    if len(arguments.typed) > LONGEST_LIST:
        raise Misused(paste_lines.too_long(most=LONGEST_LIST))
    if pasted := pasted_rolls(arguments.typed):
        return pasted
    arguments.typed = clean(arguments.typed[:LONGEST_PAIR])
    which = take_bout(arguments, _TWO_DICE.fullmatch)
    if dice := _TWO_DICE.fullmatch(fold(arguments.text)):
        return EnterRolls(int(dice[1]), int(dice[2]), which)
    raise Misused


def pasted_rolls(text: str, *, unprompted: bool = False) -> PasteInChat | None:
    """None unless it has a roll, or after !rolls a tell. "bout 12" and "new" may come first."""
    lead, bout = _LEAD.match(text), _LAST_BOUT.search(text[-20:])
    assert lead
    text = text[lead.end() : len(text) - (len(bout[0]) if bout else 0)].strip()
    lines = ffxiv.lines_in(text, joined=not re.search(r"[\r\n]", text))
    sought = (ffxiv.Roll, ffxiv.Unsound) if unprompted else (ffxiv.Roll, ffxiv.Unsound, ffxiv.Tell)
    if not any(isinstance(line.meaning, sought) for line in lines):
        return None
    number = lead["bout"] or (bout and bout[1])
    is_new = bool(lead["new"] or lead["new_after"])
    return PasteInChat(lines, int(number) if number else None, unprompted, is_new)


@dataclass(frozen=True)
class EnterRolls:
    red: int
    blue: int
    which: Which = None

    def carry_out(self, turn: Turn) -> None:
        if isinstance(self.which, str):
            require_corner_meant(turn, self.which)  # Else "!rolls 4 2 6" would pass for two dice.
        elsewhere = any(booking is not turn.memory.featured for booking in _awaiting_rolls(turn))
        booking = live_bout_meant(turn, self.which, risky=elsewhere)
        _require_awaited(turn, booking)
        turn.log(f"entered rolls {self.red} {self.blue}", booking)
        make_move(turn, booking, moves.Roll(self.red, self.blue))


def _awaiting_rolls(turn: Turn) -> Iterator[Booking]:
    for booking in turn.memory.live:
        bout = turn.memory.bout_of(booking)
        if bout.rules.dice == "table" and isinstance(bout.awaited, moves.AwaitDice):
            yield booking


def _require_awaited(turn: Turn, booking: Booking) -> None:
    bout = turn.memory.bout_of(booking)
    if bout.rules.dice != "table":
        raise Refused(dice_lines.not_table())
    if not isinstance(bout.awaited, moves.AwaitDice):
        raise Refused(why_not_now(bout, billing_of(booking)))
