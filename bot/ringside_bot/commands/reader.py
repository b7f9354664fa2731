"""From a line of text to a request, for chat and the desk alike."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache, partial
from typing import TypeAlias

from ringside_bot.base.text import clean, fold
from ringside_bot.chat.model import Role
from ringside_bot.commands.fighting import MID_BOUT
from ringside_bot.commands.mistakes import ANSWERS, URGENT_RULINGS, ShowUsage, Unrecognised
from ringside_bot.commands.parsing import ffxiv
from ringside_bot.commands.parsing.arguments import Arguments, Misused, NeedsRoster
from ringside_bot.commands.parsing.name_lists import LONGEST_LIST
from ringside_bot.commands.parsing.padding import EMOJI
from ringside_bot.commands.parsing.registry import COMMANDS, Command, access_by
from ringside_bot.commands.parsing.spoken_moves import (
    MOVES,
    TOLD_MOVES,
    Sentence,
    is_bare_play,
    may_be_a_bare_move,
)
from ringside_bot.commands.spoken_moves import DeclareInWords
from ringside_bot.commands.table_dice import pasted_rolls
from ringside_bot.league.people.names import is_in_use
from ringside_bot.turn.order import ANYONE, Access, Request
from ringside_bot.turn.turn import Turn
from ringside_engine.rules import SYSTEMS

Understood: TypeAlias = tuple[Request, Access]

LONGEST_LINE = 2000
_GUESSED = [*(action for system in SYSTEMS for action in system.actions), *URGENT_RULINGS, *ANSWERS]
_PREAMBLE = re.compile(r"(?i)(?:/me )?(?:@\S+ )?")  # An action, or a reply to someone.
_END_OF_WORD = re.compile(rf'[ ,]|(?<=\w|[.!?:])(?=[@#"“{EMOJI}]|<@)')  # As in "fight@bo".
_FULL_WIDTH = 0xFEE0  # From "!" to the wide one that East Asian keyboards type.


def is_talk(text: str, prefix: str) -> bool:
    """Whether a line in open chat is plainly talk. False means only that it must be read."""
    if _may_be_a_command(text, prefix) or text[:1] == "@":
        return False
    return not (may_be_a_bare_move(text) or is_bare_play(text))


def read(
    text: str, prefix: str, *, addressed: bool, emotes: frozenset[str] = frozenset()
) -> Understood | None:
    """The line's request, or None for talk. One `addressed` to the bot alone needs no prefix."""
    if not addressed and not _may_be_a_command(text, prefix):
        return None
    typed, text = text, clean(text[:LONGEST_LINE]).replace(_wide(prefix), prefix[0], 1)
    body = _PREAMBLE.sub("", text, 1)
    prefixed = body.startswith(prefix)
    if not prefixed:
        if ffxiv.may_hold_a_roll(body) and (pasted := _bare_paste(typed, body)):
            return pasted, Access(Role.REFEREE, common_name=True)
        if not addressed:
            return None
    body = body.removeprefix(prefix).lstrip()
    name, rest = split_command(body.lstrip("!") if addressed else body)
    command = COMMANDS.get(name)
    if command and command.takes_a_list:
        return request_for(command, _as_typed(typed, name, rest), emotes), command.access
    if addressed and (spoken := _spoken_move(Sentence(body, emotes), command, prefixed=prefixed)):
        return spoken
    if command:
        return request_for(command, rest, emotes), access_by(name, command.access)
    nearest = _nearest_command(body.split()[:8] if addressed else [name])
    return (Unrecognised(nearest), ANYONE) if nearest or addressed else None


def split_command(text: str) -> tuple[str, str]:
    """The folded name that it starts with, of one word or two, and what follows that."""
    name, rest = _first_word(text)
    second, after_second = _first_word(rest)
    return (both, after_second) if (both := f"{name} {second}") in COMMANDS else (name, rest)


def command_word(line: str, prefix: str) -> str:
    """What a clean line would be the command for, whether or not it has the prefix."""
    body = _PREAMBLE.sub("", line.replace(_wide(prefix), prefix[0], 1), 1)
    return split_command(body.removeprefix(prefix).lstrip(" !"))[0]


def request_for(command: Command, typed: str, emotes: frozenset[str]) -> Request:
    try:
        return _parsed(command, Arguments(typed, emotes))
    except NeedsRoster:
        return ReadWithRoster(command, typed, emotes)


@dataclass(frozen=True)
class ReadWithRoster:
    """A command that is read in its turn, since only the roster can tell where its names end."""

    command: Command
    typed: str
    emotes: frozenset[str]

    def carry_out(self, turn: Turn) -> None:
        arguments = Arguments(self.typed, self.emotes, cache(partial(is_in_use, turn)))
        _parsed(self.command, arguments).carry_out(turn)


def _parsed(command: Command, arguments: Arguments) -> Request:
    try:
        return command.read(arguments)
    except Misused as misuse:
        return ShowUsage(command, misuse.why)


def _bare_paste(typed: str, body: str) -> Request | None:
    """The game's lines with no prefix. Only the desk's commands can keep their line breaks."""
    if split_command(body.lstrip("!"))[0] == "rolls":
        return None
    has_breaks = "\n" in typed.strip() and len(typed) <= LONGEST_LIST
    return pasted_rolls(typed if has_breaks else body, unprompted=True)


def _spoken_move(said: Sentence, command: Command | None, *, prefixed: bool) -> Understood | None:
    """The move that is named in words to the bot alone.

    A line that starts with a command is nearly always that command.
    """
    if not said.moves:
        return None
    if not command:
        if said.is_in_doubt:
            return Unrecognised(None), ANYONE
        return None if prefixed else (DeclareInWords(said.moves), MID_BOUT)
    if prefixed or command.takes_arguments:
        return None
    if command.name in MOVES:  # "heavy does what?"
        asks = said.is_question and said.has_question_mark and command.name not in TOLD_MOVES
        return (Unrecognised(None), ANYONE) if asks else None
    return (DeclareInWords(said.moves), MID_BOUT) if said.is_plain_choice else None


def _may_be_a_command(text: str, prefix: str) -> bool:
    if _starts_no_command(text[:1], prefix):
        return ffxiv.may_hold_a_roll(text)
    return prefix[0] in text or _wide(prefix) in text or ffxiv.may_hold_a_roll(text)


@lru_cache(maxsize=4096)
def _starts_no_command(first: str, prefix: str) -> bool:
    """Whether a line's first character is visible, and is neither a prefix nor a preamble's."""
    return clean(first) not in ("", "@", "/", prefix[0], _wide(prefix))


def _as_typed(typed: str, name: str, rest: str) -> str:
    """What follows a command's name, uncut and with its line breaks."""
    found = re.search(rf"(?i){name.replace(' ', '[ ,]+')}\b:?", typed[:LONGEST_LINE])
    return typed[found.end() : found.end() + LONGEST_LIST + 2].removeprefix(" ") if found else rest


def _first_word(text: str) -> tuple[str, str]:
    word, *rest = _END_OF_WORD.split(text, maxsplit=1)
    return fold(word), "".join(rest).lstrip(", ")


@cache
def _wide(prefix: str) -> str:
    return chr(ord(prefix[0]) + _FULL_WIDTH) if prefix[0].isascii() else prefix


def _nearest_command(words: list[str]) -> str | None:
    near = (get_close_matches(fold(word), _GUESSED, n=1, cutoff=0.75) for word in words)
    return next((match[0] for match in near if match), None)
