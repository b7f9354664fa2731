"""One channel's rows, held between turns."""

from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from sqlalchemy import event, select
from sqlalchemy.orm import Session

from ringside_bot.chat.model import Chat
from ringside_bot.settings import Settings
from ringside_bot.store import bouts, entries, standings
from ringside_bot.store.fighters import Roster
from ringside_bot.store.tables import Challenge, Channel, Season
from ringside_engine.bout import Bout

FIRST_SEASON = "Season 1"

Row = TypeVar("Row")


@dataclass(frozen=True)
class House:
    """What doesn't change while the bot runs."""

    key: str
    chat: Chat
    settings: Settings


class Venue:
    """Thrown away whenever a turn fails, so that memory can't run ahead of the disk."""

    def __init__(self, db: Session, key: str, now: datetime) -> None:
        self.db = db
        self.written = False
        event.listen(db, "after_flush", self._note_write)
        self.channel = db.scalar(select(Channel).filter_by(key=key)) or self._add(Channel(key=key))
        season = standings.current_season(db, self.channel.id)
        self.season: Season = season or self._add(
            Season(channel_id=self.channel.id, name=FIRST_SEASON, started_at=now)
        )
        self.roster = Roster(db, self.channel.id)
        self.challenges = list(
            db.scalars(
                select(Challenge).filter_by(channel_id=self.channel.id).order_by(Challenge.id)
            )
        )
        self.booking = bouts.latest(db, self.channel.id)
        """The live bout, or else the last one."""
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

    def drop(self, challenge: Challenge) -> None:
        self.challenges.remove(challenge)
        self.db.delete(challenge)

    def _add(self, row: Row) -> Row:
        self.db.add(row)
        self.db.flush()
        return row

    def _note_write(self, *_: object) -> None:
        self.written = True
