"""The colours and signs that cards share, and Discord's own markup."""

from datetime import datetime
from typing import Literal

from ringside_engine.corners import Pair

CORNERS = Pair("🔴", "🔵")
LIVE, OPEN, WON, IDLE = 0xE5484D, 0x30A46C, 0xF5B83D, 0x80848E


def moment(when: datetime | str, style: Literal["R", "t"] = "R") -> str:
    """Discord shows it as a countdown (R), or on each reader's own clock (t)."""
    at = datetime.fromisoformat(when) if isinstance(when, str) else when
    return f"<t:{round(at.timestamp())}:{style}>"


def mention(user: str) -> str:
    return f"<@{user}>"
