"""The slash commands that Discord offers, and the chat command that each stands for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

import discord

from ringside_bot.commands.reader import LONGEST_LINE

LONGEST_OPTION = 200
_STRING = discord.AppCommandOptionType.string.value
_IN_A_SERVER = 0
_QUOTES = re.compile('["“”„«»]')


@dataclass(frozen=True)
class Option:
    name: str
    description: str
    completes: Literal["fighter", "move", "command", "line"] | tuple[str, ...] = ()
    """What is suggested as they type. Anything else may still be sent."""
    is_required: bool = False
    if_left_out: str = ""

    def spelt(self, value: str) -> str:
        """As it is typed in chat, where a name needs quotes to keep it from the words after it."""
        if self.completes == "fighter" and (name := _QUOTES.sub("", value).strip()):
            return f'"{name}"'
        return value.strip() or self.if_left_out


@dataclass(frozen=True)
class Slash:
    word: str
    """The chat command. Empty if the first option gives it, or if it is none."""
    description: str
    options: tuple[Option, ...] = ()

    def line(self, given: Mapping[str, str]) -> str:
        values = (option.spelt(given.get(option.name, "")) for option in self.options)
        return " ".join(filter(None, (self.word, *values)))


def _fighter(description: str, *, is_required: bool = False) -> Option:
    return Option("fighter", description, "fighter", is_required)


_RULES = Option("rules", "Rule words, such as: stamina, fight night, grindstone")
_CHALLENGER = _fighter("Whose challenge, if there are several")
_WHOSE_BOUT = _fighter("Whose bout, if not your own or the one on stream")
_ABOUT = _fighter("Who, if not you")
_BOARDS = ("all", "rating", "streaks", "titles", "nights", "royales", "play", "comebacks", "picks")

MENU = {
    "ring": Slash(
        "",
        "Any of Ringside's chat commands",
        (Option("command", "As in: fight Mira stamina", "line", True, "help"),),
    ),
    "challenge": Slash(
        "fight",
        "Call someone out, or take on anyone",
        (Option("fighter", "A name or an @mention", "fighter", if_left_out="anyone"), _RULES),
    ),
    "accept": Slash("accept", "Take up a challenge", (_CHALLENGER,)),
    "decline": Slash("decline", "Turn down a challenge", (_CHALLENGER,)),
    "cancel": Slash("cancel", "Give up your challenge, or your place in the queue"),
    "spar": Slash(
        "spar",
        "Practise against the house",
        (Option("level", "How well the house plays", ("easy", "medium", "hard")), _RULES),
    ),
    "hint": Slash("hint", "Ask for the best move, while you spar"),
    "move": Slash(
        "", "Make your move, or change a secret one", (Option("move", "Which", "move", True),)
    ),
    "roll": Slash("roll", "Roll your die, in a bout where fighters roll their own"),
    "yield": Slash("yield", "Give up your bout"),
    "join": Slash("join", "Sign up for tonight"),
    "leave": Slash("leave", "Take yourself out of tonight, or out of the queue"),
    "pick": Slash("pick", "Back a fighter, for free", (_fighter("Who wins", is_required=True),)),
    "score": Slash("score", "See how a bout stands", (_WHOSE_BOUT,)),
    "odds": Slash("odds", "See each fighter's exact chance", (_WHOSE_BOUT,)),
    "analysis": Slash("analysis", "See how your last bout turned"),
    "night": Slash("night", "See how tonight stands, or when the next night is"),
    "when": Slash("when", "See when a fighter is up", (_ABOUT,)),
    "bracket": Slash("bracket", "See who is fighting, who is next, and who is still in"),
    "record": Slash("record", "See a fighter's season, rating and form", (_ABOUT,)),
    "versus": Slash(
        "versus",
        "See two fighters' head to head",
        (_fighter("One of them", is_required=True), Option("other", "If not you", "fighter")),
    ),
    "top": Slash(
        "top", "See the top five", (Option("board", "A leaderboard, or a past season", _BOARDS),)
    ),
    "belt": Slash("belt", "See who holds the belt"),
    "rules": Slash("rules", "Read the rules in play, or others", (_RULES,)),
    "ringname": Slash(
        "ringname",
        "Set the name that you fight under",
        (Option("name", "Your ring name, or: off", is_required=True),),
    ),
    "link": Slash(
        "link",
        "Make one fighter of you here and in the stream's chat",
        (Option("name", "Your name in the stream's chat"),),
    ),
    "unlink": Slash("unlink", "Part your two accounts again"),
    "desk": Slash("", "Open the referee's controls, if you are one"),
    "help": Slash("help", "See what you can do", (Option("command", "One to explain", "command"),)),
}


async def sync(client: discord.Client) -> None:
    """Replace the whole menu in one call. Only a new name counts towards Discord's daily limit."""
    assert client.application_id
    menu: list[Any] = [_described(name, slash) for name, slash in MENU.items()]
    await client.http.bulk_upsert_global_commands(client.application_id, menu)


def _described(name: str, slash: Slash) -> dict[str, object]:
    options = [
        {
            "type": _STRING,
            "name": option.name,
            "description": option.description,
            "required": option.is_required,
            "autocomplete": bool(option.completes),
            "max_length": LONGEST_LINE if option.completes == "line" else LONGEST_OPTION,
        }
        for option in slash.options
    ]
    return {
        "type": discord.AppCommandType.chat_input.value,
        "name": name,
        "description": slash.description,
        "contexts": [_IN_A_SERVER],
        "options": options,
    }
