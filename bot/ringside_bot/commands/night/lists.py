"""Signing up a whole list, and making guests of the names that nobody has."""

from collections import defaultdict
from dataclasses import dataclass, field

from ringside_bot.base.errors import abridged
from ringside_bot.base.names import user_mentioned
from ringside_bot.base.text import fold
from ringside_bot.commands.night.signup import Join, require_room
from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.name_lists import MOST_NAMES, ListedName, names_in, spaced_out
from ringside_bot.commands.parsing.registry import REFEREE, command
from ringside_bot.league.night.entrants import is_still_in
from ringside_bot.league.people.names import chatter_about, known_fighter, newcomer_called
from ringside_bot.league.people.ring_names import require_unclaimed
from ringside_bot.league.royale import entering
from ringside_bot.narration import arranging_lines, link_lines, name_lines
from ringside_bot.narration.phrase import Voice, Wording, counted, joined, listed
from ringside_bot.store.tables import Fighter, Night
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import FindUserFirst, Turn

NO = ("no", "none", "cancel", "clear")
YES = ("", "yes", "confirm", "add")


@command(
    "night-add", "Signs up a list of fighters.", "NAME, NAME", access=REFEREE, takes_a_list=True
)
def parse_add(arguments: Arguments) -> Request:
    return SignUpList(names_in(arguments))


@dataclass(frozen=True)
class SignUpList:
    """Sign up a list. Names that nobody has are offered as guests, with any already waiting."""

    names: tuple[ListedName, ...]

    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        sheet = SignUpSheet(turn, turn.tonight())
        names = spaced_out(self.names, lambda name: _is_known(turn, name))
        logins = [
            one.name for one in names if _may_be_a_login(one) and not _is_known(turn, one.name)
        ]
        if unasked := [name.lstrip("@") for name in logins if fold(name) not in turn.found_users]:
            raise FindUserFirst(*unasked)
        for one in names:
            sheet.add(one.name, ask_the_platform=one.name in logins)
        sheet.close()


@command(
    "night-guests",
    "Signs up as guests the names that I didn't know, or a list.",
    "",
    "no",
    "NAME, NAME",
    access=REFEREE,
    takes_a_list=True,
)
def parse_guests(arguments: Arguments) -> Request:
    if arguments.is_one_of(NO):
        return DropOfferedGuests()
    return SignUpGuests(() if arguments.is_one_of(YES) else names_in(arguments))


@dataclass(frozen=True)
class SignUpGuests:
    names: tuple[ListedName, ...]
    """If there are none, it means those that were offered."""

    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        sheet = SignUpSheet(turn, night := turn.tonight(), makes_guests=True)
        names = [one.name.lstrip("@") for one in self.names] or night.offered_guests
        if not names:
            raise Refused(arranging_lines.nothing_offered())
        for name in names:
            sheet.add(name)
        dealt_with = set(map(fold, names))
        night.offered_guests = [n for n in night.offered_guests if fold(n) not in dealt_with]
        sheet.close()


@dataclass(frozen=True)
class DropOfferedGuests:
    def carry_out(self, turn: Turn) -> None:
        turn.tonight().offered_guests = []
        turn.reply(arranging_lines.offer_dropped())


@dataclass
class SignUpSheet:
    """What comes of each name on a list. Trouble with one never stops the rest."""

    turn: Turn
    night: Night
    makes_guests: bool = False
    added: int = 0
    already_in: int = 0
    unknown: list[str] = field(default_factory=list)
    refused: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Names, by the reason."""

    def add(self, name: str, *, ask_the_platform: bool = False) -> None:
        try:
            fighter = self._find(name, ask_the_platform) or self._newcomer(name.lstrip("@"))
            if fighter:
                self._enter(fighter)
        except Refused as refusal:
            config = self.turn.config
            why = refusal.wording(
                Voice(config.settings.prefix, rewording=config.hosts_words().rewording)
            )
            self.refused[why].append(link_lines.SOMEONE if user_mentioned(name) else abridged(name))

    def close(self) -> None:
        if self.unknown:
            waiting = {fold(name): name for name in (*self.night.offered_guests, *self.unknown)}
            self.night.offered_guests = list(waiting.values())[-MOST_NAMES:]
        if self.added:
            self.turn.log(f"signed up {counted(self.added, 'fighter')} from a list")
        refusals = (
            arranging_lines.not_added(names=listed(names), why=why)
            for why, names in self.refused.items()
        )
        added = arranging_lines.added(count=self.added) if self.added else None
        already_in = arranging_lines.already_in(count=self.already_in) if self.already_in else None
        self.turn.reply(joined([added, already_in, *refusals, self._offer()]))

    def _find(self, name: str, ask_the_platform: bool) -> Fighter | None:
        known = known_fighter(self.turn, name)
        return known or newcomer_called(self.turn, name, ask_the_platform=ask_the_platform)

    def _newcomer(self, name: str) -> Fighter | None:
        if user_mentioned(name):
            raise Refused(name_lines.nobody_by_that_name())
        require_unclaimed(self.turn, name, None)
        if lineup := self.turn.memory.lineup:
            entering.require_room(lineup)
        else:
            require_room(self.night, None)
        if self.makes_guests:
            return self.turn.memory.roster.enrol_guest(name)
        self.unknown.append(name)
        return None

    def _enter(self, fighter: Fighter) -> None:
        turn, lineup = self.turn, self.turn.memory.lineup
        if fighter.is_erased:
            raise Refused(name_lines.nobody_by_that_name())
        entrant = self.night.entrant(fighter)
        if entrant and not is_still_in(self.night, entrant):
            raise Refused(arranging_lines.out_tonight())
        if entrant or (lineup and fighter in lineup.standing):
            self.already_in += 1
            return
        turn.acting_for = fighter
        Join(None).carry_out(turn)
        self.added += not lineup or fighter in lineup.standing

    def _offer(self) -> Wording | None:
        """The offer to add unknown names as guests. The desk shows them itself, with a button."""
        if not self.unknown:
            return None
        if self.turn.source.via is Via.DESK:
            return arranging_lines.unknown(names=counted(len(self.unknown), "name"))
        guests = counted(len(self.night.offered_guests), "guest")
        unknown = arranging_lines.unknown(names=listed(self.unknown, "or"))
        return joined([unknown, arranging_lines.offer(them=guests)])


def _is_known(turn: Turn, name: str) -> bool:
    try:
        return bool(chatter_about(turn, name) or known_fighter(turn, name))
    except Refused:  # Several go by it, which is said when its turn comes.
        return True


def _may_be_a_login(one: ListedName) -> bool:
    return not one.world and " " not in one.name and not user_mentioned(one.name)
