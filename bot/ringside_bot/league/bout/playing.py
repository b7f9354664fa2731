"""Running a bout: every move goes through the engine, into the log, and out to the announcer."""

from ringside_bot.league.audience import picks, predictions
from ringside_bot.league.audience.presence import has_an_audience
from ringside_bot.league.bout import prompting, roleplay_text, settling
from ringside_bot.league.bout.asides import aside_of
from ringside_bot.league.bout.dice_seeds import commit_to_a_seed, roll_for
from ringside_bot.league.bout.game_calls import tell_the_game
from ringside_bot.league.bout.house_fighter import LEARNER, house_fighter_move
from ringside_bot.league.people.availability import require_available
from ringside_bot.league.people.mentions import billing_of
from ringside_bot.narration import dice_lines
from ringside_bot.narration.commentary import Told, commentary_on, miss_in
from ringside_bot.narration.length import extra
from ringside_bot.narration.mistakes import explain_illegal
from ringside_bot.narration.phrase import Wording
from ringside_bot.narration.pings import default_ping
from ringside_bot.narration.systems import narrator_of
from ringside_bot.store import entries
from ringside_bot.store.tables import Booking
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import THE_BOT
from ringside_bot.turn.turn import Turn
from ringside_engine import moves
from ringside_engine.board import board_of
from ringside_engine.bout import BELL, CALL, Bout
from ringside_engine.odds.analysis import analyse
from ringside_engine.play import play
from ringside_engine.record import record_of
from ringside_engine.refusals import Illegal
from ringside_engine.system import Cue, Round

RULINGS = (moves.Undone, moves.Reopened)
"""All that is told of a bout that is not featured, but for its pings and its result."""


def open_play(turn: Turn, booking: Booking) -> None:
    _tell(turn, booking, _bots_moves(turn, booking), [], asks_anew=True)


def walk_out(turn: Turn, booking: Booking, bell: list[Wording], footnote: Wording | None) -> None:
    """Open a bout with a hold for picks, which the bell's own line asks for."""
    _play(turn, booking, moves.WalkOut(), by=THE_BOT.account)
    _keep_outcome(turn, booking)
    prompting.prompt_bout(turn, booking, bell, footnote=footnote)


def make_move(turn: Turn, booking: Booking, move: moves.Move, news: Wording | None = None) -> None:
    """Play the move and any that the bot owes. `news` leads whatever the announcer has to say."""
    before = turn.memory.bout_of(booking)
    told = miss_in(before) if isinstance(move, moves.MoveOn) else []
    told += _play(turn, booking, move, by=turn.source.chatter.account)
    if isinstance(move, moves.Stop):
        booking.undone_at = None  # An undo now would be of something new.
    if before.ending and not (reopened := turn.memory.bout_of(booking)).ending:
        for fighter in booking.fighters:
            require_available(turn, fighter)
        booking.record = record_of(reopened)
        settling.settle(turn, booking)
        if commit_to_a_seed(booking, reopened):
            turn.announce(dice_lines.fresh_dice(bout=booking.id), booking.id)
    told += _bots_moves(turn, booking)
    after = turn.memory.bout_of(booking)
    # Locking in, or rolling the first die, leaves the question open and its clock running.
    partial = all(isinstance(event, moves.LockedIn | moves.DieCast) for event, _ in told)
    same_question = partial and _question(before) == _question(after)
    asks_anew = not same_question or isinstance(move, moves.MoveOn | moves.Retell)
    if asks_anew and not isinstance(move, moves.Pause):
        booking.first_prompt = 0
    picks_closed = before.before_the_dice and not (after.before_the_dice or after.ending)
    crowd = picks.once_counted(turn, booking, picks.crowd_of) if picks_closed else None
    _tell(turn, booking, told, list(filter(None, (news, extra(crowd)))), asks_anew=asks_anew)


def _question(bout: Bout) -> object:
    return bout.awaited if isinstance(bout.awaited, Cue) else type(bout.awaited)


def _play(turn: Turn, booking: Booking, move: moves.Move, by: str) -> Told:
    before = turn.memory.bout_of(booking)
    try:
        after, events = play(before, move)
    except Illegal as error:
        raise Refused(explain_illegal(error, before, billing_of(booking))) from None
    entries.append(turn.db, booking, move, events, by, turn.now)
    roleplay_text.follow(booking, before, events)
    turn.memory.keep_bout(booking, after)
    return [(event, after) for event in events]


def _bots_moves(turn: Turn, booking: Booking) -> Told:
    told: Told = []
    while move := _bots_move(turn, booking):
        told += _play(turn, booking, move, by=THE_BOT.account)
    return told


def _bots_move(turn: Turn, booking: Booking) -> moves.Move | None:
    bout = turn.memory.bout_of(booking)
    awaited = bout.awaited
    if isinstance(awaited, moves.AwaitDice) and bout.rules.dice == "bot":
        return roll_for(booking, bout, awaited.sides)
    if isinstance(awaited, Cue) and awaited != CALL and not turn.config.settings.pace:
        return moves.MoveOn()
    if isinstance(awaited, Cue) and awaited.kind == "miss" and not has_an_audience(turn, booking):
        return moves.MoveOn()
    if awaited == BELL and not predictions.may_be_taking_bets(turn.memory, booking):
        return moves.MoveOn()
    return house_fighter_move(booking, bout, turn.config.odds_tables())


def _tell(
    turn: Turn, booking: Booking, told: Told, news: list[Wording], *, asks_anew: bool
) -> None:
    bout = turn.memory.bout_of(booking)
    _keep_outcome(turn, booking)
    if asks_anew:
        tell_the_game(turn, booking, [*news, *commentary_on(told, bout, billing_of(booking))])
    if booking is not turn.memory.featured:
        turn.effects.announcements += (
            aside_of(booking, default_ping(event, bout, billing_of(booking)))
            for event, _ in told
            if isinstance(event, moves.Defaulted) and not bout.ending
        )
        told = [(event, then) for event, then in told if isinstance(event, RULINGS)]
    else:
        turn.effects.spoils |= any(
            not isinstance(event, moves.LockedIn | moves.Declared) for event, _ in told
        )
    news = [*news, *commentary_on(told, bout, billing_of(booking))]
    a_round_ended = any(isinstance(event, Round) for event, _ in told)
    if turn.memory.is_sparring and a_round_ended and not bout.ending:
        news += filter(None, [narrator_of(bout.rules).tip(bout, LEARNER)])
    if bout.ending:
        settling.settle(turn, booking, news)
    elif asks_anew:
        prompting.prompt_bout(turn, booking, news)
    else:
        prompting.carry_on(turn, booking, news)


def _keep_outcome(turn: Turn, booking: Booking) -> None:
    bout, tables = turn.memory.bout_of(booking), turn.config.odds_tables()
    booking.record, booking.board = record_of(bout), board_of(bout, tables)
    analysis = analyse(bout, tables) if bout.ending else None
    booking.analysis = analysis.to_json() if analysis else None
