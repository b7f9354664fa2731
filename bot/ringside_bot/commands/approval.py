"""Whether viewers may choose ring names, and a referee's word on names and words that wait."""

import re
from dataclasses import dataclass

from ringside_bot.base.text import fold
from ringside_bot.chat.model import DISCORD
from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.registry import COMMON, REFEREE, command
from ringside_bot.league.bout import roleplay_text
from ringside_bot.league.people.mentions import by_chat_name
from ringside_bot.league.people.names import known_fighter
from ringside_bot.league.people.ring_names import give_ring_name
from ringside_bot.league.waiting_words import CODE_LENGTH, waiting_tales, waiting_words
from ringside_bot.narration import name_lines, review_lines
from ringside_bot.narration.phrase import joined
from ringside_bot.store.fighters import with_waiting_names
from ringside_bot.store.tables import Fighter, Tale
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn

_APPROVE = ("approve", "approved", "approval", "ask")
_BY_CODE = re.compile(rf"words ([0-9a-f]{{{CODE_LENGTH}}})")
_AS_SEEN = re.compile(r'(#[0-9]{1,9}) "(.+)"')


@command(
    "ringnames",
    "Lets viewers choose ring names, stops them, or has a referee approve each.",
    "on",
    "off",
    "approve",
    access=REFEREE,
)
def parse_ring_names(arguments: Arguments) -> Request:
    if arguments.is_one_of(_APPROVE):
        return SetNamePolicy("approve")
    return SetNamePolicy("on" if arguments.switch() else "off")


@dataclass(frozen=True)
class SetNamePolicy:
    policy: str

    def carry_out(self, turn: Turn) -> None:
        channel = turn.memory.channel
        channel.ring_names = self.policy
        if self.policy == "off":
            for fighter in with_waiting_names(turn.db, channel.id):
                fighter.drop_waiting_name()
        turn.log(f"set ring names to {self.policy}")
        turn.announce(name_lines.POLICIES[self.policy]())


@command("review", "Shows the next words that wait for a referee, in private.", access=COMMON)
def parse_review(arguments: Arguments) -> Request:
    return Review()


@dataclass(frozen=True)
class Review:
    def carry_out(self, turn: Turn) -> None:
        waiting = waiting_words(turn.db, turn.memory.channel.id)
        if not waiting:
            turn.reply(review_lines.none_wait())
        elif turn.source.via is Via.CHAT:
            turn.reply(review_lines.some_wait(count=len(waiting)))
        else:
            words = waiting[0]
            turn.reply(review_lines.shown(heading=words.heading, text=words.text))
            turn.reply(review_lines.how_to_rule(code=words.code, count=len(waiting)))


@dataclass(frozen=True)
class RuleOnWords:
    code: str
    approves: bool

    def carry_out(self, turn: Turn) -> None:
        waiting = waiting_words(turn.db, turn.memory.channel.id)
        words = next((words for words in waiting if words.code == self.code), None)
        if not words:
            raise Refused(review_lines.gone(), Code.STALE)
        whose = f"#{words.fighter.id}"
        if words.tale:
            self._rule_on(turn, words.tale, words.fighter)
        elif self.approves:
            ApproveName(whose, words.text).carry_out(turn)
        else:
            RefuseName(whose).carry_out(turn)

    def _rule_on(self, turn: Turn, tale: Tale, fighter: Fighter) -> None:
        booking = turn.booking_numbered(tale.bout_id)
        turn.require_neutral(booking)
        phrase = review_lines.approved if self.approves else review_lines.refused
        ruled, more = phrase(name=fighter.name, kind=tale.kind, bout=booking.id), None
        if self.approves:
            tale.status = "told"
            more = review_lines.quoted(text=tale.text or "")  # Its round may have left the card.
        else:
            roleplay_text.turn_down(tale)
            more = review_lines.may_tell_again(kind=tale.kind) if tale.status == "open" else None
        turn.log(f"{'approved' if self.approves else 'refused'} the words of", booking, fighter)
        turn.effects.settled.append(booking.id)
        turn.effects.for_discord.append(joined([ruled, more]))
        turn.reply(ruled)


@command(
    "approve",
    "Passes the ring name that someone asked for, or words that are waiting.",
    "NAME",
    "words 3fa91c",
    access=COMMON,
)
def parse_approve(arguments: Arguments) -> Request:
    if coded := _BY_CODE.fullmatch(fold(arguments.text)):
        return RuleOnWords(coded[1], approves=True)
    if seen := _AS_SEEN.fullmatch(arguments.typed):
        return ApproveName(seen[1], seen[2])
    return ApproveName(arguments.whole_name())


@dataclass(frozen=True)
class ApproveName:
    whose: str
    as_seen: str | None = None
    """The name that the desk showed, in case they have since asked for another."""

    def carry_out(self, turn: Turn) -> None:
        fighter, name = _waiting(turn, self.whose)
        if self.as_seen not in (None, name):
            raise Refused(name_lines.name_changed(name=fighter.name), Code.STALE)
        is_private = (fighter.waiting_name_message or "").startswith(f"{DISCORD}:")
        if is_private and not self.as_seen and fold(self.whose) != fold(name):
            raise Refused(review_lines.look_first(name=fighter.name))
        give_ring_name(turn, fighter, name, fighter.waiting_name_message)
        turn.log("approved the ring name of", fighter=fighter)
        turn.announce(name_lines.name_approved(who=by_chat_name(fighter), name=name))


@command(
    "refuse",
    "Turns down the ring name that someone asked for, or words that are waiting.",
    "NAME",
    "words 3fa91c",
    access=COMMON,
)
def parse_refuse(arguments: Arguments) -> Request:
    if coded := _BY_CODE.fullmatch(fold(arguments.text)):
        return RuleOnWords(coded[1], approves=False)
    return RefuseName(arguments.whole_name())


@dataclass(frozen=True)
class RefuseName:
    whose: str

    def carry_out(self, turn: Turn) -> None:
        fighter, _ = _waiting(turn, self.whose)
        fighter.drop_waiting_name()
        turn.log("refused a ring name to", fighter=fighter)
        turn.announce(name_lines.name_refused(who=by_chat_name(fighter), name=fighter.name))


def _waiting(turn: Turn, whose: str) -> tuple[Fighter, str]:
    """The fighter, by their present name or the one that they asked for, and that name."""
    waiting = with_waiting_names(turn.db, turn.memory.channel.id)
    asking = [fighter for fighter in waiting if fold(fighter.waiting_name or "") == fold(whose)]
    fighter = known_fighter(turn, whose) or (asking[0] if len(asking) == 1 else None)
    if not fighter or not fighter.waiting_name:
        tellers = (words.fighter for words in waiting_tales(turn.db, turn.memory.channel.id))
        if fighter and fighter in tellers:
            raise Refused(review_lines.look_first(name=fighter.name))
        raise Refused(name_lines.no_name_waits(), quietly=not waiting)
    return fighter, fighter.waiting_name
