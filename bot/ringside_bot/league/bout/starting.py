"""Starting a bout, once the ring is free for it."""

from ringside_bot.league.audience import predictions
from ringside_bot.league.audience.presence import has_an_audience
from ringside_bot.league.bout.dice_seeds import commit_to_a_seed
from ringside_bot.league.bout.game_calls import open_in_the_game
from ringside_bot.league.bout.playing import make_move, open_play, walk_out
from ringside_bot.league.bout.tape import form_of, tape_of
from ringside_bot.league.people.availability import require_available
from ringside_bot.league.people.mentions import billing_of
from ringside_bot.narration import (
    bout_lines,
    challenge_lines,
    ring_lines,
    royale_lines,
    sparring_lines,
)
from ringside_bot.narration.length import extra, one_line
from ringside_bot.narration.phrase import Wording, joined
from ringside_bot.narration.rule_lines import explanation_of, spoken_title
from ringside_bot.narration.story import build_up
from ringside_bot.store.column_types import Origin
from ringside_bot.store.sequences import next_place
from ringside_bot.store.tables import Booking, Fighter
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_engine import moves
from ringside_engine.bout import Bout
from ringside_engine.corners import Pair
from ringside_engine.record import record_of
from ringside_engine.words import Rules


def require_free_ring(turn: Turn) -> None:
    """Refuse if every ring has a bout. Sparring doesn't count, since it makes way."""
    memory = turn.memory
    rings = memory.tonight.rings if memory.tonight and memory.tonight.started_at else 1
    if rings == 1 and not memory.is_sparring:
        require_empty_ring(turn)
    elif memory.is_contested and len(memory.live) >= rings:
        raise Refused(ring_lines.rings_full(rings=rings))


def require_empty_ring(turn: Turn) -> None:
    if turn.memory.in_waves:
        raise Refused(royale_lines.has_the_ring())
    if live := turn.memory.live:
        raise Refused(challenge_lines.ring_busy(**billing_of(live[0]).names._asdict()))


def require_room(turn: Turn, fighters: Pair[Fighter]) -> None:
    """Refuse unless a ring is free, and so are both fighters."""
    require_free_ring(turn)
    for fighter in fighters:
        if busy := turn.memory.live_with(fighter):
            raise Refused(ring_lines.already_fighting(name=fighter.name, bout=busy.id))


def require_fit(fighters: Pair[Fighter]) -> None:
    """Refuse unless they are two different people, and neither is barred."""
    if fighters.red is fighters.blue:
        raise Refused(challenge_lines.two_fighters())
    for fighter in fighters:
        if fighter.barred:
            raise Refused(challenge_lines.is_barred(name=fighter.name))


def stop_sparring(turn: Turn) -> None:
    if turn.memory.is_sparring:
        void = moves.Stop(moves.Reason.VOID)
        make_move(turn, turn.memory.live[0], void, sparring_lines.makes_way())


def start_bout(
    turn: Turn,
    fighters: Pair[Fighter],
    rules: Rules,
    origin: Origin,
    billed_as: Wording | None = None,
    *,
    ranked: bool = True,
    footnote: Wording | None = None,
) -> Booking:
    """`billed_as` says what the bout is for, and `footnote` ends the same line."""
    memory = turn.memory
    stop_sparring(turn)
    require_room(turn, fighters)
    require_fit(fighters)
    for fighter in fighters:
        require_available(turn, fighter)
        if origin != "spar":
            memory.drop_challenges(fighter)
    if (queued := memory.queued_with(fighters.red)) and {*queued.fighters} == {*fighters}:
        memory.unqueue(queued)
    bout = Bout.start(rules)
    booking = book(turn, fighters, bout, origin, ranked=ranked)
    commit_to_a_seed(booking, bout)
    bell = _bell(booking, rules, billed_as)
    open_in_the_game(turn, booking, joined(bell), footnote)
    if memory.featured_live:
        open_play(turn, booking)
        return booking
    memory.feature(booking)
    if origin == "night" and turn.config.settings.pace > 0 and has_an_audience(turn, booking):
        if turn.config.takes_predictions():
            predictions.offer(turn, booking)
        walk_out(turn, booking, bell, footnote)
        return booking
    turn.announce(one_line([*bell, footnote]), booking.id)
    if origin == "spar" and billing_of(booking).debuts:
        turn.announce(explanation_of(rules), booking.id)
    open_play(turn, booking)
    return booking


def _bell(booking: Booking, rules: Rules, billed_as: Wording | None) -> list[Wording]:
    """Who fights, and why it matters. A night's rules were given at sign-up."""
    billing = billing_of(booking)
    parts = (
        bout_lines.opening_bell(bout=booking.id, **billing.mentions._asdict()),
        None if booking.origin == "night" else bout_lines.under_rules(rules=spoken_title(rules)),
        billed_as,
        extra(build_up(form_of(booking), billing.names)) if booking.ranked else None,
    )
    return [part for part in parts if part]


def book(
    turn: Turn, fighters: Pair[Fighter], bout: Bout, origin: Origin, *, ranked: bool = True
) -> Booking:
    """Store a new bout as live. It checks nothing, and tells nobody."""
    memory = turn.memory
    booking = Booking(
        channel_id=memory.channel.id,
        season_id=memory.season.id,
        red=fighters.red,
        blue=fighters.blue,
        rules=str(bout.rules),
        origin=origin,
        ranked=ranked,
        sequence=next_place(turn.db, Booking, memory.channel.id),
        started_at=turn.now,
        tape=tape_of(turn.db, fighters, bout.rules),
        record=record_of(bout),
    )
    turn.db.add(booking)
    turn.db.flush()
    memory.keep_bout(booking, bout)
    memory.note_live(booking)
    return booking
