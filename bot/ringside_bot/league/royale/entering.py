"""Getting into a royale, and out of it. A crowd does both at once, so nobody gets a reply."""

from datetime import timedelta

from ringside_bot.league.bout.playing import make_move
from ringside_bot.league.bout.prompting import is_royale_final
from ringside_bot.league.night.entrants import is_still_in, take_out_of_night
from ringside_bot.league.night.terms import limits_of
from ringside_bot.league.royale.waves import move_on, tell_a_referee
from ringside_bot.narration import challenge_lines, royale_lines
from ringside_bot.narration.phrase import joined
from ringside_bot.store.tables import Fighter, Night, RoyaleNight
from ringside_bot.turn.lineup import Lineup
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.moves import Reason, Stop
from ringside_engine.royale import FEWEST

WELCOME_SECONDS = 15


def open_sign_up(turn: Turn, night: Night, hearts: int) -> None:
    if night.places and night.places < FEWEST:
        raise Refused(royale_lines.too_few(fewest=FEWEST))
    night.royale = RoyaleNight(season_id=turn.memory.season.id, hearts=hearts)
    turn.db.flush()
    sign_up = royale_lines.sign_up(hearts=royale_lines.hearts(hearts))
    turn.announce(joined([sign_up, limits_of(night)]), "sign-up")


def enter(turn: Turn, lineup: Lineup) -> bool:
    """Let the sender in, until the first wave closes. Returns whether they are standing."""
    night, royale = lineup.night, lineup.royale
    if (turn.acting_for or turn.sender) in lineup.standing:
        return True
    if turn.acting_for and turn.acting_for.barred:
        raise Refused(challenge_lines.is_barred(name=turn.acting_for.name))
    if not lineup.takes_entries:
        tell_a_referee(turn, royale_lines.too_late())
        lineup.had_latecomers = True
        return False
    if not lineup.has_room:
        tell_a_referee(turn, royale_lines.full(most=lineup.most))
        if not royale.said_full:
            royale.said_full = True
            turn.announce(royale_lines.full(most=lineup.most))
        return False
    lineup.add(turn.fighter())
    if not night.started_at and not night.confirm_at:
        wait = max(1, WELCOME_SECONDS * min(1, turn.config.settings.pace))
        night.confirm_at = turn.now + timedelta(seconds=wait)
    return True


def require_room(lineup: Lineup) -> None:
    """Refuse a newcomer whom `enter` would turn away, before a guest is made of them."""
    if not lineup.takes_entries:
        raise Refused(royale_lines.too_late())
    if not lineup.has_room:
        raise Refused(royale_lines.full(most=lineup.most))


def welcome(turn: Turn, lineup: Lineup) -> None:
    """One line for all who have signed up since the last, which names the latest few."""
    royale = lineup.royale
    names = [fighter.name for fighter in lineup.unwelcomed if fighter in lineup.standing]
    if names:
        some = royale_lines.some_of(names, max(len(names), royale.size - royale.welcomed))
        turn.announce(royale_lines.signed_up(names=some, count=royale.size), "sign-up")
    lineup.night.confirm_at, royale.welcomed = None, royale.size
    lineup.unwelcomed.clear()


def leave(turn: Turn, lineup: Lineup) -> None:
    fighter = turn.acting_for or turn.sender
    if fighter and fighter in lineup.standing:
        withdraw(turn, fighter, Reason.YIELD)
    elif fighter:
        tell_a_referee(turn, royale_lines.not_standing(name=fighter.name))


def disqualify(turn: Turn, lineup: Lineup, fighter: Fighter) -> None:
    if fighter not in lineup.standing:
        raise Refused(royale_lines.not_standing(name=fighter.name))
    turn.log("disqualified", fighter=fighter)
    turn.reply(royale_lines.disqualified(name=fighter.name))
    withdraw(turn, fighter)


def withdraw(turn: Turn, fighter: Fighter, reason: Reason = Reason.DQ) -> None:
    """Take them out of any royale. `reason` ends the final, if they are fighting it."""
    lineup, booking = turn.memory.lineup, turn.memory.live_with(fighter)
    if not lineup or fighter not in lineup.standing:
        return
    night = lineup.night
    if not (entrant := night.entrant(fighter)):
        lineup.withdraw(fighter)
        move_on(turn, lineup)
    elif booking and is_royale_final(turn, booking):
        make_move(turn, booking, Stop(reason, booking.side_of(fighter)))
    elif is_still_in(night, entrant):
        take_out_of_night(turn, night, entrant)
