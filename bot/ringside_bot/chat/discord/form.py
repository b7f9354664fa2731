"""A Discord form as a plain value, and reading one that comes back."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import discord

LONGEST_HEADING = 45
LONGEST_HINT = 100
LONGEST_ENTRY = 4_000
LONGEST_ON_ONE_LINE = 200


@dataclass(frozen=True)
class Box:
    name: str
    label: str
    hint: str = ""
    longest: int = LONGEST_ON_ONE_LINE
    is_required: bool = True
    choices: Mapping[str, str] = field(default_factory=dict)
    """Labels by their values. If there are any it is a menu, and the first is the usual one."""


@dataclass(frozen=True)
class Form:
    title: str
    boxes: tuple[Box, ...]


async def open_form(
    interaction: discord.Interaction,
    form: Form,
    form_id: str,
    entries: Mapping[str, str] | None = None,
) -> None:
    """Filled in with any `entries`. Discord takes a form only as an interaction's first answer."""
    modal = discord.ui.Modal(title=_cut(form.title, LONGEST_HEADING), custom_id=form_id)
    for box in form.boxes:
        modal.add_item(_item(box, entries.get(box.name) if entries else None))
    modal.stop()  # Its id says all that it means, so discord.py need keep nothing.
    await interaction.response.send_modal(modal)


def entries_in(interaction: discord.Interaction) -> dict[str, str] | None:
    """What was typed or chosen, by the boxes' names. None unless it is a form coming back."""
    if interaction.type is not discord.InteractionType.modal_submit:
        return None
    data: Mapping[str, Any] = interaction.data or {}
    return dict(_entries(data.get("components", ())))


def _entries(parts: Iterable[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    for part in parts:
        if "custom_id" in part:
            yield part["custom_id"], part.get("value") or "".join(part.get("values") or ())
        yield from _entries([part["component"]] if "component" in part else [])
        yield from _entries(part.get("components", ()))


def _item(box: Box, entry: str | None) -> discord.ui.Item[discord.ui.Modal]:
    label = _cut(box.label, LONGEST_HEADING)
    if box.choices:
        chosen = entry or next(iter(box.choices))
        options = [
            discord.SelectOption(label=words, value=value, default=value == chosen)
            for value, words in box.choices.items()
        ]
        menu = discord.ui.Select[discord.ui.Modal](custom_id=box.name, options=options)
        return discord.ui.Label(text=label, component=menu)
    is_long = box.longest > LONGEST_ON_ONE_LINE
    return discord.ui.TextInput(
        label=label,
        custom_id=box.name,
        style=discord.TextStyle.paragraph if is_long else discord.TextStyle.short,
        placeholder=_cut(box.hint, LONGEST_HINT) or None,
        default=entry or None,
        required=box.is_required,
        max_length=box.longest,
    )


def _cut(text: str, longest: int) -> str:
    while len(text.encode("utf-16-le")) > 2 * longest:  # An emoji may count as two.
        text = text[:-2] + "…"
    return text
