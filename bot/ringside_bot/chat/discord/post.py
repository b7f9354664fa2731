"""A Discord message as a plain value, and how discord.py is given one."""

import re
from dataclasses import dataclass
from typing import Literal, TypedDict

import discord

LONGEST_TEXT = 2_000
BUTTONS_IN_A_ROW = 5
_MARKUP = re.compile(r"[\\*_~`|<\[]|:(?=//)")
"""discord.py's own escaping misses whatever stands between "[" and a later link's ")"."""
_BEFORE_A_BLOCK = re.compile(r"^ *(?=[>#-])|^ *\d+(?=\. )", re.M)
"""What leads up to the mark of a quote, a heading or a list."""


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    style: Literal["grey", "blurple", "green", "red"] = "grey"


@dataclass(frozen=True)
class Section:
    heading: str
    text: str
    side_by_side: bool = False


@dataclass(frozen=True)
class Embed:
    title: str
    body: str = ""
    sections: tuple[Section, ...] = ()
    footer: str = ""
    colour: int | None = None


@dataclass(frozen=True)
class Post:
    """Its words are Markdown, so what people wrote goes through `as_text` first."""

    text: str = ""
    embed: Embed | None = None
    buttons: tuple[tuple[Button, ...], ...] = ()
    """In rows."""
    pings: tuple[str, ...] = ()
    """The ids of the only users whom a mention in `text` may call."""


class Arguments(TypedDict):
    content: str
    embeds: list[discord.Embed]
    view: discord.ui.View
    allowed_mentions: discord.AllowedMentions


def as_text(words: str) -> str:
    """Words that Discord shows as they are: no formatting, mention, link or time."""
    escaped = _BEFORE_A_BLOCK.sub(r"\g<0>\\", _MARKUP.sub(r"\\\g<0>", words))
    return discord.utils.escape_mentions(escaped)


def arguments_for(post: Post) -> Arguments:
    """For any of discord.py's ways to send or edit. Each part is given, so none is left over."""
    users = [discord.Object(int(user)) for user in post.pings]
    return {
        "content": post.text,
        "embeds": [_embed(post.embed)] if post.embed else [],
        "view": _view(post.buttons),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        ),
    }


def _embed(embed: Embed) -> discord.Embed:
    made = discord.Embed(title=embed.title, description=embed.body or None, colour=embed.colour)
    for section in embed.sections:
        made.add_field(name=section.heading, value=section.text, inline=section.side_by_side)
    return made.set_footer(text=embed.footer) if embed.footer else made


def _view(rows: tuple[tuple[Button, ...], ...]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(rows):
        for one in buttons:
            style = discord.ButtonStyle[one.style]
            view.add_item(
                discord.ui.Button(label=one.label, custom_id=one.id, style=style, row=row)
            )
    view.stop()  # A button's id says all that it means, so discord.py need keep nothing.
    return view
