"""Running a royale's waves: asking for moves, fighting, showing the results, and asking again."""

import random
from datetime import datetime, timedelta

from ringside_bot.league.bout import dice_seeds
from ringside_bot.league.bout.prompting import wave_seconds
from ringside_bot.league.bout.starting import require_free_ring, stop_sparring
from ringside_bot.league.night import progress
from ringside_bot.narration import royale_lines
from ringside_bot.narration.phrase import Wording, duration, joined
from ringside_bot.store import nights, royales
from ringside_bot.store.tables import Entrant, Night
from ringside_bot.turn.effects import Announcement
from ringside_bot.turn.lineup import Lineup
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.royale import FEWEST, FINALISTS
from ringside_engine.royale.waves import Royale, Wave, fight_wave, is_sudden_death, refills_before
from ringside_engine.rules import roughhousing

ROYALE_TOPIC = "royale"
RESULTS_SECONDS = 7


def start(turn: Turn, lineup: Lineup) -> None:
    night, royale = lineup.night, lineup.royale
    if royale.size < FEWEST:
        raise Refused(royale_lines.too_few(fewest=FEWEST))
    require_free_ring(turn)
    stop_sparring(turn)
    turn.memory.drop_challenges()
    night.started_at, night.confirm_at, night.runs_itself = turn.now, None, True
    royale.season_id, royale.seed = turn.memory.season.id, dice_seeds.new_seed()
    royale.awaits_the_ring = False
    turn.log("started the royale")
    _ask_for_moves(turn, lineup, joined([royale_lines.begins(), _draw_places(turn, lineup)]))


def declare(turn: Turn, lineup: Lineup, move: str) -> None:
    """Note their move for the open wave or, while results are showing, the next."""
    fighter = turn.acting_for or turn.sender
    if not fighter:
        return
    if fighter not in lineup.standing:
        tell_a_referee(turn, royale_lines.not_standing(name=fighter.name))
    elif move not in roughhousing.SYSTEM.actions:
        tell_a_referee(turn, royale_lines.not_a_move())
    else:
        lineup.declare(fighter, move)
        move_on(turn, lineup)


def move_on(turn: Turn, lineup: Lineup) -> None:
    """After a move or a withdrawal, do whatever need wait no longer."""
    royale = lineup.royale
    if lineup.in_waves and len(lineup.standing) <= FINALISTS:
        _call_the_final(turn, lineup)
    elif royale.stage == "moves" and not royale.paused and _all_have_moved(lineup):
        _fight(turn, lineup)


def time_up(turn: Turn, lineup: Lineup) -> None:
    if lineup.royale.stage == "moves":
        _fight(turn, lineup)
    else:
        carry_on(turn, lineup)


def carry_on(turn: Turn, lineup: Lineup, news: Wording | None = None) -> None:
    """Ask for the next wave's moves on a fresh clock. Those already typed stand."""
    if lineup.royale.paused:
        return
    if _all_have_moved(lineup):
        _fight(turn, lineup)
    else:
        _ask_for_moves(turn, lineup, news)


def pause(turn: Turn, lineup: Lineup, *, on: bool) -> None:
    """Pause or resume the waves, or the wait before the final."""
    night, royale = lineup.night, lineup.royale
    if on == (royale.paused if lineup.in_waves else not night.runs_itself):
        raise Refused(royale_lines.already_paused() if on else royale_lines.not_paused())
    turn.log("paused the royale" if on else "resumed the royale")
    royale.paused, night.runs_itself = on, not on
    if not lineup.in_waves:
        progress.call_next(turn, night)
    elif on:
        turn.ask(royale, None)
        turn.effects.announcements.append(Announcement(royale_lines.paused(), topic=ROYALE_TOPIC))
    else:
        carry_on(turn, lineup, royale_lines.resumed())


def tell_a_referee(turn: Turn, why_not: Wording) -> None:
    """Refuse a referee who acts for someone. The crowd is told nothing."""
    if turn.acting_for:
        raise Refused(why_not)


def _draw_places(turn: Turn, lineup: Lineup) -> Wording | None:
    places, entered = lineup.night.places, list(lineup.standing)
    if not places or len(entered) <= places:
        return None
    unlucky = random.sample(entered, len(entered) - places)
    lineup.strike_off(unlucky)
    nights.note_missed_out(turn.db, lineup.night, unlucky)
    return royale_lines.by_lot(places=places, entered=len(entered))


def _is_sudden_death(night: Night, at: datetime) -> bool:
    if not (night.minutes and night.started_at):
        return False
    allowed = 60 * night.minutes
    return is_sudden_death(allowed - (at - night.started_at).total_seconds(), allowed)


def _all_have_moved(lineup: Lineup) -> bool:
    return lineup.moves.total() == len(lineup.standing)


def _ask_for_moves(turn: Turn, lineup: Lineup, news: Wording | None) -> None:
    royale, seconds = lineup.royale, wave_seconds(turn)
    royale.stage = "moves"
    royale.sudden_death = _is_sudden_death(lineup.night, turn.now + timedelta(seconds=seconds))
    question = royale_lines.wave(
        wave=royale.wave,
        standing=len(lineup.standing),
        moves=royale_lines.moves_and_values(),
        time=duration(seconds),
    )
    notes = [
        royale_lines.still_open() if not royale.waves and lineup.has_room else None,
        royale_lines.refilled() if refills_before(royale.wave) else None,
        royale_lines.sudden_death() if royale.sudden_death else None,
    ]
    _prompt(turn, lineup, joined([news, question, *notes]), news, seconds)


def _prompt(
    turn: Turn, lineup: Lineup, wording: Wording, news: Wording | None, seconds: float
) -> None:
    prompt = turn.ask(lineup.royale, seconds)
    turn.effects.announcements.append(
        Announcement(wording, prompt, ROYALE_TOPIC, news=news, insist=True, about="royale")
    )


def _fight(turn: Turn, lineup: Lineup) -> None:
    wave = _fight_and_store(turn, lineup)
    results, seconds = _results(lineup, wave), RESULTS_SECONDS * turn.config.settings.pace
    turn.effects.spoils, lineup.royale.first_prompt = True, 0
    if len(lineup.standing) <= FINALISTS:
        _call_the_final(turn, lineup, results)
    elif seconds:
        lineup.royale.stage, results = "results", joined([results, _tip(lineup)])
        _prompt(turn, lineup, results, results, seconds)
    else:
        _ask_for_moves(turn, lineup, results)


def _fight_and_store(turn: Turn, lineup: Lineup) -> Wave:
    royale = lineup.royale
    rows = {seat: row for seat, row in enumerate(lineup.contenders.values()) if row.hearts}
    before = Royale(
        standing={seat: royales.survivor_of(row) for seat, row in rows.items()},
        wave=royale.wave,
        throws=royale.throws,
        bye=lineup.last_wave.bye if lineup.last_wave else None,
    )
    moves = {seat: row.move for seat, row in rows.items() if row.move}
    sudden_death = _is_sudden_death(lineup.night, turn.now)
    after, wave = fight_wave(before, moves, royale.seed, sudden_death=sudden_death)
    for seat, row in rows.items():
        row.move = None
        if survivor := after.standing.get(seat):
            royales.note_survivor(row, survivor)
        else:
            row.hearts, row.out_in = 0, before.wave
    royales.add_wave(turn.db, royale.night_id, before.wave, wave)
    royale.waves, royale.throws = before.wave, after.throws
    lineup.recount(wave)
    return wave


def _results(lineup: Lineup, wave: Wave) -> Wording:
    number = lineup.royale.waves
    if names := [row.fighter.name for row in lineup.fallen]:
        return royale_lines.fell(wave=number, names=royale_lines.some_of(names, len(names)))
    if losses := sum(clash.loser is not None for clash in wave.clashes):
        return royale_lines.nobody_fell(wave=number, hearts=royale_lines.hearts(losses))
    return royale_lines.all_tied(wave=number)


def _tip(lineup: Lineup) -> Wording:
    """The last words of a wave's line: a tip, or one answer for all the latecomers."""
    had_latecomers, lineup.had_latecomers = lineup.had_latecomers, False
    if had_latecomers:
        return royale_lines.too_late()
    return royale_lines.TIPS[lineup.royale.waves % len(royale_lines.TIPS)]()


def _call_the_final(turn: Turn, lineup: Lineup, results: Wording | None = None) -> None:
    """The last two become the night's entrants, so that the rest goes as in a knockout of two."""
    night, royale = lineup.night, lineup.royale
    royale.stage = "final"
    turn.ask(royale, None)
    night.entrants = [
        Entrant(fighter=fighter, seat=seat, confirmed=True)
        for seat, fighter in enumerate(lineup.standing)
    ]
    night.size, night.last_result_at = FINALISTS, turn.now
    red, blue = (fighter.name for fighter in lineup.standing)
    news = joined([results, royale_lines.last_two(red=red, blue=blue)])
    turn.effects.announcements.append(Announcement(news, topic=ROYALE_TOPIC, news=news))
    progress.move_on(turn, night)
