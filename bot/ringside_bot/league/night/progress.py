"""Moving the night on after anything that changes its bracket."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from ringside_bot.league.night import deciding, time_limit
from ringside_bot.league.night.royale_recap import royale_recap
from ringside_bot.league.night.upcoming import on_deck
from ringside_bot.league.people.mentions import mention
from ringside_bot.league.waits import waits_now
from ringside_bot.narration import night_lines
from ringside_bot.narration.length import extra, one_line
from ringside_bot.narration.phrase import Wording, counted, duration, joined, listed, roughly
from ringside_bot.store import Session, nights
from ringside_bot.store.tables import Booking, Fighter, Night
from ringside_bot.turn.effects import Announcement
from ringside_bot.turn.turn import Turn
from ringside_engine.brackets.model import Pairing
from ringside_engine.brackets.running_order import to_start_now
from ringside_engine.corners import Pair, each_side
from ringside_engine.moves import Reason

NIGHT_TOPIC = "night"
REOPENS_WITHIN = timedelta(hours=6)
NAMED_IN_RECAP = 8
NAMED_AS_NEXT = 4


def move_on(turn: Turn, night: Night) -> None:
    bracket = nights.bracket_of(night)
    if night.ended_at and not bracket.finished and may_reopen(turn, night):
        night.ended_at = night.champion = night.closing = None
        if night.ends_at and night.ends_at <= turn.now:
            night.minutes = None
        night.runs_itself = False  # Everyone may have gone home.
        turn.announce(night_lines.reopened())
    if night.ended_at:
        _correct_champion(turn, night)
        return
    seats = night.seats
    for seat in bracket.alive:  # A correction can bring back someone who may no longer fight.
        if seats[seat].barred or seats[seat].is_erased:
            nights.note_withdrawal(night, seat)
    if nights.bracket_of(night).finished and not nights.decider_of(night):
        close(turn, night)
        return
    call_next(turn, night)
    if night.rings == 1 and bracket.live and (warning := on_deck(night)):  # The first is stale.
        turn.announce(warning)


def next_pairings(turn: Turn, night: Night) -> list[Pairing]:
    """Those that `!next` would start now."""
    return startable_beside(turn.db, turn.memory.live, night)


def startable_beside(db: Session, live: Sequence[Booking], night: Night) -> list[Pairing]:
    if not night.closing:
        return to_start_now(nights.bracket_of(night), nights.plan_of(night, live))
    last = None if live else deciding.last_pairing(db, night)
    return [last] if last else []


def fighters_in(night: Night, pairing: Pairing) -> Pair[Fighter]:
    seats = night.seats
    return each_side(lambda side: seats[pairing.seats.of(side)])


def call_next(turn: Turn, night: Night) -> None:
    """Say who is up, and start the breather if the night runs itself. Or close it."""
    if close_if_due(turn, night):
        return
    pairings = next_pairings(turn, night)
    if pairings and night.rings > 1 and night.runs_itself and night.seconds is not None:
        return  # Starting the breather again at each result could put it off for ever.
    prompt = turn.ask(night, None)
    turn.effects.announcements[:] = [
        a for a in turn.effects.announcements if a.news or a.topic != NIGHT_TOPIC
    ]
    if turn.memory.in_waves or (turn.memory.is_live and not pairings):
        return
    wording = night_lines.nobody_ready()
    if pairings:
        if night.runs_itself:
            night.seconds = waits_now(turn).breather(after_a_no_show=_was_a_no_show(turn, night))
        phrase = night_lines.up_shortly if night.runs_itself else night_lines.up_next
        wording = phrase(bouts=_named(night, pairings), time=duration(night.seconds or 0))
    turn.effects.announcements.append(
        Announcement(wording, prompt, NIGHT_TOPIC, insist=night.runs_itself)
    )


def close_if_due(turn: Turn, night: Night) -> bool:
    """Heed the time limit, and close the night after its last bout. Returns whether it is over."""
    if night.ended_at:
        return True
    if night.minutes:
        time_limit.heed(turn, night, ring_is_free=bool(next_pairings(turn, night)))
    if not night.closing or turn.memory.live_on_the_card or deciding.last_pairing(turn.db, night):
        return False
    night.cut_short = True
    close(turn, night)
    return True


def close(turn: Turn, night: Night) -> None:
    night.ended_at, night.confirm_at = turn.now, None
    verdict = deciding.verdict_on(turn.db, night)
    night.champion = night.seats.get(verdict.seat)
    turn.ask(night, None)
    recap = list(recap_of(turn.db, night, verdict))
    turn.effects.recap, in_brief = joined(recap), one_line(recap)
    turn.effects.announcements.append(
        Announcement(in_brief, topic=NIGHT_TOPIC, news=in_brief, about="recap")
    )


def may_reopen(turn: Turn, night: Night) -> bool:
    recent = night.ended_at and turn.now - night.ended_at < REOPENS_WITHIN
    return bool(recent and night is turn.memory.night and not night.cut_short)


def _was_a_no_show(turn: Turn, night: Night) -> bool:
    """Whether the last bout was a no-show, which leaves no ending for the overlay to show."""
    last = turn.memory.featured
    return bool(
        last and last.night_id == night.id and last.reason in (Reason.FORFEIT, Reason.NO_CONTEST)
    )


def _named(night: Night, pairings: list[Pairing]) -> Wording:
    pairs = (map(mention, fighters_in(night, pairing)) for pairing in pairings[:NAMED_AS_NEXT])
    more = len(pairings) - NAMED_AS_NEXT
    named = [night_lines.against(red=red, blue=blue) for red, blue in pairs]
    return joined([*named, night_lines.more_bouts(count=more) if more > 0 else None], "; ")


def _correct_champion(turn: Turn, night: Night) -> None:
    champion = night.seats.get(deciding.verdict_on(turn.db, night).seat)
    if champion is not night.champion:
        night.champion = champion
        turn.effects.recap = (
            night_lines.new_champion(name=champion.name)
            if champion
            else night_lines.champion_struck()
        )
        turn.announce(turn.effects.recap)


def recap_of(db: Session, night: Night, verdict: deciding.Verdict) -> Iterator[Wording | None]:
    assert night.ended_at
    champion, time = night.champion, roughly(night.ended_at - (night.started_at or night.ended_at))
    fought = [booking for booking in nights.bouts_of(db, night) if booking.winner]
    yield night_lines.champion(name=champion.name) if champion else night_lines.no_champion()
    yield verdict.why
    if night.royale:
        yield from royale_recap(db, night, night.royale, time)
        return
    yield night_lines.recap(
        format=night_lines.FORMATS[night.format],
        fighters=counted(len(night.entrants), "fighter"),
        bouts=counted(len(fought), "bout"),
        time=time,
    )
    bracket, seats = nights.bracket_of(night), night.seats  # By seat, for a substitute's sake.
    decided = [p for p in (*bracket.pairings, nights.decider_of(night)) if p and p.bout]
    theirs = [p for p in decided if p.winner is not None and verdict.seat in p.seats]
    beaten = [
        seats[s].name for p in theirs if p.winner == verdict.seat for s in p.seats if s != p.winner
    ]
    if champion and beaten:
        yield night_lines.champions_run(
            name=champion.name,
            wins=len(beaten),
            losses=len(theirs) - len(beaten),
            beaten=listed(list(dict.fromkeys(beaten))[-NAMED_IN_RECAP:]),
        )
    if len(fought) > 1 and _rounds(longest := max(fought, key=_rounds)) > 1:
        names = {"red": longest.red.name, "blue": longest.blue.name}
        yield extra(night_lines.longest(**names, rounds=_rounds(longest)))


def _rounds(booking: Booking) -> int:
    return len(booking.record["result"]["rounds"])
