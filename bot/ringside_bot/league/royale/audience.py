"""What the crowd asks of a royale, and whom it backs."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from ringside_bot.league.people.mentions import mention
from ringside_bot.league.people.names import first_named_among
from ringside_bot.narration import royale_lines, time_lines
from ringside_bot.narration.phrase import Wording, joined, listed
from ringside_bot.store import nights, royales
from ringside_bot.store.tables import Contender, Fighter, RoyalePick
from ringside_bot.turn.effects import Announcement
from ringside_bot.turn.lineup import Lineup
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn
from ringside_engine.royale.waves import moves_left

ANSWER_SECONDS = 4
BYTES_FOR_ANSWERS = 380
MOST_QUESTIONS = 100
"""About half a minute's answers. A later question shows only on the overlay."""


def status_of(lineup: Lineup) -> Wording:
    royale = lineup.royale
    if royale.stage == "sign-up":
        return royale_lines.status_open(count=royale.size)
    return royale_lines.status(wave=royale.wave, standing=len(lineup.standing), size=royale.size)


def ask_about(turn: Turn, lineup: Lineup, fighter: Fighter | None, name: str) -> None:
    """Answer `!when`. In open chat, the question waits a moment for others to share a line."""
    royale, seconds = lineup.royale, ANSWER_SECONDS * min(1, turn.config.settings.pace)
    row = lineup.contenders.get(fighter) if fighter else None
    if row:
        lineup.note_question(row.fighter)
    if turn.source.via is not Via.CHAT or not seconds:
        missed_out = not row and nights.missed_out(turn.db, lineup.night, fighter)
        turn.answer(time_lines.missed_out(name=name) if missed_out else _full_answer(row, name))
    elif len(lineup.questions) < MOST_QUESTIONS:
        lineup.questions[name] = fighter
        royale.answer_at = royale.answer_at or turn.now + timedelta(seconds=seconds)


def answer_questions(turn: Turn, lineup: Lineup) -> None:
    """Answer in one line, as things now stand. Those that don't fit wait for the next."""
    groups, room = defaultdict[str, list[str]](list), BYTES_FOR_ANSWERS
    for name, fighter in list(lineup.questions.items()):
        heading = _heading(turn, lineup, fighter)
        who = mention(fighter) if fighter else name
        room -= len(f"{who}, ".encode()) + (0 if heading in groups else len(f"{heading}: "))
        if room < 0:
            break
        groups[heading].append(who)
        del lineup.questions[name]
    later = turn.now + timedelta(seconds=ANSWER_SECONDS)
    lineup.royale.answer_at = later if lineup.questions else None
    if groups:
        line = joined(f"{heading}: {', '.join(who)}." for heading, who in sorted(groups.items()))
        turn.effects.announcements.append(
            Announcement(line, topic="royale answers", about="royale")
        )


def pick(turn: Turn, lineup: Lineup, names: Sequence[str]) -> None:
    """Someone who isn't standing backs someone who is. Their last pick counts."""
    if turn.sender in lineup.standing:
        return
    if backed := first_named_among(turn, names, lineup.standing):
        viewer = turn.fighter()
        turn.db.merge(
            RoyalePick(night_id=lineup.night.id, fighter_id=viewer.id, backed_id=backed.id)
        )


def _full_answer(row: Contender | None, name: str) -> Wording:
    if not row:
        return royale_lines.not_in(name=name)
    if row.out_in:
        return royale_lines.out(name=name, wave=row.out_in)
    moves = listed(moves_left(royales.survivor_of(row)), "or")
    return royale_lines.standing(name=name, hearts=royale_lines.hearts(row.hearts), moves=moves)


def _heading(turn: Turn, lineup: Lineup, fighter: Fighter | None) -> str:
    row = lineup.contenders.get(fighter) if fighter else None
    if not row:
        missed_out = nights.missed_out(turn.db, lineup.night, fighter)
        return royale_lines.MISSED_OUT if missed_out else royale_lines.NOT_IN
    return royale_lines.out_in(row.out_in) if row.out_in else royale_lines.hearts(row.hearts)
