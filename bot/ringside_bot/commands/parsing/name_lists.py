"""Lists of names, as they are typed in chat or pasted from a post or a spreadsheet."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ringside_bot.base.names import MENTION
from ringside_bot.base.text import clean, fold
from ringside_bot.commands.parsing.arguments import Arguments, Misused
from ringside_bot.commands.parsing.padding import EMOJI, Kind
from ringside_bot.narration import arranging_lines

MOST_NAMES = 256
LONGEST_LIST = 20_000
HEADINGS = ("name", "names", "fighter", "fighters", "character", "character name", "entrants")

# Chat joins pasted lines, so a number or a bullet also starts a name in the middle of one.
_NUMBER = r"(?<!\S)[(#]?[0-9]{1,3}(?:[.):](?![0-9])|(?= [-–] ))"
_BREAK = re.compile(rf"[,;|、•◦▪●·]|{_NUMBER}")
_DASH = re.compile(r"(?<!\S)[-*–—](?!\S)")
_LEAD = re.compile(r"^(?:[-*–—>+ ]+|\[[ xX]?\])+")
_EMOJI = re.compile(rf" ?[{EMOJI}][{EMOJI}\u200d]* ?")
_AND = re.compile(r"(?:^| )(?:and|&) ")
_MENTION = re.compile(r" (?=@\S)")
_WORLD = re.compile(r"(?<=\S)@| @ ")
_QUOTED = re.compile(r'["“”]([^"“”]+)["“”]')


@dataclass(frozen=True)
class ListedName:
    name: str
    world: str = ""
    """A character's home in the game. Someone who has one is not looked for among chat accounts."""


def names_in(arguments: Arguments) -> tuple[ListedName, ...]:
    """The listed names in order, each once. Namesakes are told apart by their worlds."""
    text = _without_closing_padding(arguments)
    lines = [line for line in text[: LONGEST_LIST + 1].splitlines() if clean(line)]
    if lines[1:]:
        lines = [_first_cell(line) for line in lines]
        if fold(lines[0]) in HEADINGS:
            del lines[0]
    items = (item for line in lines for item in _items(line, alone=len(lines) == 1))
    names: dict[str, ListedName] = {}
    for one in filter(None, map(_name_in, items)):
        earlier = names.setdefault(fold(one.name), one)
        if earlier.world and one.world and fold(earlier.world) != fold(one.world):
            namesake = ListedName(f"{one.name} ({one.world})", one.world)
            names.setdefault(fold(namesake.name), namesake)
    if len(text) > LONGEST_LIST or len(names) > MOST_NAMES:
        limits = arranging_lines.list_too_long(names=MOST_NAMES, characters=f"{LONGEST_LIST:,}")
        raise Misused(limits)
    if not names:
        raise Misused
    return tuple(names.values())


def spaced_out(
    names: tuple[ListedName, ...], is_known: Callable[[str], object]
) -> tuple[ListedName, ...]:
    """Split "ann bo cy" into names, if nobody has the whole of it and each word is someone's."""
    if len(names) != 1 or names[0].world or is_known(names[0].name):
        return names
    words = [word for word in names[0].name.split() if word not in ("and", "&")][:MOST_NAMES]
    return tuple(map(ListedName, words)) if words and all(map(is_known, words)) else names


def _without_closing_padding(arguments: Arguments) -> str:
    """The list, without any padding at its end.

    Only a typed line has any. An emote that follows a comma is taken for a name.
    """
    text = arguments.typed
    if "\n" in text or len(text) > LONGEST_LIST:
        return text
    pieces = arguments.pieces
    while pieces[1:] and pieces[-1].is_padding:
        if pieces[-1].kind is Kind.EMOTE and pieces[-2].text == ",":
            break
        pieces.pop()
    return text[: pieces[-1].end] if pieces else text


def _first_cell(row: str) -> str:
    """The first cell of a spreadsheet's row, passing over any that only numbers it."""
    cells = map(clean, row.split("\t"))
    return next((cell for cell in cells if not re.fullmatch(r"#?[0-9]*[.)]?", cell)), row)


def _items(line: str, *, alone: bool) -> Iterator[str]:
    line = _QUOTED.sub(r",\1,", clean(line.replace("\t", ",")))
    line = MENTION.sub(r",\g<0>,", line)
    if _DASH.match(line):
        line = _DASH.sub(",", line)
    *early, last = _BREAK.split(line)
    ends_with_and = alone and ("," in line or line.startswith("@"))
    for item in (*early, *(_AND.split(last) if ends_with_and else [last])):
        yield from _MENTION.split(item) if item.lstrip().startswith("@") else [item]


def _name_in(item: str) -> ListedName | None:
    if MENTION.fullmatch(item):
        return ListedName(item)
    name, *world = _WORLD.split(_LEAD.sub("", _EMOJI.sub(" ", item)).strip(), maxsplit=1)
    is_name = fold(name) not in ("", "and", "&")
    return ListedName(name.strip("* "), "".join(world).strip()) if is_name else None
