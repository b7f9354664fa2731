"""Who a fighter is: ring names, portraits, guests and merges."""

import re
import unicodedata
from dataclasses import dataclass

from sqlalchemy import select

from ringside_bot.chat.model import Chatter
from ringside_bot.chat.text import fold
from ringside_bot.league.names import find_chatter, known_fighter, require_anyone
from ringside_bot.league.orders import Refused
from ringside_bot.league.turn import Turn
from ringside_bot.narration import replies
from ringside_bot.store import bouts, portraits, standings
from ringside_bot.store.tables import Fighter, Ruling

LONGEST_NAME = 32
_LINK = re.compile(r"://|\w\s*[(\[]?[.。][)\]]?[^\W\d]{2}|\d\.\d+\.\d")


@dataclass(frozen=True)
class SetRingName:
    name: str | None

    def carry_out(self, turn: Turn) -> None:
        fighter = turn.fighter()
        if self.name:
            _require_usable(turn, self.name, fighter)
        elif fighter.is_guest:
            raise Refused(replies.guest_needs_name())
        fighter.ring_name, fighter.ring_key = self.name, self.name and fold(self.name)
        fighter.ring_name_message = None if turn.acting_for else turn.order.message_id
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
        _require_usable(turn, self.name, None)
        turn.log("added the guest", fighter=turn.venue.roster.enrol_guest(self.name))
        turn.reply(replies.guest_added(name=self.name))


@dataclass(frozen=True)
class Merge:
    """An account claims a guest's record."""

    guest: str
    account: str

    def carry_out(self, turn: Turn) -> None:
        roster = turn.venue.roster
        guest = known_fighter(turn, self.guest.lstrip("@"))
        if not guest or not guest.is_guest:
            raise Refused(replies.no_such_guest())
        chatter = find_chatter(turn, self.account)
        heir = roster.enrol(chatter) if chatter else require_anyone(turn, self.account)
        if heir.is_guest:
            raise Refused(replies.needs_an_account(name=heir.name))
        if turn.venue.is_live and {guest, heir} & set(turn.live_booking().fighters):
            raise Refused(replies.merge_while_fighting())
        turn.reply(replies.merged(guest=guest.name, name=heir.chat_name))
        _inherit(turn, guest, heir)
        turn.log("merged a guest into", fighter=heir)


@dataclass(frozen=True)
class Renamed:
    chatter: Chatter

    def carry_out(self, turn: Turn) -> None:
        turn.venue.roster.recognise(self.chatter)


def _inherit(turn: Turn, guest: Fighter, heir: Fighter) -> None:
    fought = bouts.fought_by(turn.db, guest)
    if any(booking.side_of(heir) for booking in fought):
        raise Refused(replies.merge_opponents())
    for booking in fought:
        booking.red, booking.blue = (heir if one is guest else one for one in booking.fighters)
    for ruling in turn.db.scalars(select(Ruling).filter_by(fighter_id=guest.id)).all():
        ruling.fighter = heir
    for season_id in {booking.season_id for booking in fought}:
        standings.recount(turn.db, season_id, guest)
        standings.recount(turn.db, season_id, heir)
    heir.portrait = heir.portrait or guest.portrait
    portraits.hang(turn.db, guest, None)
    turn.db.flush()
    turn.db.delete(guest)
    turn.db.flush()  # The guest's name is unique, so it must be gone before it is taken.
    if not heir.ring_name:
        heir.ring_name, heir.ring_key = guest.ring_name, guest.ring_key


def _require_usable(turn: Turn, name: str, owner: Fighter | None) -> None:
    """The bot says ring names aloud, so one must be no link, command or impersonation."""
    plain = unicodedata.normalize("NFKC", name)
    if len(name) > LONGEST_NAME or not fold(name):
        raise Refused(replies.name_length(most=LONGEST_NAME))
    if _LINK.search(plain):
        raise Refused(replies.name_has_link())
    if plain[0] in "!#$%&*+,-./:;=?\\^`~" or re.search(r'["“”@|]', plain):
        raise Refused(replies.name_punctuation())
    roster, chatter = turn.venue.roster, turn.house.chat.nearby(turn.house.key, name)
    holders = {roster.by_ring_name(name), roster.by_chat_name(name)} - {None, owner}
    if holders or (chatter and not (owner and roster.recognise(chatter) is owner)):
        raise Refused(replies.name_taken())
