"""Carrying out a batch of orders in one transaction, on the database's thread."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from ringside_bot.commands.switches import spelling_without
from ringside_bot.league.audience.picks import open_for_picks
from ringside_bot.league.audience.predictions import PredictionStep, prediction_step_due
from ringside_bot.league.queue.moving import keep_moving
from ringside_bot.narration.phrase import Spelling, Voice
from ringside_bot.ring.permissions import Permissions
from ringside_bot.store import OperationalError
from ringside_bot.store.database import Database
from ringside_bot.store.fighters import keys_of
from ringside_bot.triggers.deadlines import Alarm, alarms_due
from ringside_bot.triggers.odds import TableWanted, tables_wanted
from ringside_bot.triggers.pictures import pictures_due
from ringside_bot.turn.arrival import Arrival
from ringside_bot.turn.awaited import chats_awaited
from ringside_bot.turn.config import ChannelConfig
from ringside_bot.turn.effects import Effects
from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.turn.order import Order
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import RoundInPlay
from ringside_bot.turn.turn import FoundUsers, NotYet, Turn
from ringside_bot.views.discord import DiscordView, discord_view
from ringside_bot.views.state import State, state_of
from ringside_engine.words import renamed_in

BATCH_SECONDS = 0.025
"""A batch takes on no more after this long, so that an urgent order never waits long for it."""


@dataclass(frozen=True)
class Snapshot:
    state: str = "{}"
    """The public state, as JSON."""
    alarms: frozenset[Alarm] = frozenset()
    fighting: frozenset[str] = frozenset()
    """Each a `Chatter.key`, like those in `challenged` and `referees`."""
    challenged: frozenset[str] = frozenset()
    referees: frozenset[str] = frozenset()
    picks_open_in: int | None = None
    in_waves: bool = False
    """Whether a royale is taking moves, so that anyone's bare word may be one."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """The actions that the live bouts' rules have renamed, by those names."""
    is_sparring: bool = False
    rounds_in_play: tuple[RoundInPlay, ...] = ()
    prediction_step: PredictionStep | None = None
    pictures_due: tuple[str, ...] = ()
    tables_wanted: tuple[TableWanted, ...] = ()
    spelling: Spelling = field(default_factory=dict)
    awaited: Mapping[int, frozenset[str]] = field(default_factory=dict)
    """The chats that each open prompt must reach."""
    for_discord: DiscordView | None = None

    @property
    def is_live(self) -> bool:
        """Whether a bout or a royale is being fought."""
        return bool(self.rounds_in_play) or self.in_waves

    @cached_property
    def urgent(self) -> frozenset[str]:
        """Whose orders go ahead of a crowd's, though they wear no badge."""
        return self.fighting | self.challenged | self.referees


class Job(NamedTuple):
    order: Order
    arrival: Arrival
    found_users: FoundUsers


class Done(NamedTuple):
    effects: Effects
    voice: Voice


class Committed(NamedTuple):
    outcomes: Sequence[Done | Exception]
    """One for each job that was reached. A job that raised has changed nothing."""
    snapshot: Snapshot | None = None
    """None if nothing was written."""


class Transactions:
    def __init__(self, config: ChannelConfig, database: Database) -> None:
        self._config = config
        self._database = database
        self._permissions = Permissions(config)
        self._memory: ChannelMemory | None = None
        self._shown: object = None
        self._lapses = 0
        self._opened_at: datetime | None = None

    def carry_out(self, jobs: Sequence[Job], now: datetime) -> Committed:
        """Run the first job, and as many more as there is time for, and commit them together.

        If one fails half-way, all is undone, and those before it are run again without it.
        Raises `OperationalError`, with nothing changed, if the database can't be used.
        """
        if (lapses := self._database.claim.renew()) != self._lapses:
            self.close()  # Another Ringside may have written while the claim had lapsed.
            self._memory, self._lapses = None, lapses
        db = self._memory.db if self._memory else self._database.session()
        outcomes: list[Done | Exception] = []
        committing = False
        try:
            memory = self._memory = self._memory or ChannelMemory(db, self._config, now)
            until = time.perf_counter() + BATCH_SECONDS
            with memory.roster.expecting(job.order.source.chatter.account for job in jobs):
                for job in jobs:
                    outcomes.append(self._take_turn(memory, job, now))
                    if isinstance(outcomes[-1], NotYet) or time.perf_counter() > until:
                        break
            committing = True
            snapshot = self._commit(memory, outcomes, now)
        except Exception as error:
            self._memory = None
            self._permissions.roll_back()
            db.close()
            if isinstance(error, OperationalError):
                raise
            # A failed commit could be any job's doing, so the search is by halves.
            sound = len(outcomes) // 2 if committing else len(outcomes)
            return self.carry_out(jobs[:sound], now) if sound else Committed([error])
        self._permissions.commit()
        return Committed(outcomes, snapshot)

    def close(self) -> None:
        if self._memory:
            self._memory.db.close()

    def _take_turn(self, memory: ChannelMemory, job: Job, now: datetime) -> Done | Exception:
        """Run one order.

        A refusal is returned if there is nothing to undo, and otherwise raised.
        """
        order = job.order
        turn = Turn(self._config, memory, order.source, now, job.arrival, job.found_users)
        role = turn.role  # This notes a change of name, which stands even if they are refused.
        memory.db.flush()
        written = memory.changes.count
        try:
            self._permissions.admit(turn, order.access)
            order.request.carry_out(turn)
            keep_moving(turn)
        except (Refused, NotYet) as declined:
            if memory.changes.any_since(written):
                raise
            return declined
        self._permissions.charge(turn, order.access, role)
        booking = memory.featured
        variant = (
            booking.id + booking.refereed_board["round"] if booking else memory.channel.prompts
        )
        spelling = spelling_without(memory.channel.words_off)
        voice = Voice(
            self._config.settings.prefix, variant, spelling, self._config.hosts_words().rewording
        )
        return Done(turn.effects, voice)

    def _commit(
        self, memory: ChannelMemory, outcomes: Sequence[Done | Exception], now: datetime
    ) -> Snapshot | None:
        memory.db.flush()
        if not memory.changes.count:
            memory.db.commit()
            return None
        spelling = spelling_without(memory.channel.words_off)
        state = state_of(memory, self._config.settings.prefix, spelling)
        if state != self._shown:  # Changing a secret choice must not even move the revision.
            memory.channel.revision += 1
        fighters = (fighter for booking in memory.live for fighter in booking.fighters)
        settled = (n for done in outcomes if isinstance(done, Done) for n in done.effects.settled)
        self._opened_at = since = self._opened_at or now
        for_discord = discord_view(memory, state, settled, since) if self._config.discord else None
        snapshot = Snapshot(
            state=json.dumps(State(revision=memory.channel.revision, **state), ensure_ascii=False),
            alarms=frozenset(alarms_due(memory)),
            fighting=keys_of(fighters),
            challenged=keys_of(c.target for c in memory.challenges if c.target),
            referees=memory.kept("referees", memory.roster.appointed),
            picks_open_in=open_for_picks(memory),
            in_waves=memory.in_waves is not None,
            renamed=renamed_in(memory.bout_of(booking).rules for booking in memory.live),
            is_sparring=memory.is_sparring,
            rounds_in_play=tuple(
                RoundInPlay(b.id, len(memory.bout_of(b).rounds)) for b in memory.live
            ),
            prediction_step=prediction_step_due(memory),
            pictures_due=pictures_due(memory, now),
            tables_wanted=tables_wanted(memory, self._config.settings.rules),
            spelling=spelling,
            awaited={one.prompt: chats_awaited(memory, one) for one in memory.prompted},
            for_discord=for_discord,
        )
        memory.db.commit()
        memory.changes.count, self._shown = 0, state
        return snapshot
