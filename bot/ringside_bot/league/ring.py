"""One channel's queue: orders go in one at a time, and what they committed comes out."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sqlalchemy.exc import DBAPIError

from ringside_bot.chat.model import CONNECTING, Chatter, Kind, Line, Unreachable
from ringside_bot.chat.recent import Recent
from ringside_bot.chat.text import fold
from ringside_bot.clock import Cancel, Clock
from ringside_bot.league.alarms import Alarms
from ringside_bot.league.clerk import Clerk, Outcome, Snapshot
from ringside_bot.league.delay import StreamDelay
from ringside_bot.league.orders import Order, Refused, Request, Via
from ringside_bot.league.timekeeping import Alarm, Heard, Restate
from ringside_bot.league.turn import Announcement, LookUpFirst
from ringside_bot.league.venue import House
from ringside_bot.narration import calls, replies
from ringside_bot.narration.phrase import Voice, Wording
from ringside_bot.store.database import Database, cause_of

log = logging.getLogger(__name__)

MOST_QUEUED = 5_000
MOST_QUEUED_FOR_LOOK_UPS = 250
LOOK_UP_SECONDS = 4
RETRY_DATABASE_SECONDS = 3


@dataclass(frozen=True)
class Receipt:
    done: bool
    replies: tuple[str, ...] = ()


class Ring:
    def __init__(self, house: House, database: Database, clock: Clock) -> None:
        self.house = house
        self.snapshot = Snapshot()
        self.watchers: set[Callable[[str], None]] = set()
        """Each is given the public state whenever it changes."""
        self.on_night_over: Callable[[str], None] = lambda recap: None
        self.on_errand: Callable[[], None] = lambda: None
        self.recent_calls: deque[str] = deque(maxlen=30)
        self.chat_trouble: str | None = CONNECTING
        self.database_trouble: str | None = None
        self._database = database
        self._clock = clock
        self._clerk = Clerk(house, database)
        self._alarms = Alarms(clock, self.tell)
        say = partial(house.chat.say, house.key)
        self._chat = StreamDelay(say, clock, house.settings.stream_delay_seconds)
        self._voice = Voice(house.settings.prefix)
        self._queue: asyncio.Queue[tuple[Order, asyncio.Future[Receipt] | None]] = asyncio.Queue()
        self._seen: Recent[str, bool] = Recent(MOST_QUEUED)
        self._owed: list[Order] = []
        self._cancel_retry: Cancel = lambda: None

    def submit(self, order: Order, receipt: asyncio.Future[Receipt] | None = None) -> None:
        if order.message_id:
            if self._seen.get(order.message_id):
                return
            self._seen.put(order.message_id, True)
        limit = MOST_QUEUED_FOR_LOOK_UPS if order.access.cooldown else MOST_QUEUED
        from_the_crowd = order.via in (Via.CHAT, Via.WHISPER) and (
            fold(order.chatter.login) not in self.snapshot.fighting
        )
        if not from_the_crowd or self._queue.qsize() < limit:
            self._queue.put_nowait((order, receipt))

    def tell(self, request: Request) -> None:
        """Submit a request of the bot's own."""
        self.submit(Order(request))

    async def ask(self, order: Order) -> Receipt:
        receipt: asyncio.Future[Receipt] = asyncio.get_running_loop().create_future()
        self.submit(order, receipt)
        return await receipt

    def set_chat_trouble(self, trouble: str | None) -> None:
        was, self.chat_trouble = self.chat_trouble, trouble
        if trouble and was not in (trouble, CONNECTING):
            self.tell(Restate(restarted=False))
        if trouble and trouble != was:
            log.warning("%s: %s. Clocks are stopped.", self.house.key, trouble)
        elif was and not trouble:
            log.info("%s: connected.", self.house.key)
        self._set_alarms()

    async def open(self) -> None:
        """Pick up where the last run left off."""
        order = Order(Restate(restarted=True))
        self._deliver(order, await self._carry_out(order))

    async def run(self) -> None:
        try:
            while True:
                order, receipt = await self._queue.get()
                answer = await self._handle(order)
                if receipt and not receipt.done():
                    receipt.set_result(answer)
                self._queue.task_done()
        finally:
            self._alarms.keep_only(())
            await self._database.in_turn(self._clerk.close)

    async def idle(self) -> None:
        await self._queue.join()

    async def _handle(self, order: Order) -> Receipt:
        if isinstance(order.request, Alarm) and self._clocks_stopped:
            return Receipt(done=False)
        try:
            return self._deliver(order, await self._carry_out(order))
        except Refused as refusal:
            silent = refusal.quietly and order.via is Via.CHAT
            return Receipt(done=False) if silent else self._refuse(order, refusal.wording)
        except DBAPIError as error:
            return self._stall(order, error)
        except Exception:
            log.exception("%s: %s failed.", self.house.key, type(order.request).__name__)
            return self._refuse(order, replies.broken())

    async def _carry_out(self, order: Order) -> Outcome:
        looked_up: dict[str, Chatter | None] = {}
        while True:
            work = partial(self._clerk.carry_out, order, self._clock.now(), looked_up)
            try:
                return await self._database.in_turn(work)
            except LookUpFirst as need:
                name = need.name
            try:
                async with asyncio.timeout(LOOK_UP_SECONDS):
                    looked_up[fold(name)] = await self.house.chat.look_up(self.house.key, name)
            except (Unreachable, TimeoutError):
                raise Refused(replies.cannot_look_up()) from None

    def _deliver(self, order: Order, outcome: Outcome) -> Receipt:
        if outcome.snapshot:
            before, self.snapshot = self.snapshot, outcome.snapshot
            if self.snapshot.state != before.state:
                for watcher in tuple(self.watchers):
                    watcher(self.snapshot.state)
            if self.snapshot.errand != before.errand:
                self.on_errand()
        if self.database_trouble and isinstance(order.request, Restate):
            self.database_trouble = None
            log.info("%s: the database is working again.", self.house.key)
        self._set_alarms()
        if outcome.spoils:
            self._chat.hold()
        for announcement in outcome.announcements:
            self._announce(announcement, outcome.voice)
        if outcome.erased_a_name:
            self.recent_calls.clear()
        if outcome.recap:
            self.on_night_over(outcome.recap(outcome.voice))
        return Receipt(True, tuple(self._reply(order, *reply) for reply in outcome.replies))

    def _announce(self, announcement: Announcement, voice: Voice) -> None:
        def on_sent() -> None:
            if announcement.prompt:
                self.tell(Heard(announcement.prompt, self._clock.now()))

        text, news = announcement.wording(voice), announcement.news
        self.recent_calls.append(text)
        line = Line(
            text,
            topic=announcement.topic,
            news=news(voice) if news else "",
            insist=announcement.insist,
            on_sent=on_sent,
        )
        self._chat.say(line)

    def _reply(self, order: Order, wording: Wording, kind: Kind) -> str:
        text = wording(self._voice)
        if order.via is Via.CHAT:
            self._chat.say(Line(text, kind, to=order.chatter.name))
        elif order.via is Via.WHISPER:
            self.house.chat.whisper(order.chatter, text)
        return text

    def _refuse(self, order: Order, wording: Wording) -> Receipt:
        return Receipt(False, (self._reply(order, wording, Kind.REPLY),))

    def _stall(self, order: Order, error: DBAPIError) -> Receipt:
        """Stop the clocks until the database takes a write again."""
        if not self.database_trouble:
            log.error("%s: can't save: %s. Clocks are stopped.", self.house.key, cause_of(error))
        self._cancel_retry()
        self._cancel_retry = self._clock.call_later(RETRY_DATABASE_SECONDS, self._retry)
        self.database_trouble = f"Can't save: {cause_of(error)}"
        self._set_alarms()
        if order.via is Via.BOT and not isinstance(order.request, Restate | Heard | Alarm):
            self._owed.append(order)  # Nobody is there to repeat an erasure.
        text = calls.unsaved()(self._voice)
        if order.via in (Via.CHAT, Via.WHISPER):  # Out loud, since a whisper may not arrive.
            self._chat.say(Line(text, to=order.chatter.name))
        return Receipt(False, (text,))

    def _retry(self) -> None:
        self.tell(Restate(restarted=False))
        owed, self._owed = self._owed, []
        for order in owed:
            self.submit(order)

    @property
    def _clocks_stopped(self) -> bool:
        return bool(self.chat_trouble or self.database_trouble)

    def _set_alarms(self) -> None:
        self._alarms.keep_only(() if self._clocks_stopped else self.snapshot.alarms)
