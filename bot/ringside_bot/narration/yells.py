"""Fitting lines into the game's chat box, as few messages as will hold them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ringside_bot.base.text import clean, wrapped
from ringside_bot.narration.phrase import END_OF_SENTENCE

CHAT_BOX_BYTES = 500
"""In UTF-8, where a Japanese character takes three."""
LONGEST_YELL = CHAT_BOX_BYTES - len("/shout ")
"""The host may have typed a channel's command first."""
BETWEEN_RINGS = " | "

_HANDLE = re.compile(r" \(@[^\s)]+\)|@")
# Angle brackets make placeholders, such as <t> and <se.1>.
_PLAINER = str.maketrans("<>–—‘’“”", "()--''\"\"")
_PICTURES = ("So", "Co", "Cn", "Cf", "Me")
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


@dataclass(frozen=True)
class Piece:
    """Words that are copied whole. A bout's have its heading, unless they name both fighters."""

    number: int
    text: str
    bout: int | None = None
    heading: str = ""
    how: str = ""
    """What follows the text, and may be shared with other rings."""
    asks: bool = False


@dataclass(frozen=True)
class Yell:
    text: str
    pieces: tuple[Piece, ...]


def sayable(text: str) -> str:
    """Without mentions, or anything that the chat box would act on or couldn't show."""
    text = _HANDLE.sub("", unicodedata.normalize("NFKC", text)).translate(_PLAINER)
    return clean("".join(filter(_is_shown, text))).lstrip("/ ")


def fits(text: str) -> bool:
    return len(text.encode()) <= LONGEST_YELL


def split(piece: Piece) -> list[Piece]:
    """The piece, broken between sentences or else words if no yell can hold it."""

    def has_room(text: str) -> bool:
        return fits(_in_words([replace(piece, text=text, how="")]))

    if fits(_in_words([piece])):
        return [piece]
    if not fits(piece.heading * 2):
        return split(replace(piece, heading=""))
    sentences = END_OF_SENTENCE.split(f"{piece.text} {piece.how}")
    parts = (part for sentence in sentences for part in wrapped(sentence, has_room))
    return [replace(piece, text=part, how="") for part in parts]


def yells_of(pieces: Iterable[Piece], to_every_ring: Callable[[str], str]) -> Iterator[Yell]:
    """Each bout's pieces stay together, and start a new yell rather than straddle two."""

    def text_of(some: Sequence[Piece]) -> str:
        asked = [piece for piece in some if piece.asks and piece.bout]
        hows = {piece.how for piece in asked}
        if len(asked) < 2 or len(hows) > 1 or not (how := hows.pop()):
            return _in_words(some)
        bare, end = [replace(piece, how="") for piece in some], some.index(asked[-1]) + 1
        parts = _in_words(bare[:end]), to_every_ring(how), _in_words(bare[end:])
        return BETWEEN_RINGS.join(filter(None, parts))

    held: list[Piece] = []
    for run in _runs(pieces):
        for more in [run] if fits(text_of(run)) else [[piece] for piece in run]:
            if held and not fits(text_of([*held, *more])):
                yield Yell(text_of(held), tuple(held))
                held = []
            held += more
    if held:
        yield Yell(text_of(held), tuple(held))


def _is_shown(char: str) -> bool:
    is_a_picture = unicodedata.category(char) in _PICTURES or ord(char) in _VARIATION_SELECTORS
    return ord(char) <= 0xFFFF and not is_a_picture


def _runs(pieces: Iterable[Piece]) -> Iterable[list[Piece]]:
    runs: dict[object, list[Piece]] = {}
    for piece in pieces:
        runs.setdefault(piece.bout or piece, []).append(piece)
    return runs.values()


def _in_words(pieces: Sequence[Piece]) -> str:
    def told(first: Piece, *rest: Piece) -> str:
        words = (text for piece in (first, *rest) for text in (piece.text, piece.how))
        return " ".join(filter(None, (first.heading, *words)))

    return BETWEEN_RINGS.join(told(*run) for _, run in groupby(pieces, lambda piece: piece.bout))
