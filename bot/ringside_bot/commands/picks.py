"""Backing a fighter. No pick gets a reply, since a crowd makes them all at once."""

from dataclasses import dataclass

from ringside_bot.base.text import fold
from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.registry import command
from ringside_bot.league.audience.picks import count_pick, open_on_arrival
from ringside_bot.league.people.names import corner_named
from ringside_bot.league.royale import audience
from ringside_bot.store.tables import Booking, Pick
from ringside_bot.turn.order import Request
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Side

LONGEST_NAME_WORDS = 8


@command("pick", "Backs a fighter, for free, until the first roll.", "NAME")
def parse_pick(arguments: Arguments) -> Request:
    lines = dict.fromkeys((arguments.typed, arguments.text))
    readings = (
        " ".join(words[:count])  # "ann go go!"
        for words in (line.replace("@ ", "@").split()[:LONGEST_NAME_WORDS] for line in lines)
        for count in range(len(words), 0, -1)
    )
    names = (name for reading in readings for name in (reading, reading.strip("\"'“”‘’„«»@.,!?")))
    return PickWinner(tuple(filter(fold, names)))


@command("red", "Backs the red corner, for free.")
def parse_red(arguments: Arguments) -> Request:
    return PickWinner(corner=Side.RED)


@command("blue", "Backs the blue corner, for free.")
def parse_blue(arguments: Arguments) -> Request:
    return PickWinner(corner=Side.BLUE)


@dataclass(frozen=True)
class PickWinner:
    """Back a fighter to win. `names` are the readings of what was typed, likeliest first."""

    names: tuple[str, ...] = ()
    corner: Side | None = None

    def carry_out(self, turn: Turn) -> None:
        if lineup := turn.memory.in_waves:
            audience.pick(turn, lineup, self.names)
            return
        booking = open_on_arrival(turn)
        if not booking:
            return
        side = self.side_in(turn, booking)
        if not side or booking.side_of(turn.sender):
            return
        viewer = turn.fighter()
        if turn.sender and (pick := turn.db.get(Pick, (booking.id, viewer.id))):
            count_pick(booking, pick.side, -1)
            pick.side = side
        else:
            turn.db.add(Pick(bout_id=booking.id, fighter_id=viewer.id, side=side))
        count_pick(booking, side, +1)

    def side_in(self, turn: Turn, booking: Booking) -> Side | None:
        meant = (
            corner_named(turn, booking, name) or _by_any_word(booking, name) for name in self.names
        )
        return self.corner or next(filter(None, meant), None)


def _by_any_word(booking: Booking, word: str) -> Side | None:
    sides = [side for side in Side if fold(word) in fold(booking.fighters.of(side).name).split()]
    return sides[0] if len(sides) == 1 else None
