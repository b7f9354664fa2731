"""Who may use the ring, who may referee, and whose words are shown."""

from dataclasses import dataclass

from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.registry import COMMON, MODERATOR, REFEREE, command
from ringside_bot.league.bout import roleplay_text
from ringside_bot.league.bout.choosing import bout_meant
from ringside_bot.league.night.entrants import is_still_in, take_out_of_night
from ringside_bot.league.people.names import (
    corner_named,
    find_chatter,
    known_fighter,
    require_anyone,
)
from ringside_bot.league.royale import entering
from ringside_bot.league.waiting_words import erase_waiting
from ringside_bot.narration import moderation_lines, name_lines
from ringside_bot.store.tables import Fighter
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn


@command("bar", "Keeps a chatter out of the ring.", "NAME", access=COMMON)
def parse_bar(arguments: Arguments) -> Request:
    return Bar(arguments.whole_name(), barred=True)


@command("unbar", "Lets a barred chatter back in.", "NAME", access=REFEREE)
def parse_unbar(arguments: Arguments) -> Request:
    return Bar(arguments.whole_name(), barred=False)


@dataclass(frozen=True)
class Bar:
    name: str
    barred: bool

    def carry_out(self, turn: Turn) -> None:
        fighter = require_anyone(turn, self.name)
        fighter.barred = self.barred
        if self.barred:
            turn.memory.drop_challenges(fighter)
            erase_waiting(turn, fighter)
            entering.withdraw(turn, fighter)
            night = turn.memory.tonight
            if night and (entrant := night.entrant(fighter)) and is_still_in(night, entrant):
                take_out_of_night(turn, night, entrant)
        turn.log("barred" if self.barred else "unbarred", fighter=fighter)
        turn.reply(
            (moderation_lines.now_barred if self.barred else moderation_lines.now_unbarred)(
                name=fighter.name
            )
        )


@command("appoint", "Makes someone a referee. For moderators only.", "NAME", access=MODERATOR)
def parse_appoint(arguments: Arguments) -> Request:
    return Appoint(arguments.whole_name())


@dataclass(frozen=True)
class Appoint:
    name: str

    def carry_out(self, turn: Turn) -> None:
        fighter = require_anyone(turn, self.name)
        fighter.appointed_for = visit = "" if fighter.on_discord else _visit_of(turn, fighter)
        turn.log("appointed", fighter=fighter)
        appointed = moderation_lines.appointed_for_visit if visit else moderation_lines.appointed
        turn.reply(appointed(name=fighter.name))


def _visit_of(turn: Turn, fighter: Fighter) -> str:
    chatter = None if fighter.is_guest else find_chatter(turn, fighter.login_key)
    if not chatter or turn.memory.roster.recognise(chatter) is not fighter:
        raise Refused(moderation_lines.needs_an_account(name=fighter.name))
    return chatter.visit


@command("dismiss", "Ends an appointment. For moderators only.", "NAME", access=MODERATOR)
def parse_dismiss(arguments: Arguments) -> Request:
    return Dismiss(arguments.whole_name())


@dataclass(frozen=True)
class Dismiss:
    name: str

    def carry_out(self, turn: Turn) -> None:
        fighter = require_anyone(turn, self.name)
        fighter.appointed_for = None
        turn.log("dismissed", fighter=fighter)
        turn.reply(moderation_lines.dismissed(name=fighter.name))


@command(
    "erase",
    "Erases a fighter's words from this bout, or another.",
    "NAME",
    "NAME 12",
    access=REFEREE,
)
def parse_erase(arguments: Arguments) -> Request:
    bout = arguments.closing_number()
    return EraseWords(arguments.whole_name(), bout)


@dataclass(frozen=True)
class EraseWords:
    name: str
    bout: int | None

    def carry_out(self, turn: Turn) -> None:
        booking = bout_meant(turn, self.bout or self.name)
        side = corner_named(turn, booking, self.name)
        side = side or booking.side_of(known_fighter(turn, self.name))
        if not side:
            raise Refused(name_lines.which_fighter(red=booking.red.name, blue=booking.blue.name))
        fighter = booking.fighters.of(side)
        roleplay_text.erase(tale for tale in booking.tales if tale.side == side)
        turn.effects.settled.append(booking.id)
        turn.log("erased the words of", booking, fighter)
        turn.reply(moderation_lines.erased(name=fighter.name, bout=booking.id))
