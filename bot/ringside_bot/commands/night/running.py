"""What a referee does to run a night."""

import re
from dataclasses import dataclass, field, replace

from ringside_bot.base.text import fold
from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.night_terms import changes_in, terms_in
from ringside_bot.commands.parsing.registry import COMMON, REFEREE, command
from ringside_bot.commands.rule_words import asks_for_rules
from ringside_bot.league import fitting
from ringside_bot.league.bout.starting import require_free_ring, start_bout, stop_sparring
from ringside_bot.league.night import progress, time_limit
from ringside_bot.league.night.terms import Terms, rules_of, terms_of
from ringside_bot.league.night.upcoming import on_deck, warn_those_due
from ringside_bot.league.night_changes import Changes, change_night
from ringside_bot.league.night_stages import draw_bracket, end_night, open_night, resume_night
from ringside_bot.league.royale import waiting
from ringside_bot.league.waits import is_brisk
from ringside_bot.narration import (
    arranging_lines,
    night_lines,
    places,
    ring_lines,
    royale_lines,
    time_lines,
)
from ringside_bot.narration.phrase import Wording, joined
from ringside_bot.store import nights
from ringside_bot.store.tables import Night
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.brackets import FEWEST
from ringside_engine.brackets.model import Pairing
from ringside_engine.words import Rules


@command(
    "night-open",
    "Opens sign-up: single, double, roundrobin, hill or royale.",
    "single",
    "roundrobin fightnight random auto",
    "double rings 4 solo finals",
    "royale hearts 2",
    "single 20m max 16 brisk",
    access=REFEREE,
)
def parse_open_night(arguments: Arguments) -> Request:
    return OpenNight(terms_in(arguments.rest(), default_format=None))


@dataclass(frozen=True)
class OpenNight:
    terms: Terms

    def carry_out(self, turn: Turn) -> None:
        open_night(turn, self.terms)


@command(
    "night-start",
    "Closes sign-up and draws the card, with any last changes.",
    "",
    "rings 4 brisk",
    "anyway",
    access=REFEREE,
)
def parse_start_night(arguments: Arguments) -> Request:
    changes, unread = changes_in(arguments.rest())
    if "in" in unread.split():  # "In 5 minutes" is no time limit.
        changes = replace(changes, minutes=None)
    words, insists = re.subn(r"\banyway\b", " ", unread)
    return DrawBracket(changes, words, insists=bool(insists))


@dataclass(frozen=True)
class DrawBracket:
    """Close sign-up and make the draw.

    If the night won't fit its limit, a referee is told so once. Asking again is insisting.
    """

    changes: Changes = field(default_factory=Changes)
    other_words: str = ""
    insists: bool = False

    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        night = turn.tonight()
        if night.started_at:
            raise Refused(night_lines.already_started())
        if not night.royale and len(night.entrants) < FEWEST:
            raise Refused(night_lines.too_few())
        words = self.other_words if asks_for_rules(turn, self.other_words) else None
        if changes := replace(self.changes, words=words):
            change_night(turn, night, changes)
        insists = self.insists or night.warned_of_length
        if not insists and (warning := fitting.too_long(turn, terms_of(night), night.headcount)):
            night.warned_of_length = True
            turn.reply(warning)
        else:
            draw_bracket(turn, night)


@command(
    "next nextbout night-next", "Starts the card's next bout, in each free ring.", access=COMMON
)
def parse_next_bout(arguments: Arguments) -> Request:
    return NextBout(arguments.rest())


@dataclass(frozen=True)
class NextBout:
    other_words: str = ""

    def carry_out(self, turn: Turn) -> None:
        night = turn.tonight(quietly=True)
        if not night.started_at:
            raise Refused(night_lines.not_started())
        stop_sparring(turn)
        require_free_ring(turn)
        if progress.close_if_due(turn, night):
            return
        pairings = progress.next_pairings(turn, night)
        if not pairings and night.closing:
            turn.ask(night, None)  # The last live bout's result calls the night on.
            turn.reply(time_lines.closing())
            return
        if not pairings:
            why = ring_lines.nobody_free if turn.memory.is_live else night_lines.nobody_ready
            raise Refused(why())
        turn.ask(night, None)
        is_last = time_limit.are_the_last(night, pairings, turn.now)
        if is_last and night.format == "hill":
            night.closing = "time"
        for pairing in pairings:
            booking = start_bout(
                turn,
                progress.fighters_in(night, pairing),
                _rules_for(night, pairing),
                origin="night",
                billed_as=joined(
                    [_billing(night, pairing), time_lines.last_bout() if is_last else None]
                ),
                footnote=_on_deck(turn, night, pairing),
            )
            booking.night_id = night.id
            nights.note_bout(night, booking, pairing)
            turn.log("started the bout", booking)
        if asks_for_rules(turn, self.other_words):
            turn.reply(arranging_lines.rules_kept())
        if night.rings > 1:
            warn_those_due(turn, night)


@command("night-auto", "Makes the card run itself.", "on", "off", access=REFEREE)
def parse_run_itself(arguments: Arguments) -> Request:
    return RunItself(arguments.switch() if arguments.text else True)


@dataclass(frozen=True)
class RunItself:
    on: bool

    def carry_out(self, turn: Turn) -> None:
        night = turn.tonight()
        night.runs_itself = self.on
        turn.log(f"turned the card's own running {'on' if self.on else 'off'}")
        if (lineup := turn.memory.lineup) and not night.started_at:
            waiting.stop_waiting(turn, lineup)
            turn.announce(
                royale_lines.starts_itself() if self.on else royale_lines.waits_to_start()
            )
            return
        turn.announce(night_lines.runs_itself() if self.on else night_lines.waits_for_next())
        if night.started_at:
            progress.call_next(turn, night)


@command(
    "night-end night-close night-stop night-cancel",
    "Ends the night, after any bout that is live.",
    access=REFEREE,
)
def parse_end_night(arguments: Arguments) -> Request:
    takes_it_back = re.match(r"(?:cancel|undo|off)\b", fold(arguments.rest()))
    return ResumeNight() if takes_it_back else EndNight()


@dataclass(frozen=True)
class EndNight:
    def carry_out(self, turn: Turn) -> None:
        end_night(turn, turn.tonight())


@command("night-resume night-continue", "Takes back an end that is waiting.", access=REFEREE)
def parse_resume_night(arguments: Arguments) -> Request:
    return ResumeNight()


@dataclass(frozen=True)
class ResumeNight:
    def carry_out(self, turn: Turn) -> None:
        resume_night(turn, turn.tonight())


def _rules_for(night: Night, pairing: Pairing) -> Rules:
    """The night's rules, without draws for a decider, which needs a winner."""
    rules = rules_of(night)
    is_decider = pairing.key == nights.DECIDER
    return replace(rules, options=rules.options - {"draws"}) if is_decider else rules


def _billing(night: Night, pairing: Pairing) -> Wording:
    """What the bout is for."""
    if night.format in ("single", "double") and pairing.key != nights.DECIDER:
        return night_lines.stage(stage=places.place_of(night.format, night.size, pairing.key))
    return night_lines.stage(stage=night_lines.STAGES[pairing.stage](round=pairing.round))


def _on_deck(turn: Turn, night: Night, starting: Pairing) -> Wording | None:
    """Who fights next. They are pinged this early only if they will get little other warning."""
    return on_deck(night, starting, pings=is_brisk(turn.memory)) if night.rings == 1 else None
