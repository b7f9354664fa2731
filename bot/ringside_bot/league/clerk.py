"""Carrying out one order in one transaction. All of this runs on the database's thread."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from ringside_bot.chat.model import Chatter, Kind
from ringside_bot.league.gate import Gate
from ringside_bot.league.orders import Order
from ringside_bot.league.predictions import Errand, errand_due
from ringside_bot.league.timekeeping import Alarm, alarms_due
from ringside_bot.league.turn import Announcement, Turn
from ringside_bot.league.venue import House, Venue
from ringside_bot.league.views import state_of
from ringside_bot.narration.phrase import Voice, Wording
from ringside_bot.store.database import Database


@dataclass(frozen=True)
class Snapshot:
    state: str = "{}"
    """The public state, as JSON."""
    alarms: frozenset[Alarm] = frozenset()
    fighting: frozenset[str] = frozenset()
    """Folded logins, like `challenged`."""
    challenged: frozenset[str] = frozenset()
    is_sparring: bool = False
    errand: Errand | None = None


@dataclass(frozen=True)
class Outcome:
    """What to do now that the order is committed."""

    voice: Voice
    announcements: list[Announcement] = field(default_factory=list)
    replies: list[tuple[Wording, Kind]] = field(default_factory=list)
    snapshot: Snapshot | None = None
    """None if nothing was written."""
    recap: Wording | None = None
    erased_a_name: bool = False
    spoils: bool = False


class Clerk:
    def __init__(self, house: House, database: Database) -> None:
        self._house = house
        self._database = database
        self._gate = Gate(house.settings.cooldown_seconds)
        self._venue: Venue | None = None
        self._shown: object = None

    def carry_out(
        self, order: Order, now: datetime, looked_up: Mapping[str, Chatter | None]
    ) -> Outcome:
        """If this raises, nothing has changed."""
        db = self._venue.db if self._venue else self._database.session()
        try:
            venue = self._venue = self._venue or Venue(db, self._house, now)
            turn = Turn(self._house, venue, order, now, looked_up)
            self._gate.admit(turn)
            order.request.carry_out(turn)
            snapshot = self._commit(venue)
        except BaseException:
            self._venue = None
            db.close()
            raise
        self._gate.charge(turn)
        booking = venue.booking
        variant = booking.id + booking.board["round"] if booking else venue.channel.prompts
        voice = Voice(self._house.settings.prefix, variant)
        return Outcome(
            voice,
            turn.announcements,
            turn.replies,
            snapshot,
            turn.recap,
            turn.erased_a_name,
            turn.spoils,
        )

    def close(self) -> None:
        if self._venue:
            self._venue.db.close()

    def _commit(self, venue: Venue) -> Snapshot | None:
        venue.db.flush()
        if not venue.written:
            venue.db.commit()
            return None
        state = state_of(venue, self._house.settings.prefix)
        if state != self._shown:  # Changing a secret choice must not even move the revision.
            venue.channel.revision += 1
        fighters = venue.booking.fighters if venue.booking and venue.is_live else ()
        snapshot = Snapshot(
            state=json.dumps({"revision": venue.channel.revision} | state, ensure_ascii=False),
            alarms=frozenset(alarms_due(venue)),
            fighting=frozenset(fighter.login_key for fighter in fighters),
            challenged=frozenset(challenge.target.login_key for challenge in venue.challenges),
            is_sparring=venue.is_sparring,
            errand=errand_due(venue),
        )
        venue.db.commit()
        venue.written, self._shown = False, state
        return snapshot
