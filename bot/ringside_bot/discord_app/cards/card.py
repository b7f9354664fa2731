"""One thing that Discord shows whole, in a message that is edited as it changes."""

from dataclasses import dataclass
from datetime import datetime

from ringside_bot.chat.discord.post import Post


@dataclass(frozen=True)
class Card:
    key: str
    """Names its message. Nothing else may ever have it, even after a restore."""
    post: Post
    prompt: int | None = None
    """The prompt that it puts. That clock waits until Discord shows it."""
    ended_at: datetime | None = None
    """When what it shows was over. Old news is corrected, but not posted for the first time."""
    is_aside: bool = False
    """It is of a bout that is not on stream, and so has no video to wait for."""
    is_fleeting: bool = False
    """Its message is deleted once it drops out."""
    when_closed: Post | None = None
    """What it shows once it drops out, if its words would then mislead."""
