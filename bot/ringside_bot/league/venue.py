"""One channel's rows, held between turns."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import event, select
from sqlalchemy.orm import Session

from ringside_bot.chat.model import Chat
from ringside_bot.settings import Settings
from ringside_bot.store import bouts, entries, nights, standings
from ringside_bot.store.fighters import Roster
from ringside_bot.store.tables import Booking, Challenge, Fighter, Night, Prediction, Ruling, Season
from ringside_engine.bout import Bout

UNSETTLED = ("due", "open", "locked")


@dataclass(frozen=True)
class House:
    """What doesn't change while the bot runs."""

    key: str
    chat: Chat
    settings: Settings
    takes_predictions: Callable[[], bool] = lambda: False


class Venue:
    """Thrown away whenever a turn fails, so that memory can't run ahead of the disk."""

    def __init__(self, db: Session, house: House, now: datetime) -> None:
        self.db = db
        self.written = False
        self.standings: dict[str, Any] | None = None
        """The top of the table, kept until something that it shows is written."""
        event.listen(db, "after_flush", self._note_write)
        self.channel, self.season = standings.open_channel(db, house.key, now)
        self.roster = Roster(db, self.channel.id, partial(house.chat.nearby, house.key))
        self.challenges = list(
            db.scalars(
                select(Challenge).filter_by(channel_id=self.channel.id).order_by(Challenge.id)
            )
        )
        self.booking = bouts.latest(db, self.channel.id)
        """The live bout, or else the last one."""
        self.night = nights.latest(db, self.channel.id)
        unsettled = select(Prediction).join(Booking).where(Prediction.status.in_(UNSETTLED))
        here = unsettled.where(Booking.channel_id == self.channel.id)
        self.predictions = list(db.scalars(here.order_by(Prediction.bout_id)))
        """Those still to be settled, oldest first."""
        self._bout: Bout | None = None

    @property
    def bout(self) -> Bout:
        assert self.booking
        self._bout = self._bout or entries.replay(self.db, self.booking)
        return self._bout

    @bout.setter
    def bout(self, bout: Bout) -> None:
        self._bout = bout

    @property
    def is_live(self) -> bool:
        return self.booking is not None and self.booking.ended_at is None

    @property
    def is_sparring(self) -> bool:
        return self.is_live and self.booking is not None and self.booking.origin == "spar"

    @property
    def is_contested(self) -> bool:
        """Whether a real bout has the ring."""
        return self.is_live and not self.is_sparring

    @property
    def tonight(self) -> Night | None:
        """The night, unless it is over."""
        return self.night if self.night and not self.night.ended_at else None

    def drop(self, challenge: Challenge) -> None:
        self.challenges.remove(challenge)
        self.db.delete(challenge)

    def drop_challenges(self, involving: Fighter | None = None) -> None:
        for challenge in list(self.challenges):
            if involving in (None, challenge.challenger, challenge.target):
                self.drop(challenge)

    def _note_write(self, *_: object) -> None:
        self.written = True
        # A ruling counts because an undo can take a result away, leaving no ended bout to notice.
        known = (row for row in self.db.new if not isinstance(row, Fighter))
        for row in (*known, *self.db.dirty, *self.db.deleted):
            if isinstance(row, Fighter | Season | Ruling) or (
                isinstance(row, Booking) and row.ended_at
            ):
                self.standings = None
