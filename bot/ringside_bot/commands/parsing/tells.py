"""The move in a tell. A tell goes to a person, so it may as well be a remark about a move."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ringside_bot.base.text import fold
from ringside_bot.commands.parsing.spoken_moves import MOVES, Sentence

LONGEST_TELL = 500
"""The game's own limit."""

_WORD = re.compile(r"\w+")
_BESIDE_JAPANESE = re.compile(r"(?<=[a-z])(?=[぀-鿿])|(?<=[぀-鿿])(?=[a-z])")
_MOVE = re.compile(rf"\b(?:{'|'.join(MOVES)})\b")
_REMARK = re.compile(
    rf"{_MOVE.pattern}(?:'s| is| are| hurts?| sucks)\b|\b(?:later|nicht|keine?n?|pas)\b|ない|ません"
)
_FILLER = re.compile(
    r"\b(?:ok|okay|oh|so|well|yes|yeah|sorry|actually|wait|lol|ty|thanks|want|wanna|think|try|make"
    r"|ich|nehme|wähle|bitte|je|prends|choisis|joue|un|une|le|la|svp|stp)\b"
    r"|(?:私|僕|俺|次)は|じゃあ|で(?:お願いします)?"
)
"""Words that say nothing of the move, beyond those that a whisper may have."""


class Named(NamedTuple):
    action: str | None
    """None if it names two, or may not mean the one that it names."""
    is_plain: bool = False
    """Whether it says nothing else. Only then may it replace a move that is in."""


def move_in(words: str, actions: Collection[str], renamed: Mapping[str, str]) -> Named | None:
    """None if it names none of the actions. `renamed` has a club's own names for them."""
    text = fold(words[:LONGEST_TELL])
    text = text if text in renamed else _BESIDE_JAPANESE.sub(" ", text)
    text = _WORD.sub(lambda word: renamed.get(word[0], word[0]), text)
    sentence = Sentence(text, ())
    named = [action for action in actions if action in sentence.moves]
    if not named:
        return None
    move = _MOVE.search(text)
    # Talk gets to a move by way of other words: "bet she goes light", "turn the light on".
    leads_with_it = move and _is_plain(text[: move.end()])
    if named[1:] or not leads_with_it or sentence.is_in_doubt or _REMARK.search(text):
        return Named(None)
    return Named(named[0], _is_plain(text))


def _is_plain(text: str) -> bool:
    return Sentence(_FILLER.sub(" ", text), ()).is_plain_choice
