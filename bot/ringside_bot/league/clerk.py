"""Carrying out one order in one transaction, on the database's thread."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from ringside_bot.chat.model import Chatter
from ringside_bot.chat.recent import Recent
from ringside_bot.league.gate import Gate
from ringside_bot.league.orders import Order, Refused, Request
from ringside_bot.league.predictions import Errand, errand_due
from ringside_bot.league.timekeeping import Alarm, alarms_due
from ringside_bot.league.turn import Effects, LookUpFirst, Turn
from ringside_bot.league.venue import House, Venue
from ringside_bot.league.views import state_of
from ringside_bot.narration.phrase import Voice
from ringside_bot.store.database import Database

ANSWERS_KEPT = 32
ANSWER_LASTS = timedelta(seconds=5)
"""Unless something is written first. Some answers mention the time, or who is about."""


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
    effects: Effects
    voice: Voice
    snapshot: Snapshot | None = None
    """None if nothing was written."""


class Clerk:
    def __init__(self, house: House, database: Database) -> None:
        self._house = house
        self._database = database
        self._gate = Gate(house.settings.cooldown_seconds)
        self._venue: Venue | None = None
        self._shown: object = None
        self._answered: Recent[Request, tuple[datetime, Outcome]] = Recent(ANSWERS_KEPT)

    def recall(self, order: Order, now: datetime) -> Outcome | None:
        """A look-up that someone has just made. It reads no rows, so the event loop may call it."""
        answered = self._answered.get(order.request) if order.access.cooldown == "look-up" else None
        if not (answered and self._venue and self._venue.roster.is_surely_unmarked(order.chatter)):
            return None
        at, outcome = answered
        if abs(now - at) > ANSWER_LASTS:
            return None
        self._gate.require_rested(order, now)
        self._gate.charge(order, order.role, now)
        return outcome

    def carry_out(
        self, order: Order, now: datetime, looked_up: Mapping[str, Chatter | None]
    ) -> Outcome:
        """If this raises, nothing has changed."""
        db = self._venue.db if self._venue else self._database.session()
        try:
            venue = self._venue = self._venue or Venue(db, self._house, now)
            turn = Turn(self._house, venue, order, now, looked_up)
            self._gate.admit(turn)
            role = turn.role
            order.request.carry_out(turn)
            is_for_anyone = order.access.cooldown == "look-up" and not turn.is_personal
            if is_for_anyone:
                venue.roster.learn_marks()
            snapshot = self._commit(venue)
        except BaseException as error:
            if (
                isinstance(error, Refused | LookUpFirst)
                and self._venue
                and not self._venue.is_changed
            ):
                db.commit()
            else:
                self._venue = None
                db.close()
            raise
        self._gate.charge(order, role, now)
        booking = venue.booking
        variant = booking.id + booking.board["round"] if booking else venue.channel.prompts
        outcome = Outcome(turn, Voice(self._house.settings.prefix, variant), snapshot)
        if snapshot:
            self._answered = Recent(ANSWERS_KEPT)
        elif is_for_anyone:
            self._answered.put(
                order.request,
                (
                    now,
                    Outcome(Effects(replies=turn.replies, research=turn.research), outcome.voice),
                ),
            )
        return outcome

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
