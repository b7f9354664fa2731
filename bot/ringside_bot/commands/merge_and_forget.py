"""Making two fighters one, and erasing a person from the league."""

from dataclasses import dataclass

from ringside_bot.base.text import fold
from ringside_bot.chat.model import Chatter, Role
from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.registry import MODERATOR, REFEREE, command
from ringside_bot.league.audience import picks
from ringside_bot.league.bout import roleplay_text
from ringside_bot.league.merging import merge, would_link
from ringside_bot.league.people.names import find_chatter, identified_fighter, require_anyone
from ringside_bot.league.people.redacting import redact
from ringside_bot.league.people.two_chats import meant_on_discord
from ringside_bot.league.queue import entering as queue
from ringside_bot.league.royale import entering
from ringside_bot.narration import link_lines, name_lines, standings_lines
from ringside_bot.narration.phrase import joined
from ringside_bot.store import bouts, link_codes, portraits, reassigning, tales
from ringside_bot.store.fighters import anonymise
from ringside_bot.store.tables import Fighter
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.turn import Turn


@command(
    "merge", "Gives the first fighter's record to the second.", '"Mira Vale" NAME', access=REFEREE
)
def parse_merge(arguments: Arguments) -> Request:
    return Merge(*arguments.only_two_names())


@dataclass(frozen=True)
class Merge:
    old: str
    heir: str

    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        old = identified_fighter(turn, self.old)
        if not old:
            raise Refused(name_lines.nobody_to_merge())
        heir = self._heir_to(turn, old)
        if heir is old:
            raise Refused(name_lines.same_fighter())
        if would_link(old, heir) and turn.role < Role.MODERATOR:  # It can pass on an appointment.
            raise Refused(link_lines.moderators_link(), Code.NOT_ALLOWED)
        merged = merge(turn, old, heir)
        turn.reply(joined([merged.news, merged.notes]))
        turn.log("merged a record into", fighter=merged.fighter)

    def _heir_to(self, turn: Turn, old: Fighter) -> Fighter:
        """The fighter to merge into.

        A guest may go by the very name of the account claiming them.
        """
        roster = turn.memory.roster
        if person := meant_on_discord(turn, self.heir, besides=old):
            return roster.enrol(person) if isinstance(person, Chatter) else person
        if not self.heir.startswith("#") and (chatter := find_chatter(turn, self.heir)):
            return roster.enrol(chatter)
        if not (old.is_guest and fold(self.heir) == old.ring_key):
            return require_anyone(turn, self.heir)
        if absent := roster.by_chat_name(self.heir):
            return absent
        raise Refused(name_lines.no_such_chatter())


@command("forgetme", "Erases your name and words from the records, for good.", "confirm")
def parse_forget_me(arguments: Arguments) -> Request:
    return Forget(None, arguments.ends_with("confirm"))


@command(
    "forget",
    "Does the same for someone who asks. For moderators only.",
    "NAME confirm",
    access=MODERATOR,
)
def parse_forget(arguments: Arguments) -> Request:
    confirmed = arguments.ends_with("confirm")
    return Forget(arguments.whole_name(), confirmed)


@dataclass(frozen=True)
class Forget:
    """Erase someone. Their bouts stay, under no name, so that their opponents' records stand."""

    name: str | None
    confirmed: bool

    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        fighter = identified_fighter(turn, self.name) if self.name else turn.sender
        if not fighter:
            raise Refused(
                standings_lines.never_fought() if self.name else name_lines.nothing_to_forget()
            )
        _require_idle(turn, fighter)
        if not self.confirmed:
            raise Refused(name_lines.forget_for_sure())
        if self.name:
            turn.log("erased the name of", fighter=fighter)
        entering.withdraw(turn, fighter)
        redact(turn.db, fighter, anywhere=bool(self.name))
        _erase(turn, fighter)
        turn.effects.erased_a_name = True
        turn.reply(name_lines.forgotten())


def _require_idle(turn: Turn, fighter: Fighter) -> None:
    memory = turn.memory
    fighting = memory.live_with(fighter)
    if fighting or (memory.tonight and memory.tonight.entrant(fighter)):
        raise Refused(name_lines.busy_tonight(name=fighter.name))
    queue.remove(turn, fighter)


def _erase(turn: Turn, fighter: Fighter) -> None:
    db, accounts = turn.db, fighter.accounts
    for booking in bouts.fought_by(db, fighter):
        roleplay_text.erase(tale for tale in booking.tales if tale.side == booking.side_of(fighter))
    written = [tale for one in accounts for tale in tales.written_by(db, one, fighter.channel_id)]
    roleplay_text.erase(written)
    picks.take_back(turn, fighter)
    reassigning.drop_picks(db, fighter)
    portraits.erase(db, fighter)
    link_codes.drop(db, fighter)
    anonymise(fighter)
    for tale in written:
        tale.author = tale.message_id = None
    for account in accounts:
        reassigning.sign_over(db, account, fighter)
