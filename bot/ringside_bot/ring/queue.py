"""One channel's ring: orders go in, and what they committed comes out."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial

from cachetools import FIFOCache

from ringside_bot.base.clock import Cancel, Clock
from ringside_bot.base.text import fold
from ringside_bot.chat.model import Role
from ringside_bot.narration import common_lines, tap_lines
from ringside_bot.ring.alarms import Alarms
from ringside_bot.ring.announcer import Announcer
from ringside_bot.ring.chats import Chats
from ringside_bot.ring.limits import Limits
from ringside_bot.ring.slow_answers import SlowAnswers
from ringside_bot.ring.transaction import Committed, Done, Job, Snapshot, Transactions
from ringside_bot.ring.user_search import UserSearch
from ringside_bot.ring.waiting import Ticket, Waiting
from ringside_bot.store import DBAPIError
from ringside_bot.store.database import Database, cause_of
from ringside_bot.triggers.afterwords import SayAfterword
from ringside_bot.triggers.clock_changes import ClockSet
from ringside_bot.triggers.deadlines import Alarm, Heard, Restate, TimeUp, Warn
from ringside_bot.triggers.rerating import Rerate
from ringside_bot.turn.arrival import Arrival, Overtaken
from ringside_bot.turn.config import ChannelConfig
from ringside_bot.turn.order import Order, Receipt, Request
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.source import RoundInPlay, Source, Via
from ringside_bot.turn.turn import EarlierOrdersFirst, FindUserFirst

log = logging.getLogger(__name__)

REMEMBERED_MESSAGES = 5_000
RETRY_DATABASE_SECONDS = 3


class Ring:
    def __init__(self, config: ChannelConfig, database: Database, clock: Clock) -> None:
        self.config = config
        self.snapshot = Snapshot()
        self.chats = Chats(config, lambda prompt: self.tell(Heard(prompt, clock.now())))
        self.announcer = Announcer(config, clock, partial(self.chats.told, config.platform))
        self.watchers: set[Callable[[str], None]] = set()
        """Each is given the public state whenever it changes."""
        self.on_commit: Callable[[Sequence[Done]], None] = lambda turns: None
        """For a chat that shows the state, where the announcer would say lines."""
        self.on_night_over: Callable[[str], None] = lambda recap: None
        self.on_prediction_step: Callable[[], None] = lambda: None
        self.on_pictures_due: Callable[[], None] = lambda: None
        self.on_tables_wanted: Callable[[], None] = lambda: None
        self.database_trouble: str | None = None
        self.database = database
        self._clock = clock
        self._transactions = Transactions(config, database)
        self._alarms = Alarms(clock, self._alarm_rang)
        self._waiting = Waiting()
        self._limits = Limits(config)
        self._has_work = asyncio.Event()
        self._is_idle = asyncio.Event()
        self._user_search = UserSearch(config)
        self._questions_out = 0
        """Searches and probes that a platform has yet to answer."""
        self._slow_answers = SlowAnswers(database, self.announcer, self._finish)
        self._seen: FIFOCache[str, bool] = FIFOCache(REMEMBERED_MESSAGES)
        self._apologised = False
        self._owed: list[Order] = []
        self._cancel_retry: Cancel = lambda: None
        clock.on_set.append(self._clock_was_set)

    @property
    def rounds_in_play(self) -> tuple[RoundInPlay, ...]:
        """The round of each live bout that a move which arrives now is for."""
        asked = self.announcer.rounds_asked
        return tuple(one._replace(asked=one in asked) for one in self.snapshot.rounds_in_play)

    @property
    def chat_trouble(self) -> str | None:
        """What is wrong with either of its chats."""
        return next(filter(None, self.chats.troubles.values()), None)

    @property
    def unfinished(self) -> int:
        """How many orders have yet to be answered."""
        return self._limits.waiting

    def submit(self, order: Order, receipt: asyncio.Future[Receipt] | None = None) -> None:
        if order.source.message_id:
            if order.source.message_id in self._seen:
                return
            self._seen[order.source.message_id] = True
        is_urgent = self._is_urgent(order.source)
        if not is_urgent and (why := self._limits.why_no_room(order)):
            if order.source.via is Via.DISCORD:  # Each is answered, so chat needs no notice.
                said = self.announcer.reply(order.source, tap_lines.too_busy())
            else:
                said = self.announcer.notice(why)
            Receipt((said,), Code.REFUSED).hand_to(receipt)
            return
        self._limits.arrived(order)
        self._waiting.add(Ticket(order, receipt, self._clock.now(), is_urgent))
        self._wake()

    def tell(self, request: Request) -> None:
        """Submit a request of the bot's own."""
        self.submit(Order(request))

    async def ask(self, order: Order) -> Receipt:
        receipt: asyncio.Future[Receipt] = asyncio.get_running_loop().create_future()
        self.submit(order, receipt)
        return await receipt

    def set_chat_trouble(self, trouble: str | None, platform: str | None = None) -> None:
        if stop_the_clocks := self.chats.set_trouble(platform or self.config.platform, trouble):
            self.tell(stop_the_clocks)
        self._set_alarms()

    async def open(self) -> None:
        """Pick up where the last run left off."""
        order, now = Order(Restate(restarted=True)), self._clock.now()
        (outcome,), snapshot = await self._carry_out([Job(order, Arrival(now), {})])
        if isinstance(outcome, Exception):
            raise outcome
        assert snapshot
        self._publish(snapshot)
        self._announce(order, outcome)
        self._show([outcome])

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as self._tasks:
                self._tasks.create_task(self._slow_answers.run())
                while True:
                    tickets = self._waiting.take(can_save=not self.database_trouble)
                    if self._waiting.awaits_database and not self._apologised:
                        self._apologised = True
                        self.announcer.notice(common_lines.kept_for_later())
                    if tickets:
                        await self._handle(tickets)
                    else:
                        await self._rest()
        finally:
            self._alarms.keep_only(())
            self._clock.on_set.remove(self._clock_was_set)
            await self.database.in_turn(self._transactions.close)

    async def idle(self) -> None:
        """Wait until all is done that can be."""
        await self._is_idle.wait()
        await self._slow_answers.idle()

    def _is_urgent(self, source: Source) -> bool:
        """Whether their orders go ahead of a crowd's, and are never dropped. It grants nothing."""
        if not source.is_chatter or source.scripted or source.role >= Role.REFEREE:
            return True
        return source.chatter.key in self.snapshot.urgent

    def _clock_was_set(self, by: timedelta) -> None:
        self.tell(ClockSet(by))

    def _wake(self) -> None:
        self._is_idle.clear()
        self._has_work.set()

    async def _rest(self) -> None:
        if not self._questions_out:
            self._is_idle.set()
        self._has_work.clear()
        await self._has_work.wait()

    async def _handle(self, tickets: list[Ticket]) -> None:
        first = tickets[0]
        if isinstance(first.order.request, Alarm) and self._is_stopped(first.order.request):
            self._finish(first, Receipt(code=Code.STALE))
            return
        try:
            outcomes, snapshot = await self._carry_out(self._waiting.jobs_for(tickets))
        except DBAPIError as error:
            self._keep_or_refuse(tickets, error)
            return
        except Exception as error:
            outcomes, snapshot = Committed([error])
        self._waiting.return_unreached(tickets[len(outcomes) :])
        if isinstance(first.order.request, Restate) and snapshot:
            self._recover()
        if snapshot:
            self._note_overtaken(first, snapshot)
            try:
                self._publish(snapshot)
            except Exception:
                log.exception("%s: showing the state failed.", self.config.key)
        for ticket, outcome in zip(tickets, outcomes, strict=False):
            self._follow_up(ticket, outcome)
        self._show([outcome for outcome in outcomes if isinstance(outcome, Done)])

    def _show(self, turns: Sequence[Done]) -> None:
        try:
            self.on_commit(turns)
        except Exception:
            log.exception("%s: showing the cards failed.", self.config.key)

    async def _carry_out(self, jobs: list[Job]) -> Committed:
        work = partial(self._transactions.carry_out, jobs, self._clock.now())
        return await self.database.in_turn(work)

    def _follow_up(self, ticket: Ticket, outcome: Done | Exception) -> None:
        order = ticket.order
        match outcome:
            case Done(effects):
                try:
                    receipt = self._announce(order, outcome)
                except Exception as error:
                    receipt = self._apologise(order, error)
                if effects.slow_answer:
                    self._slow_answers.submit(ticket, effects.slow_answer)
                else:
                    self._finish(ticket, receipt)
            case FindUserFirst(names=names):
                self._waiting.await_platform(ticket)
                self._questions_out += 1
                self._tasks.create_task(self._find_users(ticket, names))
            case EarlierOrdersFirst() if self.database_trouble and order.source.via is not Via.BOT:
                self._finish(ticket, self._refuse_unsaved(order))
            case EarlierOrdersFirst():
                self._waiting.await_earlier(ticket)
            case Refused():
                self._finish(ticket, self.announcer.refuse(order.source, outcome))
            case DBAPIError():
                self._stall(outcome)
                self._finish(ticket, self._refuse_unsaved(order))
            case _:
                self._finish(ticket, self._apologise(order, outcome))

    def _finish(self, ticket: Ticket, receipt: Receipt) -> None:
        self._limits.left(ticket.order)
        receipt.hand_to(ticket.receipt)

    async def _find_users(self, ticket: Ticket, names: tuple[str, ...]) -> None:
        searches = (self._user_search.find(name, is_urgent=ticket.is_urgent) for name in names)
        found = zip(map(fold, names), await asyncio.gather(*searches), strict=True)
        ticket.found_users = {**(ticket.found_users or {}), **dict(found)}
        self._questions_out -= 1
        self._waiting.platform_answered(ticket)
        self._wake()

    def _announce(self, order: Order, done: Done) -> Receipt:
        effects, voice = done
        self.announcer.call(effects, voice, self.snapshot.rounds_in_play)
        for afterword in effects.afterwords:
            self.tell(SayAfterword(afterword))
        if effects.recap:
            self.on_night_over(effects.recap(voice))
        replies = tuple(self.announcer.reply(order.source, *said) for said in effects.replies)
        return Receipt(replies, paste=effects.paste)

    def _apologise(self, order: Order, error: Exception) -> Receipt:
        log.error("%s: %s failed.", self.config.key, type(order.request).__name__, exc_info=error)
        return Receipt((self.announcer.reply(order.source, common_lines.broken()),), Code.FAILED)

    def _note_overtaken(self, by: Ticket, snapshot: Snapshot) -> None:
        """Let earlier orders that still wait keep what was open to them when they arrived."""
        if snapshot.picks_open_in != self.snapshot.picks_open_in:
            stood = Overtaken(self.snapshot.picks_open_in)
            for ticket in self._waiting:
                if ticket < by and not ticket.overtaken:
                    ticket.overtaken = stood

    def _publish(self, snapshot: Snapshot) -> None:
        before, self.snapshot = self.snapshot, snapshot
        self.announcer.respell(snapshot.spelling)
        self.chats.follow(snapshot.awaited)
        if snapshot.urgent - before.urgent:
            self._waiting.make_urgent(lambda ticket: self._is_urgent(ticket.order.source))
        if snapshot.state != before.state:
            for watcher in tuple(self.watchers):
                watcher(snapshot.state)
        if snapshot.prediction_step != before.prediction_step:
            self.on_prediction_step()
        if snapshot.pictures_due:
            self.on_pictures_due()
        if snapshot.tables_wanted != before.tables_wanted:
            self.on_tables_wanted()
        self._set_alarms()

    def _keep_or_refuse(self, tickets: list[Ticket], error: DBAPIError) -> None:
        """Deal with orders that the database would not save.

        The crowd's orders get a second try, once the database is back. Others are refused.
        """
        self._stall(error)
        for ticket in tickets:
            if ticket.is_urgent:
                self._finish(ticket, self._refuse_unsaved(ticket.order))
            elif ticket.failed_to_save:
                apology = self.announcer.notice(common_lines.some_unsaved())
                self._finish(ticket, Receipt((apology,), Code.UNSAVED))
            else:
                ticket.failed_to_save = True
                self._waiting.put_back([ticket])

    def _refuse_unsaved(self, order: Order) -> Receipt:
        if order.source.via is Via.BOT and not isinstance(order.request, Restate | Heard | Alarm):
            self._owed.append(order)  # Nobody is there to repeat an erasure.
        return Receipt((self.announcer.say_unsaved(order.source),), Code.UNSAVED)

    def _stall(self, error: DBAPIError) -> None:
        """Stop the clocks until the database takes a write again."""
        if not self.database_trouble:
            log.error("%s: can't save: %s. Clocks are stopped.", self.config.key, cause_of(error))
        self._cancel_retry()
        self._cancel_retry = self._clock.call_later(RETRY_DATABASE_SECONDS, self._retry)
        self.database_trouble = f"Can't save: {cause_of(error)}"
        self._set_alarms()

    def _recover(self) -> None:
        if self.database_trouble:
            self.database_trouble, self._apologised = None, False
            self._waiting.database_is_back()
            log.info("%s: the database is working again.", self.config.key)

    def _retry(self) -> None:
        self.tell(Restate(restarted=False))
        owed, self._owed = self._owed, []
        for order in owed:
            self.submit(order)

    def _alarm_rang(self, alarm: Alarm) -> None:
        if isinstance(alarm, TimeUp) and self.chats.probes_for(alarm.prompt):
            self._questions_out += 1
            self._is_idle.clear()
            self._tasks.create_task(self._call_time_once_probed(alarm))
        else:
            self.tell(alarm)

    async def _call_time_once_probed(self, alarm: TimeUp) -> None:
        """A chat that has fallen silent unnoticed must not cost anyone their move."""
        for probe in self.chats.probes_for(alarm.prompt):
            await probe()
        self._questions_out -= 1
        self.tell(alarm)

    def _is_stopped(self, alarm: Alarm) -> bool:
        if self.database_trouble:
            return True
        if isinstance(alarm, TimeUp | Warn) and self.chats.hold_up(alarm.prompt):
            return True
        return self.chats.all_are_down and not isinstance(alarm, Rerate)

    def _set_alarms(self) -> None:
        self._alarms.keep_only([a for a in self.snapshot.alarms if not self._is_stopped(a)])
