"""Counting the audience's picks, and what they pay."""

from collections.abc import Callable

from ringside_bot.narration import pick_lines, report_lines
from ringside_bot.narration.phrase import Wording, counted
from ringside_bot.store.leaderboards import pick_points
from ringside_bot.store.tables import Booking, Fighter, Pick
from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Side, SideName


def open_for_picks(memory: ChannelMemory) -> int | None:
    """The number of the bout that is taking picks."""
    booking = memory.featured_live if memory.is_contested else None
    return booking.id if booking and memory.bout_of(booking).before_the_dice else None


def open_on_arrival(turn: Turn) -> Booking | None:
    """The bout that was taking picks when this order arrived, though it may since have moved on."""
    overtaken = turn.arrival.overtaken
    number = overtaken.picks_open_in if overtaken else open_for_picks(turn.memory)
    return turn.db.get(Booking, number) if number else None


def once_counted(
    turn: Turn, booking: Booking, word: Callable[[Booking], Wording | None]
) -> Wording | None:
    """The words, if every pick is in. Otherwise None, and they follow in a line of their own."""
    if not turn.arrival.ahead_of_any:
        return word(booking)
    number = booking.id
    turn.effects.afterwords.append(lambda db: word(db.get_one(Booking, number)))
    return None


def take_back(turn: Turn, viewer: Fighter, unless_passed_to: Fighter | None = None) -> None:
    """Drop their picks in live bouts. Earlier ones stand, since their points were announced.

    A merge's heir keeps one, in a bout where they have neither a corner nor a pick.
    """
    heir = unless_passed_to
    for booking in turn.memory.live:
        if heir and not (booking.side_of(heir) or turn.db.get(Pick, (booking.id, heir.id))):
            continue
        if pick := turn.db.get(Pick, (booking.id, viewer.id)):
            count_pick(booking, pick.side, -1)
            turn.db.delete(pick)


def crowd_of(booking: Booking) -> Wording | None:
    red, blue = booking.picks
    return pick_lines.crowd(red_picks=red, blue_picks=blue) if red or blue else None


def payout_of(booking: Booking) -> Wording | None:
    if not (booking.ranked and any(booking.picks) and booking.winner in tuple(Side)):
        return None
    if booking.reported:
        return report_lines.no_points()
    winner = Side(str(booking.winner))
    right, wrong = booking.picks.of(winner), booking.picks.of(winner.other)
    return (pick_lines.picks_paid if right else pick_lines.nobody_picked)(
        name=booking.fighters.of(winner).name,
        right=right,
        picks=counted(right + wrong, "pick"),
        points=pick_points(right, wrong),
    )


def count_pick(booking: Booking, side: SideName, change: int) -> None:
    if side == Side.RED:
        booking.red_picks += change
    else:
        booking.blue_picks += change
