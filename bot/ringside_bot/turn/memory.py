"""One channel's rows, held between turns."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, Literal, TypeAlias, TypeVar

from ringside_bot.store import Session, bouts, channels, entries, nights
from ringside_bot.store.changes import Changes
from ringside_bot.store.fighters import Roster
from ringside_bot.store.tables import (
    Booking,
    Challenge,
    Fighter,
    Night,
    Prompted,
    QueuedBout,
    Reign,
    Season,
    Standing,
)
from ringside_bot.turn.config import ChannelConfig
from ringside_bot.turn.lineup import Lineup
from ringside_bot.turn.pastes import Trail
from ringside_engine.bout import Bout

T = TypeVar("T")

Kept: TypeAlias = Literal["table", "history", "referees", "bout notes", "recaps"]

UNSETTLED = ("due", "open", "locked")


class ChannelMemory:
    """The rows in play. It is thrown away if a turn fails, so it can't run ahead of the disk."""

    def __init__(self, db: Session, config: ChannelConfig, now: datetime) -> None:
        self.db = db
        self.has_feed = config.feed is not None
        self.platforms = config.platforms
        self._kept: dict[str, Any] = {}
        self.changes = Changes(db, self._forget_what_shows)
        self.channel, self.season = channels.open_channel(db, config.key, now)
        self.roster = Roster(db, self.channel.id, config.nearby)
        self.challenges = channels.challenges(db, self.channel.id)
        self.queue = channels.queue(db, self.channel.id)
        """The bouts that wait for the ring, in the order that they will get it."""
        self.live = bouts.live(db, self.channel.id)
        """The bouts that are being fought, oldest first."""
        self.featured = bouts.featured(db, self.channel)
        """The bout on the main overlay. When it is over it stays there, until another is."""
        self.night = nights.latest(db, self.channel.id)
        self.predictions = channels.predictions(db, self.channel.id, UNSETTLED)
        """Those still to be settled, oldest first."""
        self.trail = Trail()
        self._unheard = bouts.unheard_results(db, self.night) if self.night else []
        self._bouts: dict[int, Bout] = {}
        self._lineup: Lineup | None = None

    def bout_of(self, booking: Booking) -> Bout:
        if booking.id not in self._bouts:
            self._bouts[booking.id] = entries.replay(self.db, booking)
        return self._bouts[booking.id]

    def keep_bout(self, booking: Booking, bout: Bout) -> None:
        self._bouts[booking.id] = bout

    def note_live(self, booking: Booking) -> None:
        """Count a bout as live, since it has begun or been reopened."""
        self.live = sorted({*self.live, booking}, key=lambda live: live.id)

    def note_over(self, booking: Booking) -> None:
        self._bouts.pop(booking.id, None)
        if booking in self.live:
            self.live.remove(booking)
            self._unheard = [*(over for over in self._unheard if not over.heard), booking]

    def feature(self, booking: Booking) -> None:
        self.featured, self.channel.featured_id, self.channel.replay = booking, booking.id, None

    def live_with(self, fighter: Fighter | None) -> Booking | None:
        return next((booking for booking in self.live if booking.side_of(fighter)), None)

    @property
    def featured_live(self) -> Booking | None:
        return self.featured if self.featured in self.live else None

    @property
    def in_play(self) -> list[Booking]:
        """The live bouts, the featured one, and any whose result has yet to reach chat."""
        unheard = (booking for booking in self._unheard if not booking.heard)
        return list(dict.fromkeys(filter(None, (*self.live, self.featured, *unheard))))

    @property
    def is_live(self) -> bool:
        return bool(self.live)

    @property
    def live_on_the_card(self) -> list[Booking]:
        return [booking for booking in self.live if booking.night_id]

    @property
    def is_sparring(self) -> bool:
        return any(booking.origin == "spar" for booking in self.live)

    @property
    def is_contested(self) -> bool:
        """Whether a real bout has the ring."""
        return self.is_live and not self.is_sparring

    @property
    def tonight(self) -> Night | None:
        """The night, unless it is over."""
        return self.night if self.night and not self.night.ended_at else None

    @property
    def night_has_the_ring(self) -> bool:
        night = self.tonight
        return bool(night and (night.started_at or (night.royale and night.royale.awaits_the_ring)))

    @property
    def lineup(self) -> Lineup | None:
        """Tonight's royale, if it is one."""
        night = self.tonight
        if self._lineup and self._lineup.night is not night:
            self._lineup, self.roster.at_hand = None, {}
        if not self._lineup and night and night.royale:
            self._lineup = Lineup(self.db, self.changes, self.roster, night)
        return self._lineup

    @property
    def royale_in_view(self) -> Lineup | None:
        """Tonight's royale, while no bout is live: what a viewer's question is then about."""
        return None if self.is_live else self.lineup

    @property
    def in_waves(self) -> Lineup | None:
        """Tonight's royale, while it is fighting its waves."""
        return lineup if (lineup := self.lineup) and lineup.in_waves else None

    @property
    def prompted(self) -> list[Prompted]:
        """All that may have a prompt open."""
        royale = self.tonight.royale if self.tonight else None
        subjects = (*self.challenges, *self.queue, *self.in_play, self.night, royale)
        return [subject for subject in subjects if subject]

    def drop(self, challenge: Challenge) -> None:
        self.challenges.remove(challenge)
        self.db.delete(challenge)

    def drop_challenges(self, involving: Fighter | None = None) -> None:
        for challenge in list(self.challenges):
            if involving in (None, challenge.challenger, challenge.target):
                self.drop(challenge)

    def queued_with(self, fighter: Fighter | None) -> QueuedBout | None:
        return next((queued for queued in self.queue if fighter in queued.fighters), None)

    def enqueue(self, queued: QueuedBout) -> None:
        queued.channel_id = self.channel.id
        self.db.add(queued)
        self.db.flush()
        self.queue = sorted([*self.queue, queued], key=lambda one: one.precedence)

    def unqueue(self, queued: QueuedBout) -> None:
        self.queue.remove(queued)
        self.db.delete(queued)

    def kept(self, view: Kept, work_out: Callable[[], T]) -> T:
        """A view that is worked out again only after something that it shows is written."""
        self.db.flush()
        if view not in self._kept:
            self._kept[view] = work_out()
        kept: T = self._kept[view]
        return kept

    def _forget_what_shows(self, row: object | None) -> None:
        if isinstance(row, Fighter) and row.id:
            self.roster.forget_faces()
            self._kept.clear()
        elif row is None or isinstance(row, Season | Reign):
            self._kept.clear()
        elif isinstance(row, Standing):
            self._kept.pop("table", None)
