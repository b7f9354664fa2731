"""Wording that is chosen now and spoken later, once the prefix and the variant are known."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeAlias

_COMMAND_MARK = re.compile(r"(?<![\w}])!(?=[a-z{])")


@dataclass(frozen=True)
class Voice:
    prefix: str = "!"
    variant: int = 0
    """Must come from public facts alone, or the choice of words could leak a secret."""


Wording: TypeAlias = Callable[[Voice], str]


class Phrase:
    """Ways to say one thing. Commands are written with "!", which becomes the real prefix."""

    def __init__(self, *variants: str) -> None:
        self.variants = variants

    def __call__(self, **values: Wording | str | int) -> Wording:
        def speak(voice: Voice) -> str:
            template = self.variants[voice.variant % len(self.variants)]
            spoken = {name: v(voice) if callable(v) else v for name, v in values.items()}
            return _COMMAND_MARK.sub("{_prefix}", template).format(_prefix=voice.prefix, **spoken)

        return speak


def joined(parts: Iterable[Wording | str | None], separator: str = " ") -> Wording:
    kept = [part for part in parts if part]
    return lambda voice: separator.join(part(voice) if callable(part) else part for part in kept)


def listed(items: Iterable[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    *early, final = items
    return f"{', '.join(early)} {last} {final}" if early else final


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: float, places: int = 0) -> str:
    """Only a certainty is rounded to 0% or 100%."""
    least = 10.0**-places
    if 0 < 100 * chance < least / 2:
        return f"under {least:g}%"
    if 100 - least / 2 <= 100 * chance < 100:
        return f"over {100 - least:g}%"
    return f"{chance:.{places}%}"


def signed(change: float) -> str:
    """A change in a chance, in percentage points."""
    return f"{round(100 * change, 1) or 0:+.1f}".replace("+0.0", "0")


def duration(seconds: float) -> str:
    return f"{math.ceil(seconds)}s"


def roughly(span: timedelta) -> str:
    minutes = max(1, round(span.total_seconds() / 60))
    if minutes < 100:
        return counted(minutes, "minute")
    hours, minutes = divmod(minutes, 60)
    return f"{hours} h {minutes} min" if hours < 36 else counted(round(hours / 24), "day")
