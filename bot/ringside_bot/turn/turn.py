"""What a request can see and do while it is being carried out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TypeAlias

from ringside_bot.chat.model import Chatter, Kind, Role, Unreachable
from ringside_bot.narration import (
    arranging_lines,
    correction_lines,
    fighting_lines,
    name_lines,
    night_lines,
    referee_lines,
    rule_lines,
)
from ringside_bot.narration.mistakes import explain_words
from ringside_bot.narration.phrase import Wording, joined
from ringside_bot.settings.rules_files import SavedRules
from ringside_bot.store import Session
from ringside_bot.store.tables import Booking, Fighter, Night, Prompted, Ruling
from ringside_bot.turn.arrival import Arrival
from ringside_bot.turn.config import ChannelConfig
from ringside_bot.turn.effects import About, Announcement, Effects
from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import Source, Via
from ringside_engine.corners import Side
from ringside_engine.length import MOST_ROUNDS, runs_too_long
from ringside_engine.phrases import Phrases
from ringside_engine.words import BadWords, Rules, parse_rules

FoundUsers: TypeAlias = Mapping[str, Chatter | Unreachable | None]
"""What came of asking the platform, by folded name."""


class NotYet(Exception):
    """Undoes whatever the request had done. It is set aside, and tried again later."""


class EarlierOrdersFirst(NotYet):
    """The orders that it went ahead of must be carried out."""


class FindUserFirst(NotYet):
    """The platform must be asked about these names."""

    def __init__(self, *names: str) -> None:
        self.names = names


@dataclass
class Turn:
    config: ChannelConfig
    memory: ChannelMemory
    source: Source
    now: datetime
    arrival: Arrival
    found_users: FoundUsers
    acting_for: Fighter | None = None
    effects: Effects = field(default_factory=Effects)

    @property
    def db(self) -> Session:
        return self.memory.db

    @cached_property
    def sender(self) -> Fighter | None:
        """The sender's row, if the league knows them."""
        roster, chatter = self.memory.roster, self.source.chatter
        fighter = roster.recognise(chatter) if self.source.is_chatter else None
        if fighter:
            roster.note_order(fighter, chatter)
        return fighter

    @property
    def role(self) -> Role:
        appointed = self.sender and self.sender.appointed_for == self.source.chatter.visit
        return max(self.source.role, Role.REFEREE if appointed else Role.VIEWER)

    @property
    def is_barred(self) -> bool:
        return bool(self.sender and self.sender.barred and self.role < Role.MODERATOR)

    @property
    def words_must_wait(self) -> bool:
        """Whether the sender's own words need a referee's eye, having passed no chat's filters."""
        is_trusted = self.config.settings.discord_trust or self.role >= Role.REFEREE
        return self.source.via is Via.DISCORD and not is_trusted

    def wait_for_earlier_orders(self) -> None:
        """Give up going ahead of the crowd. A request that closes something to them starts here."""
        if self.arrival.ahead_of_any:
            raise EarlierOrdersFirst

    def fighter(self) -> Fighter:
        """Whom the request is about: the sender, unless a referee acts for someone."""
        if self.source.via is Via.DESK and not self.acting_for:
            raise Refused(name_lines.desk_needs_a_name())
        return self.acting_for or self.sender or self.memory.roster.enrol(self.source.chatter)

    def own_booking(self) -> Booking:
        """The live bout of the fighter whom the request is about."""
        if booking := self.memory.live_with(self.acting_for or self.sender):
            return booking
        why = fighting_lines.not_fighting if self.memory.is_live else fighting_lines.no_bout
        raise Refused(why(), quietly=True)

    def booking_numbered(self, number: int) -> Booking:
        booking = self.db.get(Booking, number)
        if not booking or booking.channel_id != self.memory.channel.id:
            raise Refused(correction_lines.no_such_bout())
        return booking

    def tonight(self, *, quietly: bool = False) -> Night:
        """The night, or else a refusal, which is quiet for a word that other bots use too."""
        if not self.memory.tonight:
            how = arranging_lines.open_one() if self.role >= Role.REFEREE else None
            raise Refused(joined([night_lines.no_night(), how]), quietly=quietly)
        return self.memory.tonight

    def corner_in(self, booking: Booking) -> Side:
        if side := booking.side_of(self.acting_for or self.sender):
            return side
        raise Refused(fighting_lines.not_fighting(), quietly=True)

    def is_neutral_in(self, booking: Booking) -> bool:
        return not booking.side_of(self.sender) or self.role >= Role.HOST

    def require_neutral(self, booking: Booking) -> None:
        if not self.is_neutral_in(booking):
            raise Refused(referee_lines.own_bout())

    @cached_property
    def saved_rules(self) -> SavedRules:
        return self.config.rules_folder.read()

    def rules_named(self, words: str) -> Rules:
        """What a bout with these words would be fought under here."""
        return self.fitted_to_chat(self.rules_typed(words))

    def fitted_to_chat(self, rules: Rules) -> Rules:
        """With no login there are no whispers, so moves are made in the open."""
        return rules.in_the_open() if self.config.feed else rules

    def rules_typed(self, words: str) -> Rules:
        """The words, added to the channel's default."""
        stored = self.memory.channel.rules
        try:
            default = parse_rules(stored) if stored else self.config.settings.rules
            saved = self.saved_rules if words or default.name else SavedRules()
            return saved.parse(words, default, may_name=False)
        except BadWords as error:
            raise Refused(explain_words(error)) from None

    def rules_from(self, words: str) -> Rules:
        """As `rules_named`, for a live bout, which may not be expected to tie up the ring."""
        rules = self.rules_named(words)
        if rules.house and runs_too_long(rules):
            raise Refused(rule_lines.too_long(most=MOST_ROUNDS))
        return rules

    def names_saved_rules(self, words: str) -> bool:
        """Whether the words start with the name of a rules file, be it good or bad."""
        names = {*self.saved_rules.rules, *self.saved_rules.faults}
        return any("".join(pieces) in names for pieces in Phrases(words).openings())

    def announce(self, wording: Wording, about: About | None = None) -> None:
        self.effects.announcements.append(Announcement(wording, about=about))

    def announce_aside(self, wording: Wording) -> None:
        """Announce something that gives way to a live bout's own lines."""
        kind = Kind.REPLY if self.memory.is_contested else Kind.CALL
        self.effects.announcements.append(Announcement(wording, kind=kind))

    def reply(self, wording: Wording) -> None:
        self.effects.replies.append((wording, Kind.REPLY))

    def answer(self, wording: Wording) -> None:
        """A reply to a look-up, which is the first thing dropped when chat is swamped."""
        self.effects.replies.append((wording, Kind.ANSWER))

    def ask(self, subject: Prompted, seconds: float | None) -> int:
        """Open a new prompt. Its clock starts when chat has been told."""
        self.memory.channel.prompts += 1
        subject.prompt, subject.seconds = self.memory.channel.prompts, seconds
        subject.first_prompt = subject.first_prompt or subject.prompt
        subject.heard, subject.deadline, subject.warn_at = False, None, None
        return subject.prompt

    def log(
        self, what: str, booking: Booking | None = None, fighter: Fighter | None = None
    ) -> None:
        """Record a referee's act. `what` holds no secret and nobody's own words."""
        self.db.add(
            Ruling(
                channel_id=self.memory.channel.id,
                at=self.now,
                by=self.source.chatter.account,
                by_name=self.source.chatter.name,
                what=what,
                bout_id=booking and booking.id,
                fighter=fighter,
            )
        )
