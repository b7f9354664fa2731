"""What Discord's cards are drawn from: the public state, and the little more that they need."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from ringside_bot.chat.model import DISCORD
from ringside_bot.store.tables import Booking, Fighter
from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.views.bout import BoutView, bout_view
from ringside_bot.views.state import StateContent
from ringside_engine.corners import Pair, each_side


@dataclass(frozen=True)
class ShownBout:
    view: BoutView
    started_at: datetime
    ended_at: datetime | None
    users: Pair[str | None]
    """The Discord id of each fighter who is fighting from there."""


@dataclass(frozen=True)
class DiscordView:
    state: StateContent
    bouts: list[ShownBout]
    """Those in play, and any whose result has just been corrected."""


def discord_view(memory: ChannelMemory, state: StateContent, settled: Iterable[int]) -> DiscordView:
    corrected = (memory.db.get_one(Booking, number) for number in settled)
    bookings = dict.fromkeys((*memory.in_play, *(one for one in corrected if one.tape)))
    drawn = {view["id"]: view for view in (*state["bouts"], state["bout"]) if view}
    return DiscordView(
        state, [_shown(one, drawn.get(one.id) or bout_view(one)) for one in bookings]
    )


def _shown(booking: Booking, view: BoutView) -> ShownBout:
    users = each_side(lambda side: _user(booking.fighters.of(side)))
    return ShownBout(view, booking.started_at, booking.ended_at, users)


def _user(fighter: Fighter) -> str | None:
    return fighter.user_on(DISCORD) if fighter.platform == DISCORD else None
