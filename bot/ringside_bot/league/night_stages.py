"""Opening a night, drawing it and ending it, whether a referee asks or the schedule does."""

import math
import random
from datetime import timedelta

from ringside_bot.league import first_guess, fitting
from ringside_bot.league.bout.starting import stop_sparring
from ringside_bot.league.night import lots, progress
from ringside_bot.league.night.entrants import confirm_entrants
from ringside_bot.league.night.terms import Terms, limits_of, terms_of
from ringside_bot.league.royale import entering, waiting
from ringside_bot.league.waits import is_brisk
from ringside_bot.narration import night_lines, ring_lines, time_lines
from ringside_bot.narration.phrase import Wording, joined, listed, roughly
from ringside_bot.narration.rule_lines import spoken_title
from ringside_bot.store import nights, ratings
from ringside_bot.store.tables import Career, Night
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_engine import brackets, royale

NAMED_BYES = 12


def open_night(turn: Turn, terms: Terms) -> None:
    memory, rules = turn.memory, terms.rules(turn)
    if memory.tonight:
        raise Refused(night_lines.night_is_on())
    memory.night = Night(
        channel_id=memory.channel.id,
        format=terms.format,
        rules=str(rules),
        shuffled=terms.shuffled,
        runs_itself=terms.runs_itself,
        rings=terms.rings,
        solo_finals=terms.solo_finals,
        minutes=terms.minutes,
        places=terms.places,
        brisk=terms.brisk,
        title=memory.channel.next_title,
        prize=memory.channel.next_prize,
        opened_at=turn.now,
    )
    memory.channel.next_title = memory.channel.next_prize = None
    turn.db.add(memory.night)
    turn.db.flush()
    turn.log("opened a night")
    if terms.format == "royale":
        entering.open_sign_up(turn, memory.night, terms.hearts)
        return
    format_name = night_lines.FORMATS[terms.format]
    sign_up = night_lines.sign_up(format=format_name, rules=spoken_title(rules))
    rings = ring_lines.rings_tonight(terms.rings, terms.solo_finals) if terms.rings > 1 else None
    turn.announce(joined([sign_up, rings, limits_of(memory.night)]), "sign-up")


def can_start(night: Night) -> bool:
    if night.royale:
        return night.headcount >= royale.FEWEST and not night.royale.awaits_the_ring
    return night.headcount >= brackets.FEWEST


def draw_bracket(turn: Turn, night: Night) -> None:
    if lineup := turn.memory.lineup:
        waiting.start_or_wait(turn, lineup)
        return
    stop_sparring(turn)
    if lot := lots.draw_places(turn, night):
        turn.announce(lot)
        for entrant in night.entrants:
            entrant.confirmed = True
    confirm_entrants(turn, night)
    order = random.sample(night.entrants, len(night.entrants))  # Equal ratings fall by lot.
    if not night.shuffled:
        order.sort(key=lambda entrant: -ratings.rating_of(turn.db.get(Career, entrant.fighter.id)))
    order.sort(key=lambda entrant: entrant.hand_seed or math.inf)
    for seat, entrant in enumerate(order):
        entrant.seat = seat
    night.size, night.started_at = len(order), turn.now
    night.seconds_per_bout = first_guess.seconds_per_bout(turn, terms_of(night))
    turn.memory.drop_challenges()
    turn.log("drew the card")
    drawn = night_lines.drawn(
        count=night.size,
        format=night_lines.FORMATS[night.format],
        seeding=_seeding(night),
    )
    brisk = time_lines.brisk_tonight() if is_brisk(turn.memory) else None
    turn.announce(joined([drawn, _byes(night), _outlook(turn, night), brisk]))
    progress.move_on(turn, night)


def end_night(turn: Turn, night: Night) -> None:
    """End the night now, or else as soon as its live bouts are over."""
    if live := turn.memory.live_on_the_card:
        night.closing = "referee"
        turn.ask(night, None)
        turn.log("ended the night after its live bouts")
        turn.announce(
            time_lines.after_these(count=len(live)) if live[1:] else time_lines.after_this_one()
        )
        return
    night.cut_short, night.confirm_at = True, None
    turn.log("ended the night")
    if night.started_at:
        progress.close(turn, night)
    else:
        night.ended_at = turn.now
        turn.announce(night_lines.cancelled())


def resume_night(turn: Turn, night: Night) -> None:
    """Take back an end that is waiting for the live bouts."""
    if night.closing != "referee":
        raise Refused(time_lines.not_ending())
    night.closing = "time" if nights.decider_of(night) else None
    turn.log("took back the end of the night")
    turn.announce(time_lines.goes_on())
    progress.call_next(turn, night)


def _outlook(turn: Turn, night: Night) -> Wording | None:
    terms = terms_of(night)
    if not night.minutes:
        return fitting.if_long(turn, terms, night.size)
    left = time_lines.left(time=roughly(timedelta(minutes=night.minutes)))
    return joined(
        [left, None if fitting.fits(turn, terms, night.size) else time_lines.will_be_cut()]
    )


def _seeding(night: Night) -> Wording:
    rest = night_lines.at_random() if night.shuffled else night_lines.by_rating()
    count = sum(bool(entrant.hand_seed) for entrant in night.entrants)
    if count >= night.size:
        return night_lines.by_hand()
    return night_lines.partly_by_hand(count=count, rest=rest) if count else rest


def _byes(night: Night) -> Wording | None:
    first_round = [
        p for p in nights.bracket_of(night).pairings if (p.stage, p.round) == ("winners", 1)
    ]
    lucky = sorted(p.winner for p in first_round if p.winner is not None)
    if len(lucky) > NAMED_BYES:
        return night_lines.byes(names=f"the top {len(lucky)} seeds")
    return (
        night_lines.byes(names=listed(night.seats[seat].name for seat in lucky)) if lucky else None
    )
