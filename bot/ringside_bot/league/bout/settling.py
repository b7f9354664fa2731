"""Making a result official or taking it back, and all that follows from it."""

from collections.abc import Sequence

from ringside_bot.league.audience import picks, predictions
from ringside_bot.league.bout.game_calls import end_in_the_game
from ringside_bot.league.bout.prompting import topic_of
from ringside_bot.league.bout.tape import form_of
from ringside_bot.league.night import pace, progress
from ringside_bot.league.people.mentions import billing_of
from ringside_bot.league.waits import waits_now
from ringside_bot.narration import (
    correction_lines,
    night_lines,
    report_lines,
    standings_lines,
)
from ringside_bot.narration.commentary import ending_of, win_in
from ringside_bot.narration.length import extra, one_line
from ringside_bot.narration.phrase import Wording, counted, joined
from ringside_bot.narration.pings import short_result
from ringside_bot.narration.story import meaning_of
from ringside_bot.narration.systems import narrator_of
from ringside_bot.store import belt, ledger, nights
from ringside_bot.store.column_types import NightVerdict
from ringside_bot.store.tables import Booking, Night
from ringside_bot.turn.effects import Announcement
from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Pair, Side
from ringside_engine.moves import Reason

LINGER_SECONDS = 12


def stranded_by(turn: Turn, booking: Booking, verdict: NightVerdict) -> list[int]:
    """The bouts of a night that depend on this one's result not being changed to that."""
    if not booking.night_id:
        return []
    night = turn.db.get_one(Night, booking.night_id)
    stranded = nights.stranded_by(night, booking, verdict)
    if booking.id in stranded or nights.was_fought_again(night, booking):
        raise Refused(correction_lines.pairing_gone())
    return stranded


def require_reopenable(turn: Turn, booking: Booking) -> None:
    """Refuse unless it is the last bout, or one of tonight's that others were fought beside."""
    night = turn.db.get_one(Night, booking.night_id) if booking.night_id else None
    beside_others = night and night is turn.memory.night and night.rings > 1
    if booking is not turn.memory.featured and not beside_others and booking.origin != "report":
        raise Refused(correction_lines.too_old_to_undo(bout=booking.id))
    if night and night.ended_at and not progress.may_reopen(turn, night):
        raise Refused(correction_lines.night_is_closed())
    if stranded_by(turn, booking, "live"):
        raise Refused(correction_lines.others_depend())


def settle(turn: Turn, booking: Booking, news: Sequence[Wording] = ()) -> None:
    """Bring the standings and the night into line with the booking's record, and tell chat."""
    ending, is_correction = booking.record["ending"], booking.ended_at is not None
    turn.memory.channel.replay = None  # The overlay has something newer to show.
    booking.winner = ending["winner"] if ending else None
    booking.ended_at = (booking.ended_at or turn.now) if ending else None
    booking.reported = bool(ending) and (booking.reported or booking.reason is Reason.REPORTED)
    _follow_in_memory(turn.memory, booking)
    turn.effects.settled.append(booking.id)
    night = turn.db.get_one(Night, booking.night_id) if booking.night_id else None
    if night:
        nights.note_result(night, booking)
        if nights.bracket_of(night).stranded:
            raise Refused(correction_lines.others_depend())
        if not is_correction:
            pace.time_bout(night, booking, turn.now, waits_now(turn).breather())
    if is_correction:
        ledger.repair(turn.db, turn.memory.channel, [booking], *booking.fighters)
    else:
        ledger.post(turn.db, booking)
    is_featured = booking is turn.memory.featured
    if ending and is_correction and not is_featured:
        belt = _belt_now(turn) if booking.for_title else None
        turn.announce(joined([verdict_of(booking), belt]))
    elif ending:
        announce(turn, booking, news)
    if (too_late := predictions.follow_result(turn, booking)) and is_correction:
        turn.announce(too_late)
    if night:
        if is_correction:
            night.seconds = None  # Who is up next may have changed, so the breather starts again.
        progress.move_on(turn, night)
    elif (
        (tonight := turn.memory.tonight)
        and tonight.started_at
        and (is_featured or not is_correction)
    ):
        progress.call_next(turn, tonight)  # A bout outside the night has held it up.


def announce(turn: Turn, booking: Booking, news: Sequence[Wording] = ()) -> None:
    """Tell the result. It counts as a prompt, so that a restart can tell whether it was heard."""
    end_in_the_game(turn, booking, [*_result(booking), _stakes(turn, booking)])
    if booking is not turn.memory.featured:
        _tell_result(turn, booking, joined([*news, _brief(booking), _stakes(turn, booking)]), None)
        return
    payout = picks.once_counted(turn, booking, picks.payout_of)
    wording = one_line([*news, *_result(booking), _stakes(turn, booking), payout])
    # The overlay shows the ending, and then moves on to a bout that is still live.
    linger = LINGER_SECONDS * turn.config.settings.pace if turn.memory.is_live else None
    _tell_result(turn, booking, wording, linger)


def _tell_result(turn: Turn, booking: Booking, wording: Wording, seconds: float | None) -> None:
    prompt, aside = turn.ask(booking, seconds), booking is not turn.memory.featured
    turn.effects.announcements.append(
        Announcement(
            wording, prompt, topic_of(booking), news=wording, aside=aside, about=booking.id
        )
    )


def _follow_in_memory(memory: ChannelMemory, booking: Booking) -> None:
    """A reopened bout takes an idle overlay, and so does the last live bout as it ends."""
    if memory.live == [booking] or not (booking.ended_at or memory.featured_live):
        memory.feature(booking)
    if booking.ended_at:
        memory.note_over(booking)
    else:
        memory.note_live(booking)


def verdict_of(booking: Booking) -> Wording:
    ending = booking.record["ending"]
    assert ending
    verdict = ending_of(ending["reason"], ending["winner"], billing_of(booking))
    is_corrected_report = booking.reported and ending["reason"] == Reason.OVERTURNED
    return joined([verdict, report_lines.still_a_report() if is_corrected_report else None])


def _result(booking: Booking) -> list[Wording | None]:
    """Who won and how, with the story of a bout that was fought out."""
    rounds, names = booking.record["result"]["rounds"], billing_of(booking).names
    if booking.reason is not Reason.DECISION or booking.winner == "draw":
        has_a_score = booking.reported or (booking.winner and any(booking.refereed_board["score"]))
        return [verdict_of(booking), score_of(booking) if has_a_score else None]
    winner = Side(str(booking.winner))
    meaning = meaning_of(form_of(booking), booking.picks, names, winner) if booking.ranked else None
    return [win_in(booking.rules, booking.refereed_board, rounds, names, winner), extra(meaning)]


def _brief(booking: Booking) -> Wording:
    if booking.reported:
        return joined([verdict_of(booking), score_of(booking)])
    ending, score = booking.record["ending"], booking.refereed_board["score"]
    assert ending
    return short_result(ending["reason"], ending["winner"], score, billing_of(booking))


def score_of(booking: Booking) -> Wording:
    if booking.reported:
        return report_lines.no_score()
    board = booking.refereed_board
    scoring = narrator_of(booking.rules).scoring(board)
    return scoring.in_full(board["score"], Pair(booking.red.name, booking.blue.name))


def _belt_now(turn: Turn) -> Wording:
    reign = belt.holder(turn.db, turn.memory.channel.id)
    if not reign:
        return standings_lines.belt_vacant()
    return standings_lines.belt(
        name=reign.fighter.name, defences=counted(reign.defences, "defence")
    )


def _stakes(turn: Turn, booking: Booking) -> Wording | None:
    if booking.night_id and booking.reason == Reason.NO_CONTEST:
        return night_lines.both_withdrawn()
    reign = belt.holder(turn.db, booking.channel_id) if booking.for_title else None
    if not reign or not booking.winner or not booking.side_of(reign.fighter):
        return None
    phrase = standings_lines.belt_won if reign.bout_id == booking.id else standings_lines.belt_kept
    return phrase(name=reign.fighter.name, defences=counted(reign.defences, "defence"))
