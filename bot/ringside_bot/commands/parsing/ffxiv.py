"""Chat that was copied from Final Fantasy XIV, line by line.

A player chooses all of a line but its start, so every form is matched from the start of a line.
No pattern has an unbounded part that can be tried twice, which keeps the reading linear.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal, TypeAlias

from ringside_bot.base.text import clean

Language: TypeAlias = Literal["English", "German", "French", "Japanese"]

LONGEST_PASTE = 100_000
BARE_RANDOM = range(1000)
MINUTES_ON_THE_CLOCK = 12 * 60
"""Times are kept on a 12-hour dial, since the game may draw "p.m." as an icon."""


@dataclass(frozen=True)
class Roll:
    who: str | None
    """None for "You", who owns the log."""
    die: int
    numbers: range
    language: Language | None = None
    """That of the log. A /dice line doesn't tell."""
    could_be_an_emote: bool = False


@dataclass(frozen=True)
class Tell:
    who: str
    words: str = field(repr=False)


class Unsound(Enum):
    """Why something that is worded as a roll is none."""

    SPOKEN = auto()
    UNTIMED = auto()
    """It has no time where other lines do, so it is the rest of someone's line."""
    CUT = auto()


@dataclass(frozen=True)
class Line:
    text: str = field(repr=False)
    """Without its time."""
    meaning: Roll | Tell | Unsound | None = None
    minute: int | None = None
    time: str = ""


_NAME = r"(?P<who>[^!()<>\[\]:]{1,80}?)"
_DIE = r"(?P<die>\d{1,4})(?!\d)"
_FACES = r"(?P<faces>\d{1,4})"


def _form(pattern: str) -> re.Pattern[str]:
    """A space in the pattern may be missing, as French ones are and as icons leave them."""
    return re.compile(pattern.replace(" ", " ?").replace("_", " "))


_RANDOM: tuple[tuple[Language, re.Pattern[str]], ...] = (
    ("English", _form(rf"Random! {_NAME}_rolls?_an? {_DIE}(?: \(out_of {_FACES} \))? \.?")),
    ("German", _form(rf"(?:Würfeln! )?{_NAME}_würfels?t_eine {_DIE} [.!]?")),
    (
        "German",
        _form(rf"{_NAME}_has?t_mit_dem {_FACES}-seitigen_Würfel_eine {_DIE} gewürfelt [.!]?"),
    ),
    ("French", _form(rf"{_NAME}_jet(?:te|ez)_les_dés_et_obt(?:ient|enez)(?:_un)? {_DIE} [.!]?")),
    ("French", _form(rf"Lancer_d'un_dé {_FACES} ! {_NAME}_obt(?:ient|enez)_un {_DIE} [.!]?")),
    ("Japanese", _form(rf"(?:{_FACES}面)?ダイス! {_NAME} は[、,]? {_DIE} を出した[!。]?")),
)
_SPEAKERS = (
    _form(rf"\(\({_NAME}\)\) "),
    _form(rf"\({_NAME}\) "),
    _form(rf"\[[^\]]{{1,12}}\] <{_NAME}> "),
    _form(rf"\[[^\]]{{1,12}}\]{_NAME}: "),
)
_DICE = (
    _form(rf"(?:Random|Würfeln) ! (?:\( (?P<lowest>\d{{1,4}}) [-–] {_FACES} \))? {_DIE}\.?"),
    _form(rf"Lancer_(?:de_dé|d'un_dé {_FACES}?) ! {_DIE}"),
    _form(rf"ダイス! (?:MAX {_FACES}_)?{_DIE}"),
)
_TELL = _form(rf"{_NAME} >> (?P<words>.*)")
_YOU = ("you", "du", "vous")
_TIME = _form(
    r"(?:[\[(][^\d\[\]()<>]{0,5})?(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::\d\d)?"
    r"(?:[^\d\[\]()<>]{0,7}[\])]|(?i: [ap]\.? m\.?(?!\w))?) "
)
_ROLL_WORDS = _form(
    r"Random! (?:[^!]{1,80}_rolls?_an? |\(1[-–])?\d|Würfeln! [(\d]|würfels?t_eine \d|Würfel_eine \d"
    r"|les_dés_et_obt|Lancer_(?:de_dé|d'un_dé)|ダイス!"
)
_FOREIGN_MARK = re.compile("ürfel|dés et|Lancer d|ダイス")
# Other breaks, such as U+2028, are characters that a player could put in a message.
_LINE_BREAK = re.compile(r"\r\n?|\n")
# The game's own icons, friends' marks, party numbers and emoji.
_ICONS = re.compile(
    "[\ue000-\uf8ff\u2460-\u27bf\u2b00-\u2bff\ufe0f\ufffc\ufffd\U0001f000-\U0001faff]"
)


def may_hold_a_roll(text: str) -> bool:
    """All of a busy chat goes through this test."""
    return "Random!" in text or (not text.isascii() and bool(_FOREIGN_MARK.search(text)))


def lines_in(text: str, *, joined: bool = False) -> tuple[Line, ...]:
    """Every line that isn't blank. `joined` is for a chat that has run the lines together."""
    rows = filter(None, map(_plain, _LINE_BREAK.split(text)))
    lines = [line for row in rows for line in _lines_of(row, joined)]
    if joined or not lines:
        return tuple(lines)
    last = lines[-1]
    if isinstance(last.meaning, Roll) and last.meaning.language and last.text[-1].isdigit():
        lines[-1] = replace(last, meaning=Unsound.CUT)  # "rolls a 45" may have been 456.
    if any(line.time for line in lines):
        return tuple(line if line.time else _untimed(line) for line in lines)
    return tuple(lines)


def _plain(row: str) -> str:
    return clean(unicodedata.normalize("NFKC", _ICONS.sub(" ", row))).replace("’", "'")


def _untimed(line: Line) -> Line:
    return replace(line, meaning=line.meaning and Unsound.UNTIMED)


def _lines_of(row: str, joined: bool) -> Iterator[Line]:
    """The rolls that a row starts with, and then the rest of it as one line."""
    at, after_dice = 0, False
    while at < len(row):
        time = _TIME.match(row, at)
        start = time.end() if time else at
        roll, end = _dice_at(row, start) or _random_at(row, start) or (None, len(row))
        if roll and after_dice and roll.language:
            roll = None  # It may be more of what that speaker typed.
        if roll and end < len(row) and not joined and (roll.could_be_an_emote or not roll.language):
            roll = None
        text = row[start : end if roll else len(row)].strip()
        line = Line(text, roll or _other_meaning(text, starts_the_row=not at))
        if time:
            minute = (60 * int(time["hour"]) + int(time["minute"])) % MINUTES_ON_THE_CLOCK
            line = replace(line, minute=minute, time=f"{time['hour']}:{time['minute']}")
        yield line
        if not roll:
            return
        at, after_dice = end + (row[end : end + 1] == " "), not roll.language


def _random_at(row: str, at: int) -> tuple[Roll, int] | None:
    for language, form in _RANDOM:
        if found := form.match(row, at):
            who = found["who"].strip()
            is_own = who.casefold() in _YOU
            # An emote is its player's name and then whatever they like.
            name_first = found.start("who") == at and not is_own
            roll = Roll(
                None if is_own else who, int(found["die"]), _numbers(found), language, name_first
            )
            return roll, found.end()
    return None


def _dice_at(row: str, at: int) -> tuple[Roll, int] | None:
    for speaker in filter(None, (form.match(row, at) for form in _SPEAKERS)):
        for found in filter(None, (form.match(row, speaker.end()) for form in _DICE)):
            return Roll(speaker["who"].strip(), int(found["die"]), _numbers(found)), found.end()
    return None


def _numbers(found: re.Match[str]) -> range:
    parts = found.groupdict()
    if not parts.get("faces"):
        return BARE_RANDOM
    return range(int(parts.get("lowest") or 1), int(parts["faces"]) + 1)


def _other_meaning(text: str, *, starts_the_row: bool) -> Tell | Unsound | None:
    if _ROLL_WORDS.search(text):
        return Unsound.CUT if _ROLL_WORDS.match(text) else Unsound.SPOKEN
    tell = _TELL.fullmatch(text) if starts_the_row else None
    return Tell(tell["who"].strip(), tell["words"]) if tell else None
