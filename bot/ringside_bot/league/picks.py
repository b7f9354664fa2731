"""The audience's picks. None gets a reply, since a crowd makes them all at once."""

from dataclasses import dataclass

from ringside_bot.chat.text import fold
from ringside_bot.league.names import corner_named
from ringside_bot.league.turn import Turn, billing_of
from ringside_bot.narration import odds_calls
from ringside_bot.narration.phrase import Wording, counted
from ringside_bot.store.boards import pick_points
from ringside_bot.store.tables import Booking, Fighter, Pick
from ringside_engine.corners import Side


@dataclass(frozen=True)
class PickWinner:
    """`names` are the readings of what was typed, likeliest first."""

    names: tuple[str, ...]

    def carry_out(self, turn: Turn) -> None:
        booking = turn.venue.booking
        if not (booking and turn.venue.is_contested and turn.venue.bout.before_the_dice):
            return
        meant = (corner_named(booking, name) or _by_any_word(booking, name) for name in self.names)
        side = next(filter(None, meant), None)
        if not side or booking.side_of(turn.sender):
            return
        viewer = turn.fighter()
        if pick := turn.db.get(Pick, (booking.id, viewer.id)):
            _count(booking, pick.side, -1)
            pick.side = side
        else:
            turn.db.add(Pick(bout_id=booking.id, fighter_id=viewer.id, side=side))
        _count(booking, side, +1)


def take_back(turn: Turn, viewer: Fighter) -> None:
    """In the live bout. An earlier one's split stands, since its points have been announced."""
    booking = turn.venue.booking
    if booking and turn.venue.is_live and (pick := turn.db.get(Pick, (booking.id, viewer.id))):
        _count(booking, pick.side, -1)
        turn.db.delete(pick)


def crowd_of(booking: Booking) -> Wording | None:
    red, blue = booking.picks
    names = billing_of(booking).names._asdict()
    return odds_calls.crowd(**names, red_picks=red, blue_picks=blue) if red or blue else None


def payout_of(booking: Booking) -> Wording | None:
    if not (booking.ranked and any(booking.picks) and booking.winner in tuple(Side)):
        return None
    winner = Side(str(booking.winner))
    right, wrong = booking.picks.of(winner), booking.picks.of(winner.other)
    return (odds_calls.picks_paid if right else odds_calls.nobody_picked)(
        name=booking.fighters.of(winner).name,
        right=right,
        picks=counted(right + wrong, "pick"),
        points=pick_points(right, wrong),
    )


def _by_any_word(booking: Booking, word: str) -> Side | None:
    sides = [side for side in Side if fold(word) in fold(booking.fighters.of(side).name).split()]
    return sides[0] if len(sides) == 1 else None


def _count(booking: Booking, side: str, change: int) -> None:
    if side == Side.RED:
        booking.red_picks += change
    else:
        booking.blue_picks += change
