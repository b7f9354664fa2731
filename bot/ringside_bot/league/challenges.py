"""Calling someone out, and their answer."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from ringside_bot.league.asking import prompt_challenge
from ringside_bot.league.availability import require_available
from ringside_bot.league.bouts import make_move
from ringside_bot.league.names import known_fighter, require_anyone, whole_name
from ringside_bot.league.opening import require_free_ring, start_bout
from ringside_bot.league.orders import Refused
from ringside_bot.league.turn import Turn
from ringside_bot.narration import calls, night_calls, replies
from ringside_bot.store import bouts
from ringside_bot.store.tables import Booking, Challenge, Fighter, Ruling
from ringside_engine.corners import Pair
from ringside_engine.moves import Reason, Stop
from ringside_engine.words import parse_rules

COUNTED_IN_A_DAY = 3
A_DAY = timedelta(hours=24)
WAIT_FOR_A_REFEREE = timedelta(minutes=10)
MOST_WAITING = 20
MOST_TO_ONE_FIGHTER = 3


@dataclass(frozen=True)
class Fight:
    name: str
    words: str

    def carry_out(self, turn: Turn) -> None:
        venue = turn.venue
        require_open_ring(turn)
        # Before the name is looked up, so that no look-up ever holds up a live bout.
        require_free_ring(turn)
        name, words = whole_name(turn, self.name, self.words)
        challenger, target = turn.fighter(), require_anyone(turn, name)
        rules = turn.rules_from(words)
        for theirs in venue.challenges:
            called_back = (theirs.challenger, theirs.target) == (target, challenger)
            if called_back and (not words or theirs.rules == str(rules)):
                _begin(turn, theirs)
                return
        _require_fair_game(turn, challenger, target)
        challenge = Challenge(
            channel_id=venue.channel.id, challenger=challenger, target=target, rules=str(rules)
        )
        turn.db.add(challenge)
        venue.challenges.append(challenge)
        prompt_challenge(turn, challenge)


@dataclass(frozen=True)
class Accept:
    challenger: str | None

    def carry_out(self, turn: Turn) -> None:
        _begin(turn, _challenge_to_sender(turn, self.challenger))


@dataclass(frozen=True)
class Decline:
    challenger: str | None

    def carry_out(self, turn: Turn) -> None:
        challenge = _challenge_to_sender(turn, self.challenger)
        turn.venue.drop(challenge)
        turn.announce(calls.declined(**names_in(challenge)))


@dataclass(frozen=True)
class Withdraw:
    def carry_out(self, turn: Turn) -> None:
        challenge = next((c for c in turn.venue.challenges if c.challenger is turn.sender), None)
        if not challenge:
            raise Refused(replies.no_challenge(), quietly=True)
        turn.venue.drop(challenge)
        turn.announce(calls.withdrawn(**names_in(challenge)))


@dataclass(frozen=True)
class TakeChallenges:
    willing: bool

    def carry_out(self, turn: Turn) -> None:
        fighter = turn.fighter()
        fighter.takes_challenges = self.willing
        if not self.willing:
            for challenge in [c for c in turn.venue.challenges if c.target is fighter]:
                turn.venue.drop(challenge)
        turn.reply(replies.opted_in() if self.willing else replies.opted_out())


def require_open_ring(turn: Turn) -> None:
    """For a bout that viewers start themselves."""
    venue = turn.venue
    if not venue.channel.takes_challenges:
        raise Refused(replies.ring_closed())
    if venue.tonight and venue.tonight.started_at:
        raise Refused(night_calls.ring_is_the_cards())
    if venue.is_live and _is_abandoned(turn, turn.live_booking()):
        make_move(turn, Stop(Reason.VOID), calls.abandoned())


def names_in(challenge: Challenge) -> dict[str, str]:
    return {"challenger": challenge.challenger.name, "target": challenge.target.name}


def _is_abandoned(turn: Turn, booking: Booking) -> bool:
    """Two viewers chose rules that wait for a referee, and none ever came."""
    stuck = booking.origin == "challenge" and booking.seconds is None
    overdue = turn.now - booking.started_at > WAIT_FOR_A_REFEREE
    return stuck and overdue and not turn.db.scalar(select(Ruling.id).filter_by(bout_id=booking.id))


def _require_fair_game(turn: Turn, challenger: Fighter, target: Fighter) -> None:
    waiting = turn.venue.challenges
    if target is challenger:
        raise Refused(replies.not_yourself())
    if target.is_guest:
        raise Refused(replies.guests_need_a_referee(name=target.name))
    if target.barred or not target.takes_challenges:
        raise Refused(replies.takes_no_challenges(name=target.name))
    if standing := next((c for c in waiting if c.challenger is challenger), None):
        raise Refused(replies.already_challenging(name=standing.target.name))
    if sum(challenge.target is target for challenge in waiting) >= MOST_TO_ONE_FIGHTER:
        raise Refused(replies.already_challenged(name=target.name))
    if len(waiting) >= MOST_WAITING:
        raise Refused(replies.too_many_challenges())
    require_available(turn, challenger)
    require_available(turn, target)


def _challenge_to_sender(turn: Turn, name: str | None) -> Challenge:
    """The one from the fighter named, or else the latest."""
    theirs = [c for c in turn.venue.challenges if c.target is (turn.acting_for or turn.sender)]
    named = known_fighter(turn, name) if theirs and name else None
    if named:  # Words that name nobody, as in "!accept gladly", are just words.
        theirs = [challenge for challenge in theirs if challenge.challenger is named]
    if not theirs:
        raise Refused(replies.no_challenge(), quietly=not named)
    return theirs[-1]


def _begin(turn: Turn, challenge: Challenge) -> None:
    fighters = Pair(challenge.challenger, challenge.target)
    today = bouts.challenges_since(turn.db, fighters.red.id, fighters.blue.id, turn.now - A_DAY)
    ranked = today < COUNTED_IN_A_DAY
    billed_as = None if ranked else night_calls.unranked(most=COUNTED_IN_A_DAY)
    start_bout(turn, fighters, parse_rules(challenge.rules), "challenge", billed_as, ranked=ranked)
