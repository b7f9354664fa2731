"""A request, with who may make it and who did. Chat, the desk and the clock all make orders."""

from asyncio import Future
from dataclasses import dataclass
from typing import Literal, Protocol

from ringside_bot.chat.model import Role
from ringside_bot.turn.pastes import PasteReport
from ringside_bot.turn.refusal import Code
from ringside_bot.turn.source import FROM_THE_BOT, Source
from ringside_bot.turn.turn import Turn


class Request(Protocol):
    def carry_out(self, turn: Turn) -> None:
        """Do what was asked, or raise `Refused`."""


@dataclass(frozen=True)
class Access:
    role: Role = Role.VIEWER
    cooldown: Literal["challenge", "spar", "ring name", "look-up"] | None = None
    """Commands of one kind share a wait, and never hold up those of another."""
    starts_cooldown: bool = True
    open_chat_only: bool = False
    """For whatever shows a person's text, which must pass the channel's filters first."""
    common_name: bool = False
    """Other bots use this command's name too."""
    even_if_barred: bool = False
    may_be_secret: bool = False
    """It can carry a secret move, so nobody is ever told to repeat it in the channel."""
    word: str | None = None
    """The name or alias that it was asked for by, which a channel may have turned off."""

    @property
    def is_look_up(self) -> bool:
        return self.cooldown == "look-up"


ANYONE = Access()


@dataclass(frozen=True)
class Order:
    request: Request
    access: Access = ANYONE
    source: Source = FROM_THE_BOT


@dataclass(frozen=True)
class Receipt:
    """What came of an order, for a sender who waits to hear."""

    replies: tuple[str, ...] = ()
    code: Code | None = None
    """None if it was carried out."""
    paste: PasteReport | None = None

    def hand_to(self, waiting: Future["Receipt"] | None) -> None:
        if waiting and not waiting.done():
            waiting.set_result(self)
