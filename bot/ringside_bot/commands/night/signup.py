"""Entering a night, and leaving it."""

from contextlib import suppress
from dataclasses import dataclass

from ringside_bot.base.text import fold
from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.join_words import ring_name_in
from ringside_bot.commands.parsing.registry import COMMON, REFEREE, command
from ringside_bot.commands.refereeing import ActFor
from ringside_bot.league.challenges import require_a_night
from ringside_bot.league.night import lots, progress
from ringside_bot.league.night.entrants import (
    confirm_entrants,
    confirm_soon,
    is_still_in,
    take_out_of_night,
)
from ringside_bot.league.night.upcoming import whos_next
from ringside_bot.league.people.names import known_fighter, require_anyone
from ringside_bot.league.people.namesakes import guest_called, offer_merge
from ringside_bot.league.people.ring_names import ask_for_ring_name
from ringside_bot.league.queue import entering as queue
from ringside_bot.league.royale import entering
from ringside_bot.narration import (
    challenge_lines,
    name_lines,
    night_lines,
    ring_lines,
    royale_lines,
    time_lines,
)
from ringside_bot.store import nights
from ringside_bot.store.tables import Entrant, Fighter, Night
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn


@command(
    "join",
    "Puts you on tonight's card.",
    "",
    "Iron Mira",
    by_proxy="signed up",
)
def parse_join(arguments: Arguments) -> Request:
    return Join(ring_name_in(arguments))


@command("play", "Gets you into a royale, or onto tonight's card.", by_proxy="signed up")
def parse_play(arguments: Arguments) -> Request:
    return Join(None)


@dataclass(frozen=True)
class Join:
    ring_name: str | None

    def carry_out(self, turn: Turn) -> None:
        require_a_night(turn)
        if lineup := turn.memory.lineup:
            if not (entering.enter(turn, lineup) and self.ring_name):
                return
            if turn.source.via is Via.DISCORD:
                _try_ring_name(turn, turn.fighter(), self.ring_name)
            else:
                with suppress(Refused):  # A crowd in chat gets no replies.
                    ask_for_ring_name(turn, turn.fighter(), self.ring_name)
            return
        night = turn.tonight()
        require_room(night, turn.acting_for or turn.sender)
        fighter = turn.fighter()
        if fighter.barred:
            raise Refused(challenge_lines.is_barred(name=fighter.name))
        guest = guest_called(turn, fighter, self.ring_name) if self.ring_name else None
        if self.ring_name and not guest:
            _try_ring_name(turn, fighter, self.ring_name)
        _enter(turn, night, fighter)
        # A Discord nickname that is a guest's name isn't shown, but is the best clue.
        nickname = fighter.chat_key if turn.acting_for else fold(turn.source.chatter.name)
        for name in dict.fromkeys((nickname, fighter.chat_key, fighter.login_key)):
            guest = guest or guest_called(turn, fighter, name)
        if guest and (entrant := night.entrant(fighter)):
            offer_merge(turn, entrant, guest)


def require_room(night: Night, fighter: Fighter | None) -> None:
    """Refuse a newcomer if the night is full or closing.

    It comes before any write, so that turning a crowd away leaves nothing to undo.
    """
    if night.entrant(fighter):
        return
    if night.closing:
        raise Refused(time_lines.closing(), to_all=True)
    if len(night.entrants) >= lots.most_entrants(night):
        raise Refused(lots.why_full(night), to_all=True)
    if night.started_at and nights.seat_for_latecomer(night) is None:
        raise Refused(night_lines.no_bye_left(), to_all=True)


def _try_ring_name(turn: Turn, fighter: Fighter, name: str) -> None:
    """Ask for the ring name, and only say so if it is refused, since that never stops a join."""
    try:
        why = ask_for_ring_name(turn, fighter, name)
    except Refused as refusal:
        why = refusal.wording
    if why:
        turn.reply(name_lines.joined_without_name(name=fighter.name, why=why))


def _enter(turn: Turn, night: Night, fighter: Fighter) -> None:
    entrant = night.entrant(fighter)
    if entrant and is_still_in(night, entrant):
        turn.reply(night_lines.already_in(name=fighter.name))
    elif night.started_at:
        _seat_latecomer(turn, night, fighter)
    else:
        night.entrants.append(Entrant(fighter=fighter))
        confirm_soon(turn, night)


@command("leave", "Takes you off tonight's card, and out of the queue.", by_proxy="withdrew")
def parse_leave(arguments: Arguments) -> Request:
    return Leave()


@command("withdraw night-remove night-kick", "Takes a fighter off the card.", "NAME", access=COMMON)
def parse_withdraw(arguments: Arguments) -> Request:
    return ActFor(arguments.whole_name(), Leave(), "withdrew")


@dataclass(frozen=True)
class Leave:
    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        who, tonight = turn.acting_for or turn.sender, turn.memory.tonight
        if queue.leave(turn, who) and not (tonight and tonight.entrant(who)):
            return
        if lineup := turn.memory.lineup:
            entering.leave(turn, lineup)
            return
        night, fighter = turn.tonight(quietly=True), turn.fighter()
        take_out_of_night(turn, night, _still_in(night, fighter))
        if _is_mid_bout(turn, fighter):
            turn.announce(ring_lines.bout_goes_on(name=fighter.name))


@command(
    "substitute", "Gives a fighter's place on the card to someone else.", "OLD NEW", access=REFEREE
)
def parse_substitute(arguments: Arguments) -> Request:
    return Substitute(*arguments.only_two_names())


@dataclass(frozen=True)
class Substitute:
    old: str
    new: str

    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        if turn.memory.lineup:
            raise Refused(royale_lines.no_substitutes())
        night, old = turn.tonight(), known_fighter(turn, self.old)
        if not old:
            raise Refused(name_lines.nobody_by_that_name())
        entrant, new = _still_in(night, old), require_anyone(turn, self.new)
        if _is_mid_bout(turn, old):
            raise Refused(night_lines.mid_bout(name=old.name))
        if new.barred:
            raise Refused(challenge_lines.is_barred(name=new.name))
        if night.entrant(new):
            raise Refused(night_lines.had_a_place(name=new.name))
        entrant.fighter, entrant.namesake = new, None
        if night.started_at:
            nights.note_substitution(turn.db, night, old, new)
        turn.log("put on the card as a substitute", fighter=new)
        turn.announce(night_lines.substituted(old=old.name, new=new.name))


def _still_in(night: Night, fighter: Fighter) -> Entrant:
    entrant = night.entrant(fighter)
    if not entrant or not is_still_in(night, entrant):
        raise Refused(night_lines.not_in(name=fighter.name))
    return entrant


def _is_mid_bout(turn: Turn, fighter: Fighter) -> bool:
    return any(booking.side_of(fighter) for booking in turn.memory.live_on_the_card)


def _seat_latecomer(turn: Turn, night: Night, fighter: Fighter) -> None:
    """Give a latecomer a seat in the running night.

    Someone who withdrew gets theirs back, if nothing has yet relied on its being empty.
    """
    entrant, before = night.entrant(fighter), whos_next(night)
    seat = entrant.seat if entrant else nights.seat_for_latecomer(night)
    assert seat is not None
    nights.note_arrival(night, seat)
    bracket = nights.bracket_of(night)
    if bracket.stranded or seat not in bracket.alive:
        raise Refused(night_lines.already_out(name=fighter.name))
    if entrant:
        welcome = night_lines.joins_queue if night.format == "hill" else night_lines.returns
        turn.announce(welcome(name=fighter.name))
    else:
        night.entrants.append(Entrant(fighter=fighter, seat=seat))
        if not night.confirm_at:
            confirm_entrants(turn, night)
    if whos_next(night) != before:
        progress.move_on(turn, night)
