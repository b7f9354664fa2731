"""Making two fighters one, even in the middle of a night."""

from typing import NamedTuple

from ringside_bot.league.audience import picks
from ringside_bot.league.night import progress
from ringside_bot.league.night.entrants import is_still_in, take_out_of_night
from ringside_bot.league.queue import entering as queue
from ringside_bot.league.royale import entering
from ringside_bot.narration import link_lines, name_lines, royale_lines
from ringside_bot.narration.phrase import Wording, joined
from ringside_bot.store import bouts, ledger, link_codes, nights, portraits, reassigning
from ringside_bot.store.tables import Entrant, Fighter, Night
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn


class Merged(NamedTuple):
    fighter: Fighter
    news: Wording
    notes: Wording | None
    """What became of a bar, or of a second place."""


def would_link(old: Fighter, heir: Fighter) -> bool:
    """Whether the heir is in one chat and `old` has an account in the other, which they'd keep."""
    if heir.on_discord is heir:
        return _has_a_lasting_account(old)
    return bool(old.on_discord) and not heir.link and _has_a_lasting_account(heir)


def have_met(turn: Turn, one: Fighter, other: Fighter) -> bool:
    return any(booking.side_of(other) for booking in bouts.fought_by(turn.db, one))


def merge(turn: Turn, old: Fighter, heir: Fighter) -> Merged:
    """Give the heir all that is `old`'s. A refusal comes before any change."""
    memory, links, preferred = turn.memory, would_link(old, heir), heir
    news = name_lines.merged(old=old.name, name=heir.name if heir.is_guest else heir.chat_name)
    if links and heir.on_discord:  # A link hangs from the row of the account in the stream's chat.
        old, heir = heir, old
    if memory.live_with(old):
        raise Refused(name_lines.merge_mid_bout(name=old.name))
    if memory.lineup and old in memory.lineup.contenders:
        raise Refused(royale_lines.merge_afterwards(name=old.name))
    if have_met(turn, old, heir):
        raise Refused(name_lines.merge_opponents())
    had_two_places = _give_up_a_place(turn, old, heir)
    memory.drop_challenges(old)
    memory.drop_challenges(heir)
    queue.hand_over(turn, old, heir)
    if preferred is old:
        _give_way(turn, heir, old)
    _inherit(turn, old, heir, links=links)
    if heir.barred:
        entering.withdraw(turn, heir)
    if night := memory.tonight:
        entrant = night.entrant(heir)
        if heir.barred and entrant and is_still_in(night, entrant):
            take_out_of_night(turn, night, entrant)
        if had_two_places and night.status == "running":
            progress.move_on(turn, night)
    place = name_lines.one_place_kept() if had_two_places and night else None
    news = joined([news, link_lines.merged() if links else None])
    return Merged(heir, news, name_lines.bar_kept() if heir.barred else place)


def _has_a_lasting_account(fighter: Fighter) -> bool:
    """Whether they have one in the stream's chat. A mere nick can pass to anyone."""
    return bool(fighter.platform) and fighter.on_discord is not fighter and not fighter.visit


def _give_way(turn: Turn, fighter: Fighter, preferred: Fighter) -> None:
    """Drop whatever of theirs would be kept in place of the preferred one's."""
    if preferred.ring_name:
        fighter.drop_ring_name()
    if preferred.portrait:
        portraits.assign(turn.db, fighter, None)
    if fighter.link:
        reassigning.sign_over(turn.db, fighter.link.account, fighter)
        turn.memory.roster.unlink(fighter)


def _give_up_a_place(turn: Turn, old: Fighter, heir: Fighter) -> bool:
    """Give up one of their two places, if both are on a card that can still change.

    A place that has been fought from is kept.
    """
    night = turn.memory.night
    if not night or (night.ended_at and not progress.may_reopen(turn, night)):
        return False
    places = [entrant for fighter in (old, heir) if (entrant := night.entrant(fighter))]
    if not places[1:]:
        return False
    if all(_has_fought(night, place) for place in places):
        raise Refused(name_lines.same_night())
    spare = min(places, key=lambda place: (_has_fought(night, place), is_still_in(night, place)))
    if spare.seat is None:
        night.entrants.remove(spare)
    else:  # A draw keeps its seats. The night withdraws this one as it moves on.
        spare.fighter = turn.memory.roster.enrol_nobody(name_lines.EMPTY_PLACE)
    return True


def _has_fought(night: Night, entrant: Entrant) -> bool:
    pairings = () if entrant.seat is None else nights.bracket_of(night).pairings
    return any(pairing.bout and entrant.seat in pairing.seats for pairing in pairings)


def _inherit(turn: Turn, old: Fighter, heir: Fighter, *, links: bool) -> None:
    db, fought = turn.db, bouts.fought_by(turn.db, old)
    for booking in fought:
        booking.red, booking.blue = (heir if one is old else one for one in booking.fighters)
    picks.take_back(turn, old, unless_passed_to=heir)
    link_codes.drop(db, old)
    reassigning.give_rows(db, old, heir)
    ledger.repair(db, turn.memory.channel, fought, old, heir)
    heir.portrait = heir.portrait or old.portrait
    heir.barred |= old.barred
    heir.takes_challenges &= old.takes_challenges
    ring_name = old.ring_name, old.ring_key, old.ring_name_message
    portraits.erase(db, old)
    if links and old.appointed_for is not None:
        heir.appointed_for = ""
    waiting_name = old.waiting_name, old.waiting_name_message
    turn.memory.roster.retire(old, link_to=heir if links else None)
    if links and not heir.waiting_name:
        heir.waiting_name, heir.waiting_name_message = waiting_name
    if not heir.ring_name:
        heir.ring_name, heir.ring_key, heir.ring_name_message = ring_name
