"""Wording that is chosen now and spoken later, once the prefix and the variant are known."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import TypeAlias
from weakref import WeakKeyDictionary

_COMMAND_MARK = re.compile(r"(?<![\w}])!(?=[a-z{])")
_COMMAND = re.compile(r"(?<![\w}])!([a-z]+)( [a-z]+)?")
_COMMAND_IN_A_VALUE = re.compile(r"(?<![\w}])!\{(\w+)\}")
FOR_THE_REFEREE = re.compile(r"\[\[(.*?)\]\]")
END_OF_SENTENCE = re.compile(r"(?<=[\w})%][.!?]) ")

Spelling: TypeAlias = Mapping[str, str | None]
"""What to type for each command word, or None if nothing works. Empty while every word is on."""
Rewording: TypeAlias = Mapping["Phrase", tuple[str, ...]]
"""A host's own variants, in place of ours."""


class Rotation:
    """Deals each phrase's variants in turn, so that none comes again until all have been used."""

    def __init__(self) -> None:
        self._next: dict[Phrase, int] = {}
        self._dealt: WeakKeyDictionary[Wording, int] = WeakKeyDictionary()

    def deal(self, phrase: Phrase, wording: Wording, first: int) -> int:
        """A wording keeps its variant, however often it is spoken."""
        if wording not in self._dealt:
            self._dealt[wording] = self._next.get(phrase, first)
            self._next[phrase] = self._dealt[wording] + 1
        return self._dealt[wording]


@dataclass(frozen=True)
class Voice:
    prefix: str = "!"
    variant: int = 0
    """Must come from public facts alone, or the choice of words could leak a secret."""
    spelling: Spelling = field(default_factory=dict)
    rewording: Rewording = field(default_factory=dict)
    rotation: Rotation | None = None
    """Only for what the whole channel is told. It starts each phrase at `variant`."""
    to_the_referee: bool = True
    """False leaves out what only a referee needs."""
    in_the_game: bool = False
    """True leaves out every sentence that names a command."""


Wording: TypeAlias = Callable[[Voice], str]


def on_discord(voice: Voice) -> Voice:
    """The bot can't read messages there, so a command follows /ring."""
    return replace(voice, prefix="/ring ")


class Phrase:
    """Ways to say one thing.

    Commands are written with "!", which becomes the real prefix. What only a referee needs is
    written [[in double brackets]].
    """

    def __init__(self, *variants: str) -> None:
        self.variants = variants

    def __call__(self, **values: Wording | str | int) -> Wording:
        return _Filled(self, values)


@dataclass(frozen=True, eq=False)
class _Filled:
    phrase: Phrase
    values: Mapping[str, Wording | str | int]

    def __call__(self, voice: Voice) -> str:
        template = FOR_THE_REFEREE.sub(r"\1" if voice.to_the_referee else "", self._variant(voice))
        if voice.in_the_game:
            template = without_commands(template)
        spoken = {name: v(voice) if callable(v) else v for name, v in self.values.items()}
        if voice.spelling:
            template = _COMMAND_IN_A_VALUE.sub(lambda m: f"!{_literal(spoken[m[1]])}", template)
            template = _respelt(template, voice.spelling)
        return _COMMAND_MARK.sub("{_prefix}", template).format(_prefix=voice.prefix, **spoken)

    def _variant(self, voice: Voice) -> str:
        variants, number = voice.rewording.get(self.phrase, self.phrase.variants), voice.variant
        if voice.rotation and variants[1:]:
            number = voice.rotation.deal(self.phrase, self, number)
        return variants[number % len(variants)]


def without_commands(template: str) -> str:
    """Less each sentence that names one."""
    sentences = re.split(r"(?<=[.!?]) ", template)
    return " ".join(sentence for sentence in sentences if not _COMMAND_MARK.search(sentence))


def _literal(value: str | int) -> str:
    return str(value).replace("{", "{{").replace("}", "}}")


def _respelt(template: str, spelling: Spelling) -> str:
    """Swap each command that is off for an alias, or else leave out the sentence that names it."""

    def split(command: re.Match[str]) -> tuple[str, str]:
        both = command[0].removeprefix("!")
        return (both, "") if both in spelling else (command[1], command[2] or "")

    def works(command: re.Match[str]) -> bool:
        return spelling.get(split(command)[0], "") is not None

    def swapped(command: re.Match[str]) -> str:
        word, rest = split(command)
        return f"!{spelling.get(word, word)}{rest}" if works(command) else word + rest

    sentences = END_OF_SENTENCE.split(template)
    kept = [sentence for sentence in sentences if all(map(works, _COMMAND.finditer(sentence)))]
    return _COMMAND.sub(swapped, " ".join(kept or sentences))


def offered(words: Iterable[str], separator: str = " ") -> Wording:
    """A list of commands, without any that are off."""
    wanted = list(words)

    def speak(voice: Voice) -> str:
        spelt = dict.fromkeys(voice.spelling.get(word, word) for word in wanted)
        return separator.join(voice.prefix + word for word in spelt if word)

    return speak


def joined(parts: Iterable[Wording | str | None], separator: str = " ") -> Wording:
    kept = [part for part in parts if part]
    return lambda voice: separator.join(
        filter(None, (part(voice) if callable(part) else part for part in kept))
    )


def listed(items: Iterable[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    *early, final = items
    return f"{', '.join(early)} {last} {final}" if early else final


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: float, places: int = 0) -> str:
    """Only a certainty is rounded to 0% or 100%.

    It rounds the four decimals that a board holds, so that chat and the overlay agree.
    """
    shown, least = round(round(10_000 * round(chance, 4)) / 100, places), 10.0**-places
    if shown == 0 and chance > 0:
        return f"under {least:g}%"
    if shown == 100 and chance < 1:
        return f"over {100 - least:g}%"
    return f"{shown:.{places}f}%"


def dashed(one: int, other: int) -> str:
    """A score."""
    return f"{one}–{other}"


def rolled(one: int, other: int) -> str:
    """Two rolls, written so that they can't be taken for a score."""
    return f"{one} all" if one == other else f"{one} to {other}"


def duration(seconds: float) -> str:
    return f"{math.ceil(seconds)}s"


def roughly(span: timedelta) -> str:
    minutes = max(1, round(span.total_seconds() / 60))
    if minutes < 100:
        return counted(minutes, "minute")
    hours, minutes = divmod(minutes, 60)
    return f"{hours} h {minutes} min" if hours < 36 else counted(round(hours / 24), "day")
