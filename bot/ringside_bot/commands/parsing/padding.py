"""Telling what a line says from its padding: emoji, emotes and courtesies."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ringside_bot.base.names import MENTION
from ringside_bot.base.text import fold

# Whole blocks, so that next year's emoji are in them too.
EMOJI = r"\u00a9\u00ae\u203c\u2049\u20e3\u2122\u2190-\u2bff\ufe0e\ufe0f\U0001f000-\U0001faff"

_PIECE = re.compile(
    rf"""
      (?P<emoji>[{EMOJI}][{EMOJI}\u200d]*)
    | {MENTION.pattern}
    | (?i:thank\ (?:you|u)|good\ luck)\b[.!]*
    | \d{{1,3}}(?:,\d{{3}})+\b
    | @?(?:(?!<@)[^\s,@{EMOJI}])+
    | ,
    """,
    re.VERBOSE,
)
_PUNCTUATION = re.compile(r"[.,!?…]+")
_EMOTICON = re.compile(r">?[:;=]['-]?[()DPpOo3/|*]+|</?3+|\^[_-]?\^|\\?o/|o7|[xX][dD]+|:\w+:")
_COURTESY = re.compile(
    r"pl(?:ease+|s+|z+|ox)|kindly|thanks|thank (?:you|u)|thx|ty|tysm|tyvm|cheers|ok|okay"
    r"|good luck|gl|hf|glhf|gg|ggs|lol|lmao|rofl|(?:ha){2,}h?|(?:he){2,}"
)
# Only Twitch's own emotes are marked, and only in open chat. None of these is an English word.
_COMMON_EMOTE = re.compile(
    r"""(?i:
          kappa(?:pride|ross|claus|hd)? | keepo | lul | lulw | omegalul | kekw? | icant | 4head
        | pog(?:champ|gers|gies|u|o)? | pagman | pausechamp | weirdchamp | kreygasm | ez
        | biblethump | residentsleeper | notlikethis | seemsgood | heyguys | vohiyo | jebaited
        | wutface | dansgame | swiftrage | failfish | babyrage | trihard | smorc | pjsalt
        | coolcat | coolstorybob | bloodtrail | mrdestructoid | frankerz | twitchunity
        | dinodance | gigachad | copium | hopium | sadge | madge | gladge | prayge
        | pepega | catjam | ratjam | modcheck | ayaya | kkona | 5head | feels\w+man
        | monka(?:s|w|hmm|giga|tos)
        )
      | (?:wide)?(?:peepo|pepe|Pepe)[A-Z]\w*
    """,
    re.VERBOSE,
)


class Kind(Enum):
    WORD = auto()
    EMOJI = auto()
    """Or an emoticon, or stray punctuation."""
    EMOTE = auto()
    COURTESY = auto()


@dataclass(frozen=True)
class Piece:
    """A word or a run of emoji, and where it stands in its line."""

    text: str
    start: int
    end: int
    kind: Kind

    @property
    def is_padding(self) -> bool:
        return self.kind is not Kind.WORD


def pieces_of(text: str, emotes: Collection[str] = ()) -> list[Piece]:
    """Split the text into words and padding. `emotes` are those that the platform marked."""
    return [Piece(m[0], *m.span(), _kind(m, emotes)) for m in _PIECE.finditer(text)]


def without_padding(text: str, pieces: Sequence[Piece]) -> str:
    for piece in reversed(pieces):
        if piece.is_padding:
            text = f"{text[: piece.start]} {text[piece.end :]}"
    return " ".join(text.split())


def _kind(match: re.Match[str], emotes: Collection[str]) -> Kind:
    text = match[0]
    if match["emoji"] or _PUNCTUATION.fullmatch(text) or _EMOTICON.fullmatch(text):
        return Kind.EMOJI
    if text in emotes or _COMMON_EMOTE.fullmatch(text.rstrip(".!?")):
        return Kind.EMOTE
    is_name = text.startswith("@") or text == "Ty"
    return Kind.COURTESY if not is_name and _COURTESY.fullmatch(fold(text)) else Kind.WORD
