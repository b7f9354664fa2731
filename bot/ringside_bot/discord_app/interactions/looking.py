"""Reading the ring for one person's eyes. It takes a turn, so their role is checked as ever."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from ringside_bot.discord_app.interactions.caller import Caller
from ringside_bot.narration import tap_lines
from ringside_bot.turn.order import Access, Order
from ringside_bot.turn.turn import Turn

T = TypeVar("T")

FORM_SECONDS = 2
"""A form can't be promised for later, and Discord waits only three seconds for one."""


@dataclass
class Look(Generic[T]):
    see: Callable[[Turn], T]
    seen: T = field(init=False)

    def carry_out(self, turn: Turn) -> None:
        self.seen = self.see(turn)


async def look(
    caller: Caller, see: Callable[[Turn], T], access: Access, *, for_a_form: bool = False
) -> T | None:
    """What was seen, or None once the caller has been told why they can't see it."""
    request = Look(see)
    asking = caller.ring.ask(Order(request, access, replace(caller.source, message_id=None)))
    try:
        waiting = asyncio.wait_for(asking, FORM_SECONDS) if for_a_form else caller.patiently(asking)
        receipt = await waiting
    except TimeoutError:
        await caller.say(tap_lines.too_busy())
        return None
    if receipt.code:
        await caller.tell(receipt.replies)
        return None
    return request.seen
