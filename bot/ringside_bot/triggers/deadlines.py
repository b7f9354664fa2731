"""The clock's requests. Each names its prompt, and does nothing once that has passed."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeAlias

from ringside_bot.chat.model import DISCORD
from ringside_bot.commands.night.running import NextBout
from ringside_bot.league.audience.predictions import end_of_grace
from ringside_bot.league.bout import no_shows, settling
from ringside_bot.league.bout.dice_seeds import roll_for
from ringside_bot.league.bout.featuring import freshest, show
from ringside_bot.league.bout.overruling import void_if_unreplayable
from ringside_bot.league.bout.playing import make_move
from ringside_bot.league.bout.prompting import (
    is_royale_final,
    prompt_bout,
    set_deadline,
    warn,
)
from ringside_bot.league.challenges import can_be_asked_again, expiry_of, rules_still_exist
from ringside_bot.league.night import progress, time_limit
from ringside_bot.league.night.entrants import GATHER_SECONDS
from ringside_bot.league.people.availability import is_elsewhere
from ringside_bot.league.queue import moving
from ringside_bot.league.queue.bulletin import put_to_chat
from ringside_bot.league.royale import waiting, waves
from ringside_bot.league.waits import BREATHER_SECONDS
from ringside_bot.narration import arranging_lines, bout_lines, royale_lines
from ringside_bot.narration.phrase import Phrase, Wording, joined
from ringside_bot.store.tables import Booking, Challenge, Night, Prompted, QueuedBout, RoyaleNight
from ringside_bot.triggers.prediction_reports import GraceOver
from ringside_bot.triggers.queue import BulletinDue, RefereeOverdue, queue_alarms
from ringside_bot.triggers.rerating import Rerate
from ringside_bot.triggers.royale_answers import AnswerQuestions
from ringside_bot.triggers.schedule import CheckSchedule, next_check
from ringside_bot.triggers.sign_ups import ConfirmEntrants
from ringside_bot.triggers.time_limit import OutOfTime
from ringside_bot.turn.awaited import chats_awaited
from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.turn.turn import Turn
from ringside_engine import moves

OVERSLEPT = timedelta(seconds=10)


@dataclass(frozen=True)
class Heard:
    """Chat has been told the prompt, so its clock starts."""

    prompt: int
    at: datetime

    def carry_out(self, turn: Turn) -> None:
        subject = _subject(turn.memory, self.prompt)
        if not subject or subject.heard:
            return
        subject.heard = True
        if subject.seconds is not None:
            set_deadline(subject, self.at + timedelta(seconds=subject.seconds))


@dataclass(frozen=True)
class Warn:
    prompt: int
    at: datetime

    def carry_out(self, turn: Turn) -> None:
        booking = _subject(turn.memory, self.prompt)
        if not isinstance(booking, Booking) or not booking.deadline or booking.warn_at != self.at:
            return
        booking.warn_at = None
        if booking.ended_at:
            return
        if turn.now - self.at < OVERSLEPT:
            warn(turn, booking, (booking.deadline - self.at).total_seconds())


@dataclass(frozen=True)
class TimeUp:
    prompt: int
    at: datetime

    def carry_out(self, turn: Turn) -> None:
        subject = _subject(turn.memory, self.prompt)
        if not subject or subject.deadline != self.at:
            return
        # Whatever was sent in time counts. Only a bout's clock needs nothing from the crowd.
        if turn.arrival.ahead_of_urgent or not isinstance(subject, Booking):
            turn.wait_for_earlier_orders()
        if isinstance(subject, Challenge):
            turn.memory.drop(subject)
            if not turn.memory.is_contested:
                turn.announce(expiry_of(subject))
        elif turn.arrival.at - self.at > OVERSLEPT:  # The machine slept, and heard nobody.
            Restate(restarted=False).carry_out(turn)
        elif isinstance(subject, RoyaleNight) and turn.memory.in_waves:
            waves.time_up(turn, turn.memory.in_waves)
        elif isinstance(subject, RoyaleNight) and turn.memory.lineup:
            waiting.time_up(turn, turn.memory.lineup)
        elif isinstance(subject, QueuedBout):
            moving.time_up(turn, subject)
        elif isinstance(subject, Night):
            _start_next_bout(turn, subject)
        elif isinstance(subject, Booking) and subject.ended_at:
            _move_the_overlay_on(turn, subject)
        elif isinstance(subject, Booking):
            make_move(turn, subject, _move_for_the_late(turn, subject))


@dataclass(frozen=True)
class Restate:
    """Stop every clock and ask again. Each starts afresh when its line gets through."""

    restarted: bool

    def carry_out(self, turn: Turn) -> None:
        memory = turn.memory
        memory.channel.prompts += 1  # Always a write, which shows that the database is working.
        for challenge in list(memory.challenges):
            _ask_again(turn, challenge)
        moving.restate(turn)
        untold = [over for over in memory.in_play if over.ended_at and not over.heard]
        for booking in untold if self.restarted else ():
            settling.announce(turn, booking)
        for booking in list(memory.live):
            void_if_unreplayable(turn, booking)
        if memory.live and not memory.featured_live:
            memory.feature(freshest(memory))
        back = bout_lines.restarted if self.restarted else bout_lines.interrupted
        for booking in memory.live:
            prompt_bout(turn, booking, [], _lead(turn, booking, back))
        if lineup := memory.in_waves:
            greeting = royale_lines.restarted if self.restarted else royale_lines.resumed
            waves.carry_on(turn, lineup, greeting())
        elif memory.lineup and memory.lineup.royale.awaits_the_ring:
            turn.ask(memory.lineup.royale, None)
        elif memory.tonight and memory.tonight.started_at:
            turn.ask(memory.tonight, None)
            progress.call_next(turn, memory.tonight)
        if self.restarted:
            _bound_short_waits(turn)


@dataclass(frozen=True)
class ChatLost:
    """One of two chats is down. Ask again whatever awaits someone there, and leave the rest."""

    platform: str

    def carry_out(self, turn: Turn) -> None:
        memory = turn.memory
        # Discord has cards, so the other chat alone reads this: at once, or when it is back.
        waits = bout_lines.discord_lost if self.platform == DISCORD else None
        for subject in memory.prompted:
            if self.platform not in chats_awaited(memory, subject):
                continue
            if isinstance(subject, Booking):
                prompt_bout(
                    turn, subject, [], _lead(turn, subject, waits or bout_lines.interrupted)
                )
            elif isinstance(subject, Challenge):
                _ask_again(turn, subject)
            elif memory.in_waves:
                waves.carry_on(turn, memory.in_waves, (waits or royale_lines.resumed)())


def _ask_again(turn: Turn, challenge: Challenge) -> None:
    if can_be_asked_again(turn, challenge):
        put_to_chat(turn, challenge)
    else:
        turn.memory.drop(challenge)


def _lead(turn: Turn, booking: Booking, back: Phrase) -> Wording | None:
    if booking is not turn.memory.featured or turn.memory.bout_of(booking).paused:
        return None
    return joined([back(bout=booking.id), settling.score_of(booking)])


Alarm: TypeAlias = (
    Warn
    | TimeUp
    | ConfirmEntrants
    | AnswerQuestions
    | CheckSchedule
    | GraceOver
    | Rerate
    | BulletinDue
    | RefereeOverdue
    | OutOfTime
)


def alarms_due(memory: ChannelMemory) -> Iterator[Alarm]:
    for subject in memory.prompted:
        if subject.warn_at:
            yield Warn(subject.prompt, subject.warn_at)
        if subject.deadline:
            yield TimeUp(subject.prompt, subject.deadline)
    if memory.night and memory.night.confirm_at:
        yield ConfirmEntrants(memory.night.confirm_at)
    if (lineup := memory.lineup) and lineup.royale.answer_at:
        yield AnswerQuestions(lineup.royale.answer_at)
    if memory.tonight and (due := time_limit.falls_due(memory.tonight)):
        yield OutOfTime(due)
    for prediction in memory.predictions:
        if prediction.grace_ends_at:
            yield GraceOver(prediction.bout_id, prediction.grace_ends_at)
    yield from queue_alarms(memory)
    if memory.channel.rerate_from:
        yield Rerate(memory.channel.rerate_from)
    if check := next_check(memory.channel):
        yield check


def _subject(memory: ChannelMemory, prompt: int) -> Prompted | None:
    return next((subject for subject in memory.prompted if subject.prompt == prompt), None)


def _bound_short_waits(turn: Turn) -> None:
    """Cut short any wait that is too long, as when the clock was set back between runs."""
    if (night := turn.memory.night) and night.confirm_at:
        night.confirm_at = min(night.confirm_at, turn.now + timedelta(seconds=GATHER_SECONDS))
    if (night := turn.memory.tonight) and night.started_at:
        known = night.last_result_at or night.started_at
        set_back = max(timedelta(), known - turn.now)
        night.started_at -= set_back
        night.last_result_at = night.last_result_at and night.last_result_at - set_back
    if lineup := turn.memory.lineup:
        lineup.royale.answer_at = None  # The questions were never stored.
    for prediction in turn.memory.predictions:
        if prediction.grace_ends_at:
            prediction.grace_ends_at = min(prediction.grace_ends_at, end_of_grace(turn))
    if checked := turn.memory.channel.schedule_checked_at:
        turn.memory.channel.schedule_checked_at = min(checked, turn.now)


def _start_next_bout(turn: Turn, night: Night) -> None:
    """Start whatever is next on the card.

    If no ring is free, a bout's end calls the night on. A busy fighter is waited for.
    """
    pairs = [progress.fighters_in(night, p) for p in progress.next_pairings(turn, night)]
    if not pairs:
        turn.ask(night, None)
        progress.close_if_due(turn, night)
    elif not rules_still_exist(night.rules):
        turn.ask(night, None)
        turn.announce(arranging_lines.rules_gone())
    elif any(is_elsewhere(turn, fighter) for pair in pairs for fighter in pair):
        set_deadline(night, turn.now + timedelta(seconds=BREATHER_SECONDS))
    else:
        NextBout().carry_out(turn)


def _move_the_overlay_on(turn: Turn, over: Booking) -> None:
    """Feature another bout in place of one that is over.

    A bout that is about to start is worth waiting for, since it brings picks with it.
    """
    memory = turn.memory
    if memory.tonight and memory.tonight.seconds is not None and memory.live:
        set_deadline(over, turn.now + timedelta(seconds=settling.LINGER_SECONDS))
        return
    over.seconds = over.deadline = over.warn_at = None
    if memory.live and not memory.featured_live:
        show(turn, freshest(memory))


def _move_for_the_late(turn: Turn, booking: Booking) -> moves.Move:
    if absent := no_shows.yet_to_show(turn.memory, booking):
        return no_shows.ruling_on(absent)
    match turn.memory.bout_of(booking).awaited:
        case moves.AwaitActions(sides):
            late = tuple(side for side in sides if not booking.fighters.of(side).is_guest)
            return moves.Miss(late, excused=is_royale_final(turn, booking))
        case moves.AwaitDice(sides):
            return roll_for(booking, turn.memory.bout_of(booking), sides)
    return moves.MoveOn()
