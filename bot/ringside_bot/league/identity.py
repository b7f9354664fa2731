"""Who a fighter is: ring names, portraits and guests."""

from dataclasses import dataclass

from ringside_bot.chat.model import Chatter
from ringside_bot.league.names import require_anyone
from ringside_bot.league.orders import Refused
from ringside_bot.league.ring_names import require_unclaimed, take_ring_name
from ringside_bot.league.turn import Turn
from ringside_bot.narration import replies
from ringside_bot.store import portraits


@dataclass(frozen=True)
class SetRingName:
    name: str | None

    def carry_out(self, turn: Turn) -> None:
        fighter = turn.fighter()
        if self.name:
            take_ring_name(turn, fighter, self.name)
        elif fighter.is_guest:
            raise Refused(replies.guest_needs_name())
        else:
            fighter.drop_ring_name()
        turn.reply(replies.named(name=fighter.name))


@dataclass(frozen=True)
class HangPortrait:
    name: str
    image: bytes | None

    def carry_out(self, turn: Turn) -> None:
        fighter = require_anyone(turn, self.name)
        if self.image and not portraits.is_acceptable(self.image):
            raise Refused(replies.not_a_picture())
        portraits.hang(turn.db, fighter, self.image)
        turn.log("changed the portrait of", fighter=fighter)
        turn.reply(replies.portrait_hung(name=fighter.name))


@dataclass(frozen=True)
class AddGuest:
    name: str

    def carry_out(self, turn: Turn) -> None:
        require_unclaimed(turn, self.name, None)
        turn.log("added the guest", fighter=turn.venue.roster.enrol_guest(self.name))
        turn.reply(replies.guest_added(name=self.name))


@dataclass(frozen=True)
class Renamed:
    old_login: str
    chatter: Chatter

    def carry_out(self, turn: Turn) -> None:
        turn.venue.roster.recognise(self.chatter, self.old_login)
