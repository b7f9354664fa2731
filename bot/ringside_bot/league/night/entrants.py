"""Who is still in a night, and taking someone out of it."""

from datetime import timedelta

from ringside_bot.league.night import progress
from ringside_bot.league.night.upcoming import whos_next
from ringside_bot.narration import night_lines, time_lines
from ringside_bot.narration.phrase import Wording
from ringside_bot.store import nights
from ringside_bot.store.tables import Entrant, Night
from ringside_bot.turn.turn import Turn

RUSH = 10
"""More sign-ups at once than this are counted rather than named."""
GATHER_SECONDS = 4
GATHER_LATECOMERS_SECONDS = 15
"""Longer, since the bouts need the chat budget by then."""


def confirm_soon(turn: Turn, night: Night) -> None:
    """Let sign-ups gather for a while, so that they share a line."""
    seconds = GATHER_LATECOMERS_SECONDS if night.started_at else GATHER_SECONDS
    wait = timedelta(seconds=max(1, seconds * min(1, turn.config.settings.pace)))
    night.confirm_at = night.confirm_at or turn.now + wait


def confirm_entrants(turn: Turn, night: Night) -> None:
    """Read out those who have signed up since the last time."""
    night.confirm_at = None
    new = [entrant for entrant in night.entrants if not entrant.confirmed]
    for entrant in new:
        entrant.confirmed = True
    names = [entrant.fighter.name for entrant in new if is_still_in(night, entrant)]
    if not names or night.ended_at:
        return
    if night.started_at:
        turn.announce(_welcome_latecomers(night, names))
        confirm_soon(turn, night)
    elif len(names) > RUSH:
        turn.announce(night_lines.rush(count=len(night.entrants)), "sign-up")
    else:
        some = time_lines.some_names(names)
        turn.announce(night_lines.signed_up(names=some, count=len(night.entrants)), "sign-up")


def take_out_of_night(turn: Turn, night: Night, entrant: Entrant) -> None:
    name = entrant.fighter.name
    if entrant.seat is None:
        night.entrants.remove(entrant)
        turn.reply(night_lines.left(name=name))
        return
    before = whos_next(night)
    nights.note_withdrawal(night, entrant.seat)
    turn.announce(night_lines.withdraws(name=name))
    if night.closing or whos_next(night) != before or nights.bracket_of(night).finished:
        progress.move_on(turn, night)


def is_still_in(night: Night, entrant: Entrant) -> bool:
    return entrant.seat is None or entrant.seat in nights.bracket_of(night).alive


def _welcome_latecomers(night: Night, names: list[str]) -> Wording:
    on_a_hill = night.format == "hill"
    if len(names) == 1:
        return (night_lines.joins_queue if on_a_hill else night_lines.takes_bye)(name=names[0])
    return (night_lines.join_queue if on_a_hill else night_lines.take_byes)(
        names=time_lines.some_names(names)
    )
