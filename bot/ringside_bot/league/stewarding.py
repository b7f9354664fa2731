"""What a referee does around the ring: who may use it, on what terms, and what is shown."""

from dataclasses import dataclass

from sqlalchemy import select

from ringside_bot.league import tales
from ringside_bot.league.asking import declare_seconds
from ringside_bot.league.names import corner_named, find_chatter, known_fighter, require_anyone
from ringside_bot.league.night.entrants import is_still_in, take_off_card
from ringside_bot.league.orders import Refused
from ringside_bot.league.turn import Turn
from ringside_bot.narration import calls, replies
from ringside_bot.narration.billing import title_of
from ringside_bot.narration.phrase import duration
from ringside_bot.store.tables import Fighter, Tale


@dataclass(frozen=True)
class OpenRing:
    open: bool

    def carry_out(self, turn: Turn) -> None:
        turn.venue.channel.takes_challenges = self.open
        if not self.open:
            turn.venue.drop_challenges()
        turn.log("opened the ring" if self.open else "closed the ring")
        turn.announce(calls.ring_opened() if self.open else calls.ring_closed())


@dataclass(frozen=True)
class SetRules:
    words: str | None
    """None goes back to the settings' rules."""

    def carry_out(self, turn: Turn) -> None:
        turn.venue.channel.rules = self.words and str(turn.rules_from(self.words))
        rules = turn.rules_from("")
        turn.log(f"set the house rules to {rules}")
        turn.announce(calls.default_rules(rules=title_of(rules)))


@dataclass(frozen=True)
class SetClock:
    seconds: int | None

    def carry_out(self, turn: Turn) -> None:
        turn.venue.channel.declare_seconds = self.seconds
        time = duration(declare_seconds(turn, turn.rules_from("").system))
        turn.log(f"set the clock to {time}")
        turn.announce(calls.default_clock(time=time))


@dataclass(frozen=True)
class Bar:
    name: str
    barred: bool

    def carry_out(self, turn: Turn) -> None:
        fighter = require_anyone(turn, self.name)
        fighter.barred = self.barred
        if self.barred:
            turn.venue.drop_challenges(fighter)
            night = turn.venue.tonight
            if night and (entrant := night.entrant(fighter)) and is_still_in(night, entrant):
                take_off_card(turn, night, entrant)
        turn.log("barred" if self.barred else "unbarred", fighter=fighter)
        turn.reply((replies.now_barred if self.barred else replies.now_unbarred)(name=fighter.name))


@dataclass(frozen=True)
class Appoint:
    name: str

    def carry_out(self, turn: Turn) -> None:
        fighter = require_anyone(turn, self.name)
        chatter = None if fighter.is_guest else find_chatter(turn, fighter.login_key)
        if not chatter or turn.venue.roster.recognise(chatter) is not fighter:
            raise Refused(replies.needs_an_account(name=fighter.name))
        fighter.appointed_for = chatter.visit
        turn.log("appointed", fighter=fighter)
        appointed = replies.appointed_for_visit if chatter.visit else replies.appointed
        turn.reply(appointed(name=fighter.name))


@dataclass(frozen=True)
class Dismiss:
    name: str

    def carry_out(self, turn: Turn) -> None:
        fighter = require_anyone(turn, self.name)
        fighter.appointed_for = None
        turn.log("dismissed", fighter=fighter)
        turn.reply(replies.dismissed(name=fighter.name))


@dataclass(frozen=True)
class EraseWords:
    name: str
    bout: int | None

    def carry_out(self, turn: Turn) -> None:
        booking = turn.booking_numbered(self.bout)
        side = corner_named(booking, self.name) or booking.side_of(known_fighter(turn, self.name))
        if not side:
            raise Refused(replies.which_fighter(red=booking.red.name, blue=booking.blue.name))
        fighter = booking.fighters.of(side)
        tales.erase(tale for tale in booking.tales if tale.side == side)
        turn.log("erased the words of", booking, fighter)
        turn.reply(replies.erased(name=fighter.name, bout=booking.id))


@dataclass(frozen=True)
class MessageDeleted:
    message_id: str

    def carry_out(self, turn: Turn) -> None:
        tales.erase(turn.db.scalars(select(Tale).filter_by(message_id=self.message_id)).all())
        for fighter in turn.db.scalars(
            select(Fighter).filter_by(ring_name_message=self.message_id)
        ):
            fighter.drop_ring_name()


@dataclass(frozen=True)
class ChatterBanned:
    account: str

    def carry_out(self, turn: Turn) -> None:
        tales.erase(tales.written_by(turn.db, self.account, turn.venue.channel.id))
        if fighter := turn.venue.roster.by_account(self.account):
            fighter.drop_ring_name()
