"""What a button or a form means, packed into its id so that it outlives a restart."""

import re
from dataclasses import dataclass
from typing import Literal, Self

from ringside_bot.chat.discord.post import Button

_ID = re.compile(r"ring:([a-z-]+):([0-9]{1,12}):([0-9]{1,12}):(.*)", re.S)


@dataclass(frozen=True)
class Tap:
    verb: str
    subject: int = 0
    """The number of the bout, night or challenger that it is about."""
    prompt: int = 0
    """The prompt that it answers. Once that has passed, the button does nothing."""
    detail: str = ""

    @property
    def id(self) -> str:
        return f"ring:{self.verb}:{self.subject}:{self.prompt}:{self.detail}"

    @classmethod
    def from_id(cls, text: str) -> Self | None:
        found = _ID.fullmatch(text)
        return cls(found[1], int(found[2]), int(found[3]), found[4]) if found else None

    def button(
        self, label: str, style: Literal["grey", "blurple", "green", "red"] = "grey"
    ) -> Button:
        return Button(label, self.id, style)
