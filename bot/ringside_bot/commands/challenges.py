"""Calling someone out, or anyone at all, and their answer."""

from dataclasses import dataclass
from typing import NamedTuple

from ringside_bot.base.text import fold
from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.registry import CHALLENGE, command
from ringside_bot.commands.rule_words import without_taunt
from ringside_bot.league.challenges import require_open_ring
from ringside_bot.league.people.names import is_in_use, known_fighter, require_anyone
from ringside_bot.league.queue import entering
from ringside_bot.league.queue.bulletin import put_to_chat
from ringside_bot.narration import challenge_lines, queue_lines
from ringside_bot.store.tables import Challenge, Fighter
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Pair
from ringside_engine.words import BadWords, Rules, UnknownWord, parse_rules

MOST_WAITING = 20
MOST_TO_ONE_FIGHTER = 3
MOST_OPEN = 5
ANYONE_AT_ALL = ("anyone", "anybody", "someone", "somebody", "me")


@command(
    "fight challenge duel",
    "Challenges anyone, or someone you name, under the house rules or the ones you give.",
    "",
    "NAME",
    "NAME stamina",
    "NAME fight night",
    access=CHALLENGE,
)
def parse_fight(arguments: Arguments) -> Request:
    arguments.skip("against", "with", "vs")
    if (words := _rules_of_an_open_challenge(arguments)) is not None:
        return FightAnyone(words)
    is_a_person = arguments.is_quoted or "@" in arguments.typed
    return Fight(arguments.name(), arguments.rest(), is_a_person)


def _rules_of_an_open_challenge(arguments: Arguments) -> str | None:
    """The rule words of a challenge to anyone.

    None if the line names someone, even by a name that is also a rule word or an emote.
    """
    if arguments.is_quoted or "@" in arguments.typed:
        return None
    first, _, rest = arguments.text.partition(" ")
    words = rest if fold(first) in ANYONE_AT_ALL else arguments.text
    try:
        parse_rules(words)
    except BadWords as error:
        if isinstance(error, UnknownWord):
            return None
    return None if arguments.has_a_name_in_use() else words


@dataclass(frozen=True)
class Fight:
    name: str
    words: str
    is_a_person: bool = False
    """Otherwise the name may be that of a club's saved rules."""

    def carry_out(self, turn: Turn) -> None:
        words = self.words if fold(self.name) in ANYONE_AT_ALL else f"{self.name} {self.words}"
        if not (self.is_a_person or is_in_use(turn, self.name)) and turn.names_saved_rules(words):
            FightAnyone(words).carry_out(turn)
            return
        _require_way_into_the_ring(turn)
        words = without_taunt(turn, self.words)
        target, rules = require_anyone(turn, self.name), turn.rules_from(words)
        theirs = [c for c in _on_offer(turn, rules if words else None) if c.challenger is target]
        if theirs:
            _take_up(turn, theirs[0])
        else:
            _require_fair_game(turn, target)
            _challenge(turn, target, rules)


@dataclass(frozen=True)
class FightAnyone:
    words: str

    def carry_out(self, turn: Turn) -> None:
        _require_way_into_the_ring(turn)
        rules, own = turn.rules_from(self.words), _challenge_by(turn, turn.sender)
        if on_offer := _on_offer(turn, rules if self.words else None):
            _take_up(turn, on_offer[0])
        elif own and not own.target and own.rules == str(rules):
            raise Refused(challenge_lines.still_open())
        elif sum(not challenge.target for challenge in turn.memory.challenges) >= MOST_OPEN:
            raise Refused(challenge_lines.too_many_open(most=MOST_OPEN), to_all=True)
        else:
            _challenge(turn, None, rules)


class Named(NamedTuple):
    name: str
    may_be_padding: bool
    """As "Kappa" may be, even where a fighter goes by it."""


def _challenger_in(arguments: Arguments) -> Named | None:
    may_be_padding = not arguments.text
    name = arguments.optional_name()
    return Named(name, may_be_padding) if name else None


@command("accept takeon", "Takes up a challenge to you, or an open one.", "", "NAME")
def parse_accept(arguments: Arguments) -> Request:
    return Accept(_challenger_in(arguments))


@dataclass(frozen=True)
class Accept:
    challenger: Named | None

    def carry_out(self, turn: Turn) -> None:
        challenge = _challenge_meant(turn, _on_offer(turn), self.challenger)
        _require_way_into_the_ring(turn)
        _take_up(turn, challenge)


@command("decline", "Turns down a challenge to you.", "", "NAME")
def parse_decline(arguments: Arguments) -> Request:
    return Decline(_challenger_in(arguments))


@dataclass(frozen=True)
class Decline:
    challenger: Named | None

    def carry_out(self, turn: Turn) -> None:
        theirs = [challenge for challenge in _on_offer(turn) if challenge.target]
        challenge = _challenge_meant(turn, theirs, self.challenger)
        turn.memory.drop(challenge)
        names = {"challenger": challenge.challenger.name, "target": turn.fighter().name}
        turn.announce_aside(challenge_lines.declined(**names))


@command("cancel", "Gives up your place in the queue, or your challenge.", by_proxy="cancelled")
def parse_cancel(arguments: Arguments) -> Request:
    return Withdraw()


@dataclass(frozen=True)
class Withdraw:
    def carry_out(self, turn: Turn) -> None:
        fighter = turn.acting_for or turn.sender
        if entering.leave(turn, fighter):
            return
        challenge = _challenge_by(turn, fighter)
        if not challenge:
            raise Refused(challenge_lines.no_challenge(), quietly=True)
        turn.memory.drop(challenge)
        target = challenge.target.name if challenge.target else challenge_lines.ALL_COMERS
        turn.announce_aside(
            challenge_lines.withdrawn(challenger=challenge.challenger.name, target=target)
        )


@command("optout", "Stops anyone from challenging you.", by_proxy="opted out")
def parse_opt_out(arguments: Arguments) -> Request:
    return TakeChallenges(willing=False)


@command("optin", "Lets people challenge you again.", by_proxy="opted in")
def parse_opt_in(arguments: Arguments) -> Request:
    return TakeChallenges(willing=True)


@dataclass(frozen=True)
class TakeChallenges:
    willing: bool

    def carry_out(self, turn: Turn) -> None:
        fighter = turn.fighter()
        fighter.takes_challenges = self.willing
        if not self.willing:
            for challenge in [c for c in turn.memory.challenges if c.target is fighter]:
                turn.memory.drop(challenge)
        turn.reply(challenge_lines.opted_in() if self.willing else challenge_lines.opted_out())


def _require_way_into_the_ring(turn: Turn) -> None:
    require_open_ring(turn)
    queued = turn.memory.queued_with(turn.sender)
    if queued and not queued.is_sparring:
        raise Refused(queue_lines.already_queued(place=turn.memory.queue.index(queued) + 1))
    entering.require_place(turn)


def _require_fair_game(turn: Turn, target: Fighter) -> None:
    memory = turn.memory
    if turn.source.chatter.account in target.accounts:
        raise Refused(challenge_lines.not_yourself())
    if target.is_guest:
        raise Refused(challenge_lines.guests_need_a_referee(name=target.name))
    if target.barred or not target.takes_challenges:
        raise Refused(challenge_lines.takes_no_challenges(name=target.name))
    if (standing := _challenge_by(turn, turn.sender)) and standing.target:
        raise Refused(challenge_lines.already_challenging(name=standing.target.name))
    # A whole chat may call out one person, and a live bout has no room for a line to each.
    if (queued := memory.queued_with(target)) and not queued.is_sparring:
        raise Refused(queue_lines.has_a_bout(name=target.name), to_all=memory.is_contested)
    targets = [challenge.target for challenge in memory.challenges if challenge.target]
    if targets.count(target) >= MOST_TO_ONE_FIGHTER:
        busy = challenge_lines.already_challenged(name=target.name)
        raise Refused(busy, to_all=memory.is_contested)
    if len(targets) >= MOST_WAITING:
        raise Refused(challenge_lines.too_many_challenges(most=MOST_WAITING), to_all=True)


def _challenge(turn: Turn, target: Fighter | None, rules: Rules) -> None:
    """Make the sender's challenge, in place of any that they had made."""
    memory, challenger = turn.memory, turn.fighter()
    if earlier := _challenge_by(turn, challenger):
        memory.drop(earlier)
    challenge = Challenge(
        channel_id=memory.channel.id, challenger=challenger, target=target, rules=str(rules)
    )
    turn.db.add(challenge)
    memory.challenges.append(challenge)
    put_to_chat(turn, challenge)


def _challenge_by(turn: Turn, fighter: Fighter | None) -> Challenge | None:
    return next((c for c in turn.memory.challenges if c.challenger is fighter), None)


def _on_offer(turn: Turn, rules: Rules | None = None) -> list[Challenge]:
    """Those that the sender could take up: the latest to them first, then the oldest open one."""
    others = [
        challenge
        for challenge in turn.memory.challenges
        if challenge.challenger is not turn.sender and (not rules or challenge.rules == str(rules))
    ]
    to_them = [c for c in reversed(others) if c.target and c.target is turn.sender]
    return to_them + [challenge for challenge in others if not challenge.target]


def _challenge_meant(turn: Turn, offered: list[Challenge], whose: Named | None) -> Challenge:
    """The one from the fighter named, or else the first. Those who are too late get no line."""
    named = known_fighter(turn, whose.name) if offered and whose else None
    if whose and whose.may_be_padding and all(c.challenger is not named for c in offered):
        named = None
    # Words that name nobody, as in "!accept gladly", are just words.
    meant = [challenge for challenge in offered if named in (None, challenge.challenger)]
    if not meant:
        raise Refused(challenge_lines.no_challenge(), quietly=not any(c.target for c in offered))
    return meant[0]


def _take_up(turn: Turn, challenge: Challenge) -> None:
    fighters = Pair(challenge.challenger, turn.fighter())
    entering.start_or_queue(turn, fighters, parse_rules(challenge.rules))
