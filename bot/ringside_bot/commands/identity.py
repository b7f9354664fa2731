"""Who a fighter is: ring names, guests and portraits."""

from dataclasses import dataclass

from ringside_bot.base import pictures
from ringside_bot.base.text import clean
from ringside_bot.commands.parsing.arguments import RESET, Arguments
from ringside_bot.commands.parsing.registry import REFEREE, command
from ringside_bot.league.people.names import known_fighter, require_anyone
from ringside_bot.league.people.ring_names import ask_for_ring_name, require_unclaimed
from ringside_bot.narration import name_lines
from ringside_bot.store import portraits
from ringside_bot.turn.order import Access, Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn


@command(
    "ringname",
    "Sets the name that you fight under.",
    "Iron Mira",
    "off",
    access=Access(cooldown="ring name", open_chat_only=True),
    by_proxy="set a ring name",
)
def parse_ring_name(arguments: Arguments) -> Request:
    return SetRingName(None if arguments.is_one_of(RESET) else arguments.new_name(with_emoji=True))


@dataclass(frozen=True)
class SetRingName:
    name: str | None

    def carry_out(self, turn: Turn) -> None:
        fighter, waits = turn.fighter(), None
        if self.name:
            waits = ask_for_ring_name(turn, fighter, self.name)
        elif fighter.is_guest:
            raise Refused(name_lines.guest_needs_name())
        else:
            fighter.drop_chosen_names()
        turn.reply(waits or name_lines.named(name=fighter.name))


@command("guest", "Adds a fighter who has no chat account.", "Mira Vale", access=REFEREE)
def parse_guest(arguments: Arguments) -> Request:
    return AddGuest(arguments.new_name())


@dataclass(frozen=True)
class AddGuest:
    name: str

    def carry_out(self, turn: Turn) -> None:
        require_unclaimed(turn, self.name, None)
        turn.log("added the guest", fighter=turn.memory.roster.enrol_guest(self.name))
        turn.reply(name_lines.guest_added(name=self.name))


@dataclass(frozen=True)
class WithGuests:
    """A request that names people who may be new. If it is refused, no guest is left behind."""

    names: tuple[str, ...]
    request: Request

    def carry_out(self, turn: Turn) -> None:
        for name in map(clean, self.names):
            is_about = name.startswith("@") or turn.config.nearby(name)
            if not is_about and not known_fighter(turn, name):
                AddGuest(name).carry_out(turn)
        self.request.carry_out(turn)


@dataclass(frozen=True)
class SetPortrait:
    name: str
    image: bytes | None

    def carry_out(self, turn: Turn) -> None:
        fighter = require_anyone(turn, self.name)
        picture = pictures.inspect(self.image) if self.image else None
        if isinstance(picture, pictures.Flaw):
            raise Refused(name_lines.bad_portrait[picture]())
        portraits.assign(turn.db, fighter, picture)
        turn.log("changed the portrait of", fighter=fighter)
        turn.reply(name_lines.portrait_set(name=fighter.name))
