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
_REMARK = re.compile(
    rf"\b(?:that|nice|good|great|your|ur|their|last|what a) (?:{'|'.join(MOVES)})\b"
    r"|\b(?:nicht|keine?n?|pas)\b|ない|ません"
)


class Named(NamedTuple):
    action: str | None
    """None if it names two, or may not mean the one that it names."""


def move_in(words: str, actions: Collection[str], renamed: Mapping[str, str]) -> Named | None:
    """None if it names none of the actions. `renamed` has a club's own names for them."""
    text = fold(words[:LONGEST_TELL])
    text = text if text in renamed else _BESIDE_JAPANESE.sub(" ", text)
    text = _WORD.sub(lambda word: renamed.get(word[0], word[0]), text)
    sentence = Sentence(text, ())
    named = [action for action in actions if action in sentence.moves]
    if not named:
        return None
    is_clear = not (named[1:] or sentence.is_in_doubt or _REMARK.search(text))
    return Named(named[0] if is_clear else None)
