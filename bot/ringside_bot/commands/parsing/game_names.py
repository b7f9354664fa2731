"""Which names a character's name in the game's chat may stand for."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import TypeVar

from ringside_bot.base.text import fold

T = TypeVar("T")

_WORLD = re.compile(r"(?: ?@ ?| |(?<=[^\s'-]))[A-Z][A-Za-z]{2,15}$|@\w{1,16}$")
_SHORTENED = re.compile(r"(\w\.|[^\s.]+(?= )) ?(\w\.|[^\s.]+)")


def those_called(shown: str, names: Mapping[T, Collection[str]]) -> list[T]:
    """Whoever has the name in full, or else all whom a shortened one fits."""
    spellings = _spellings(shown)
    for spelling in filter(None, map(squeezed, spellings)):
        if whole := [who for who, theirs in names.items() if spelling in map(squeezed, theirs)]:
            return whole
    return [
        who
        for who, theirs in names.items()
        if any(_shortens(spelling, name) for spelling in spellings for name in theirs)
    ]


@lru_cache(maxsize=1024)
def squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))


def _spellings(shown: str) -> list[str]:
    """As it is shown, and without a world after the surname."""
    first, _, rest = shown.partition(" ")
    world = _WORLD.search(rest)
    return [shown, f"{first} {rest[: world.start()]}"] if world else [shown]


def _shortens(shown: str, name: str) -> bool:
    """Whether it is "Mira V.", "M. Vale" or "M. V." to the name's "Mira Vale"."""
    parts, words = "." in shown and _SHORTENED.fullmatch(shown), name.split()
    if not parts or len(words) != 2:
        return False
    return all(
        squeezed(word).startswith(squeezed(part))
        if part.endswith(".")
        else squeezed(word) == squeezed(part)
        for part, word in zip(parts.groups(), words, strict=True)
    )
