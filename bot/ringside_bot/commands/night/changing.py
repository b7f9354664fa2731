"""Changing tonight's terms, and the channel's pace."""

import re
from dataclasses import dataclass, replace

from ringside_bot.commands.parsing.arguments import RESET, Arguments, Misused
from ringside_bot.commands.parsing.night_terms import changes_in
from ringside_bot.commands.parsing.registry import COMMANDS, COMMON, REFEREE, command
from ringside_bot.commands.rule_words import asks_for_rules
from ringside_bot.league import first_guess
from ringside_bot.league.bout.no_shows import no_show_seconds
from ringside_bot.league.night import progress
from ringside_bot.league.night.terms import terms_of
from ringside_bot.league.night_changes import Changes, change_night, rescale_estimate
from ringside_bot.league.waits import is_brisk
from ringside_bot.narration import common_lines, time_lines
from ringside_bot.narration.phrase import Wording, duration
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.turn import Turn


@command(
    "night-change",
    "Changes tonight's terms, keeping everyone who has signed up.",
    "30m",
    "max 16 rings 4 brisk",
    "hill",
    "fightnight",
    "no limit",
    access=REFEREE,
)
def parse_change_night(arguments: Arguments) -> Request:
    changes, unread = changes_in(arguments.rest())
    words = re.sub(r"^(?:\s*\b(?:to|and|with|a|the|rules)\b)+", "", unread).strip()
    if not (changes or words):
        raise Misused
    return ChangeNight(replace(changes, words=words or None))


@dataclass(frozen=True)
class ChangeNight:
    changes: Changes

    def carry_out(self, turn: Turn) -> None:
        if self.changes.words and not asks_for_rules(turn, self.changes.words):
            usage = common_lines.usage(examples=COMMANDS["night change"].usage)
            raise Refused(usage, Code.NOT_UNDERSTOOD)
        turn.wait_for_earlier_orders()
        night = turn.tonight()
        change_night(turn, night, self.changes)
        turn.announce(time_lines.changed(terms=str(terms_of(night))))
        if night.started_at and not night.royale:
            progress.call_next(turn, night)


@command("pace", "Sets how long the bot waits between things.", "brisk", "normal", access=COMMON)
def parse_pace(arguments: Arguments) -> Request:
    if not arguments.text:
        return ShowPace()
    brisk = arguments.is_one_of(("brisk", "fast", "quick"))
    if not (brisk or arguments.is_one_of(("normal", *RESET))):
        raise Misused
    return SetPace(brisk)


@dataclass(frozen=True)
class ShowPace:
    def carry_out(self, turn: Turn) -> None:
        turn.reply(_described(turn))


@dataclass(frozen=True)
class SetPace:
    """Set the channel's pace, and tonight's. Running clocks are left alone."""

    brisk: bool

    def carry_out(self, turn: Turn) -> None:
        night = turn.memory.tonight
        guess = first_guess.seconds_per_bout(turn, terms_of(night)) if night else 0
        turn.memory.channel.brisk = self.brisk
        if night:
            night.brisk = night.brisk and self.brisk
            rescale_estimate(turn, night, guess)
        turn.log(f"set the pace to {'brisk' if self.brisk else 'normal'}")
        turn.announce(_described(turn))


def _described(turn: Turn) -> Wording:
    if is_brisk(turn.memory):
        return time_lines.brisk(time=duration(no_show_seconds(turn)))
    return time_lines.normal()
