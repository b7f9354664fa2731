"""Getting on and off the card."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ringside_bot.league.names import known_fighter, require_anyone
from ringside_bot.league.night import progress
from ringside_bot.league.orders import Refused, Via
from ringside_bot.league.ring_names import take_ring_name
from ringside_bot.league.turn import Turn
from ringside_bot.narration import night_calls, replies
from ringside_bot.narration.phrase import listed
from ringside_bot.store import nights
from ringside_bot.store.tables import Entrant, Fighter, Night
from ringside_engine.brackets import MOST

BATCH_SECONDS = 4


@dataclass(frozen=True)
class Join:
    ring_name: str | None

    def carry_out(self, turn: Turn) -> None:
        night, fighter = turn.tonight(), turn.fighter()
        if fighter.barred:
            raise Refused(replies.is_barred(name=fighter.name))
        if self.ring_name and turn.order.via is Via.WHISPER:
            raise Refused(replies.open_chat_only())
        if self.ring_name:
            take_ring_name(turn, fighter, self.ring_name)
        entrant = night.entrant(fighter)
        if entrant and is_still_in(night, entrant):
            turn.reply(night_calls.already_in(name=fighter.name))
        elif not entrant and len(night.entrants) >= MOST:
            raise Refused(night_calls.card_full(most=MOST))
        elif night.started_at:
            _seat_latecomer(turn, night, fighter)
        else:
            night.entrants.append(Entrant(fighter=fighter))
            wait = timedelta(seconds=max(1, BATCH_SECONDS * min(1, turn.house.settings.pace)))
            night.confirm_at = night.confirm_at or turn.now + wait


@dataclass(frozen=True)
class ConfirmEntrants:
    at: datetime

    def carry_out(self, turn: Turn) -> None:
        night = turn.venue.night
        if not night or night.confirm_at != self.at:
            return
        night.confirm_at = None
        if new := [entrant for entrant in night.entrants if not entrant.confirmed]:
            for entrant in new:
                entrant.confirmed = True
            names = listed(entrant.fighter.name for entrant in new)
            turn.announce(night_calls.signed_up(names=names, count=len(night.entrants)))


@dataclass(frozen=True)
class Leave:
    def carry_out(self, turn: Turn) -> None:
        night, fighter = turn.tonight(), turn.fighter()
        take_off_card(turn, night, _still_in(turn, night, fighter))


@dataclass(frozen=True)
class Substitute:
    old: str
    new: str

    def carry_out(self, turn: Turn) -> None:
        night, old = turn.tonight(), known_fighter(turn, self.old)
        if not old:
            raise Refused(replies.nobody_by_that_name())
        entrant, new = _still_in(turn, night, old), require_anyone(turn, self.new)
        if new.barred:
            raise Refused(replies.is_barred(name=new.name))
        if night.entrant(new):
            raise Refused(night_calls.had_a_place(name=new.name))
        entrant.fighter = new
        turn.log("put on the card as a substitute", fighter=new)
        turn.announce(night_calls.substituted(old=old.name, new=new.name))


def take_off_card(turn: Turn, night: Night, entrant: Entrant) -> None:
    name = entrant.fighter.name
    if entrant.seat is None:
        night.entrants.remove(entrant)
        turn.reply(night_calls.left(name=name))
        return
    before = _whos_next(night)
    nights.note_withdrawal(night, entrant.seat)
    turn.announce(night_calls.withdraws(name=name))
    if _whos_next(night) != before or nights.bracket_of(night).finished:
        progress.move_on(turn, night)


def is_still_in(night: Night, entrant: Entrant) -> bool:
    return entrant.seat is None or entrant.seat in nights.bracket_of(night).alive


def _still_in(turn: Turn, night: Night, fighter: Fighter) -> Entrant:
    entrant = night.entrant(fighter)
    if not entrant or not is_still_in(night, entrant):
        raise Refused(night_calls.not_in(name=fighter.name))
    if turn.venue.is_live and turn.live_booking().night_id and turn.live_booking().side_of(fighter):
        raise Refused(night_calls.mid_bout(name=fighter.name))
    return entrant


def _seat_latecomer(turn: Turn, night: Night, fighter: Fighter) -> None:
    """Or someone who withdrew, and whose place nothing has yet relied on being empty."""
    entrant, before = night.entrant(fighter), _whos_next(night)
    seat = entrant.seat if entrant else nights.seat_for_latecomer(night)
    if seat is None:
        raise Refused(night_calls.no_bye_left())
    nights.note_arrival(night, seat)
    bracket = nights.bracket_of(night)
    if bracket.stranded or seat not in bracket.alive:
        raise Refused(night_calls.already_out(name=fighter.name))
    if not entrant:
        night.entrants.append(Entrant(fighter=fighter, seat=seat, confirmed=True))
    welcome = night_calls.returns if entrant else night_calls.takes_bye
    turn.announce(
        (night_calls.joins_queue if night.format == "hill" else welcome)(name=fighter.name)
    )
    if _whos_next(night) != before:
        progress.move_on(turn, night)


def _whos_next(night: Night) -> object:
    return [pairing.seats for pairing in nights.bracket_of(night).ready[:1]]
