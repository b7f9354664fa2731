"""Keeping a card inside Discord's limits, since it refuses a whole message for one that isn't."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ringside_bot.chat.discord.post import BUTTONS_IN_A_ROW, Button, Embed, Section, as_text

LONGEST_SECTION = 1_024
LONGEST_EMBED = 6_000
MOST_SECTIONS = 25
LONGEST_LABEL = 80
LONGEST_NAME = 100
"""Once escaped, so that a title has room for two. It cuts only names that are mostly markup."""


def size(text: str) -> int:
    """In UTF-16, where an emoji counts twice: the most that Discord could make it."""
    return len(text.encode("utf-16-le", "replace")) // 2


def size_of(sections: Iterable[Section]) -> int:
    return sum(size(section.heading + section.text) for section in sections)


def room_in(embed: Embed) -> int:
    return LONGEST_EMBED - size(embed.title + embed.body + embed.footer) - size_of(embed.sections)


@lru_cache(1024)
def text(words: str, room: int = LONGEST_SECTION) -> str:
    """People's words on one line, for Markdown. They are cut first, so that no escape is split."""
    kept = " ".join(words.split())
    shown = as_text(kept)
    while (over := size(shown) - room) > 0:
        kept = kept[: -max(1, over // 3)]
        shown = as_text(kept + "…")
    return shown


def name(words: str) -> str:
    return text(words, LONGEST_NAME)


def label(words: str) -> str:
    """For a button, which shows no Markdown."""
    while size(words) > LONGEST_LABEL:
        words = words[:-2] + "…"
    return words


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def some_of(
    items: Iterable[str], total: int, separator: str = "\n", room: int = LONGEST_SECTION
) -> str:
    """As many of the items as there is room for, and how many more make up the total."""
    kept: list[str] = []
    room -= size(f"and {total:,} more")
    for item in items:
        room -= size(item + separator)
        if room < 0:
            break
        kept.append(item)
    more = total - len(kept)
    return separator.join([*kept, f"and {more:,} more"] if more else kept)


def latest_that_fit(sections: Sequence[Section], beside: Embed) -> list[Section]:
    kept, room = list(sections), room_in(beside)
    while size_of(kept) > room or len(kept) + len(beside.sections) > MOST_SECTIONS:
        del kept[0]
    return kept


def in_rows(*groups: Sequence[Button]) -> tuple[tuple[Button, ...], ...]:
    """Each group starts a new row."""
    return tuple(
        tuple(group[first : first + BUTTONS_IN_A_ROW])
        for group in groups
        for first in range(0, len(group), BUTTONS_IN_A_ROW)
    )
