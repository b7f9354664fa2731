"""Who made a request, and how it came."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ringside_bot.chat.model import Chatter, Role

THE_BOT = Chatter("bot", "bot", "Ringside")
THE_DESK = Chatter("desk", "desk", "The desk")


class Via(Enum):
    CHAT = auto()
    WHISPER = auto()
    DISCORD = auto()
    """A slash command, a button or a form: private like a whisper, but it shows their role."""
    DESK = auto()
    BOT = auto()


class RoundInPlay(NamedTuple):
    """A live bout's round, as things stood when a chat line arrived."""

    bout: int
    rounds_done: int
    asked: bool = False
    """Whether any prompt for this round had yet left for chat."""


@dataclass(frozen=True)
class Source:
    chatter: Chatter
    role: Role
    via: Via
    message_id: str | None = None
    prompt: int | None = None
    """The prompt that it answers, where the sender knows. If that has passed, it does nothing."""
    arrived_in: tuple[RoundInPlay, ...] = ()
    scripted: bool = False
    """Whether it is one of a script's lines, which keep their order whoever says them."""

    @property
    def is_chatter(self) -> bool:
        """Whether it came from someone in a chat, openly or in private."""
        return self.via in (Via.CHAT, Via.WHISPER, Via.DISCORD)


FROM_THE_BOT = Source(THE_BOT, Role.HOST, Via.BOT)
FROM_THE_DESK = Source(THE_DESK, Role.HOST, Via.DESK)
