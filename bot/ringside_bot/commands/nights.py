"""Commands for nights and the weekly schedule."""

import re

from ringside_bot.chat.text import fold
from ringside_bot.commands.arguments import RESET, Arguments, Misused
from ringside_bot.commands.table import COMMON, LOOK_UP, REFEREE, command
from ringside_bot.league.night import card, entrants, questions, schedule
from ringside_bot.league.night.terms import Terms
from ringside_bot.league.orders import Request
from ringside_bot.league.refereeing import ActFor
from ringside_bot.narration import night_calls
from ringside_bot.weekly import BadWeekly, parse_weekly

_FORMATS = {
    "single": r"single(?:[ -]?elim(?:ination)?)?|knockout",
    "double": r"double(?:[ -]?elim(?:ination)?)?",
    "roundrobin": r"round[ -]?robin|rr",
    "hill": r"(?:king of the )?hill|koth",
}


@command(
    "join",
    "Puts you on tonight's card.",
    "",
    "Iron Mira",
    by_proxy="signed up",
)
def join(arguments: Arguments) -> Request:
    return entrants.Join(arguments.optional_name())


@command("leave", "Takes you off tonight's card.", by_proxy="withdrew")
def leave(arguments: Arguments) -> Request:
    return entrants.Leave()


@command("when", "Says when a fighter is up.", "", "NAME", access=LOOK_UP)
def when(arguments: Arguments) -> Request:
    return questions.ShowWhen(arguments.optional_name())


@command("night card", "Says how the night stands, or when the next one is.", access=LOOK_UP)
def night(arguments: Arguments) -> Request:
    return questions.ShowNight()


@command(
    "night-open",
    "Opens sign-up: single, double, roundrobin or hill.",
    "single",
    "roundrobin fightnight random auto",
    access=REFEREE,
)
def open_night(arguments: Arguments) -> Request:
    return card.OpenNight(_terms(arguments.rest(), default_format=None))


@command("night-start", "Closes sign-up and draws the card.", access=REFEREE)
def start_night(arguments: Arguments) -> Request:
    return card.DrawCard()


@command("next", "Starts the card's next bout.", access=COMMON)
def next_bout(arguments: Arguments) -> Request:
    return card.NextBout()


@command("night-auto", "Makes the card run itself.", "on", "off", access=REFEREE)
def run_itself(arguments: Arguments) -> Request:
    return card.RunItself(arguments.switch() if arguments.text else True)


@command("night-end night-close", "Ends the night now.", access=REFEREE)
def end_night(arguments: Arguments) -> Request:
    return card.EndNight()


@command("withdraw", "Takes a fighter off the card.", "NAME", access=COMMON)
def withdraw(arguments: Arguments) -> Request:
    return ActFor(arguments.whole_name(), entrants.Leave(), "withdrew")


@command(
    "substitute", "Gives a fighter's place on the card to someone else.", "OLD NEW", access=REFEREE
)
def substitute(arguments: Arguments) -> Request:
    return entrants.Substitute(arguments.name(), arguments.whole_name())


@command(
    "night-weekly",
    "Sets the weekly night, with any of the words for opening one.",
    "Monday 19:00-21:00 America/Los_Angeles",
    "off",
    access=REFEREE,
)
def weekly(arguments: Arguments) -> Request:
    if arguments.is_one_of(RESET):
        return schedule.SetSchedule(None, Terms())
    try:
        time, rest = parse_weekly(arguments.rest().strip('"“”'))
    except BadWeekly as error:
        raise Misused(night_calls.bad_schedule(cause=str(error))) from None
    return schedule.SetSchedule(time, _terms(rest, default_format="single"))


def _terms(text: str, default_format: str | None) -> Terms:
    """The format and the night's own words may stand anywhere among the rule words."""
    text, found = fold(text), set()
    for word, spellings in (*_FORMATS.items(), ("random", "random"), ("auto", "auto")):
        text, count = re.subn(rf"\b(?:{spellings})\b", " ", text)
        found.update([word] * count)
    chosen, *others = [name for name in _FORMATS if name in found] or [default_format or ""]
    if others or not chosen:
        raise Misused
    return Terms(chosen, text.strip(), "random" in found, "auto" in found)
