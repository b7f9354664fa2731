"""Commands for the audience: odds, picks and sparring."""

import re

from ringside_bot.chat.text import fold
from ringside_bot.commands.arguments import Arguments
from ringside_bot.commands.table import CHALLENGE, LOOK_UP, command
from ringside_bot.league import lookups, picks, sparring
from ringside_bot.league.orders import Request
from ringside_engine.odds.house import Level

LONGEST_NAME_WORDS = 8
_LEVELS = {
    Level.EASY: "easy|beginner|sandbag|1",
    Level.MEDIUM: "medium|normal|wild ?card|2",
    Level.HARD: "hard|perfect|expert|(?:the )?house|3",
}


@command("odds", "Gives each fighter's exact chance, or how the last bout turned.", access=LOOK_UP)
def odds(arguments: Arguments) -> Request:
    return lookups.ShowOdds()


@command("pick", "Backs a fighter, for free, until the first roll. It gets no reply.", "NAME")
def pick(arguments: Arguments) -> Request:
    words = arguments.rest().replace("@ ", "@").split()[:LONGEST_NAME_WORDS]
    readings = (" ".join(words[:count]) for count in range(len(words), 0, -1))  # "ann go go!"
    names = (name for reading in readings for name in (reading, reading.strip("\"'“”‘’„«»@.,!?")))
    return picks.PickWinner(tuple(filter(fold, names)))


@command(
    "spar",
    "Starts a practice bout against the house: easy, medium or hard.",
    "",
    "hard stamina",
    access=CHALLENGE,
)
def spar(arguments: Arguments) -> Request:
    words, chosen = fold(arguments.rest()), Level.EASY
    for level, spellings in _LEVELS.items():
        words, count = re.subn(rf"\b(?:{spellings})\b", " ", words)
        chosen = level if count else chosen
    return sparring.Spar(chosen, words.strip())


@command("hint", "Gives the best move, while you spar.")
def hint(arguments: Arguments) -> Request:
    return sparring.Hint()
