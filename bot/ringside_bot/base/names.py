"""What a name may not hold if the bot is to say it, and the ways to name someone on Discord."""

import re
import unicodedata

from ringside_bot.base.text import fold

LONGEST_NAME = 32
MENTION = re.compile(r"<@!?([0-9]{1,20})>")
"""What Discord sends in place of a name that was picked from its list."""
_LINK = re.compile(r"://|\w\s*[(\[]?[.。][)\]]?[^\W\d]{2}|\d\.\d+\.\d")
_LABEL = re.compile(r"\(\s*discord[ 0-9]*\)$")
_SAID_TO_BE_ON_DISCORD = re.compile(r"(.+?)(?: ?\((?:on )?discord\)| (?:on |from )?discord)")


def has_link(name: str) -> bool:
    return bool(_LINK.search(unicodedata.normalize("NFKC", name)))


def has_bad_punctuation(name: str) -> bool:
    """Whether it could pass for a command, a mention or a quotation."""
    plain = unicodedata.normalize("NFKC", name)
    return plain[0] in "!#$%&*+,-./:;=?\\^`~" or bool(re.search(r'["“”@|]', plain))


def labelled(name: str, number: int = 1) -> str:
    """The name, told apart from a namesake's. The number is for several such."""
    return f"{name} (Discord)" if number == 1 else f"{name} (Discord {number})"


def has_label(name: str) -> bool:
    return bool(_LABEL.search(fold(name)))


def without_label(typed: str) -> str | None:
    """The name in "ann (Discord)" or "ann on Discord". None if no chat is named."""
    found = _SAID_TO_BE_ON_DISCORD.fullmatch(fold(typed))
    return found[1] if found else None


def user_mentioned(typed: str) -> str | None:
    """The Discord user id, if it is a mention."""
    found = MENTION.fullmatch(fold(typed))
    return found[1] if found else None
