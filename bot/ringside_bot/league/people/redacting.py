"""Taking someone's name out of what others wrote."""

import re
from collections.abc import Iterable

from ringside_bot.store import Session, tales
from ringside_bot.store.tables import Booking, Fighter

ERASED = "[erased]"
SHORTEST_PART = 3
_NOT_NAMES = frozenset(("the", "and", "for", "von", "van", "der", "del", "discord"))
_SPACED_LETTER = r"[^\W_\u0e00-\u0eff\u2e80-\ud7ff]"
"""Thai, Chinese, Japanese and Korean put no space between a name and what follows it."""


def redact(db: Session, fighter: Fighter, *, anywhere: bool) -> None:
    """Erase their names from the role-play of their own and their opponents' bouts, or of any.

    Anyone can take a common word as a ring name, so only a moderator should reach every bout.
    Part of a name, such as a first name, is taken as theirs only in their own bouts.
    """
    names = _names_of(fighter)
    if not names:
        return
    parts = _parts_of(names)
    for tale in tales.matching(db, _pattern(names | parts), fighter, anywhere=anywhere):
        booking = db.get_one(Booking, tale.bout_id)
        others = {name for one in booking.fighters if one is not fighter for name in _names_of(one)}
        own_parts = parts - _parts_of(others) if booking.side_of(fighter) else set()
        tale.text = without(tale.text or "", names | own_parts, sparing=others - names)


def without(text: str, names: set[str], sparing: set[str]) -> str:
    """`sparing` keeps "Mira Vale" whole when "Mira" goes."""
    wanted = _pattern(names)
    return _pattern(names | sparing | {ERASED}).sub(
        lambda found: ERASED if wanted.fullmatch(found[0]) else found[0], text
    )


def _names_of(fighter: Fighter) -> set[str]:
    in_chat = () if fighter.is_guest else (fighter.chat_name, fighter.login_key)
    linked = (fighter.link.chat_name, fighter.link.login_key) if fighter.link else ()
    return {name for name in (fighter.ring_name, *in_chat, *linked) if name}


def _parts_of(names: Iterable[str]) -> set[str]:
    words = (word for name in names for word in re.findall(r"(?:[^\W_]|['’])+", name.lower()))
    return {word for word in words if len(word) >= SHORTEST_PART} - _NOT_NAMES


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile("|".join(map(_as_typed, longest_first)), re.IGNORECASE)


def _as_typed(name: str) -> str:
    """A pattern for the name as a word of its own, with or without its apostrophes or an @."""
    loose = {"'": "['’]?", "’": "['’]?", " ": r"[\s_]*", "_": r"[\s_]*"}
    letters = "".join(loose.get(letter) or re.escape(letter) for letter in name)
    if not re.search(r"[^\W_]", name):
        return re.escape(name)
    before = f"(?<!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, name[0]) else ""
    after = f"(?!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, name[-1]) else ""
    return f"@?{before}{letters}{after}"
