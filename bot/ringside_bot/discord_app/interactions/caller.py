"""Someone's tap, form or slash command, from its order to its private answer."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias, TypeVar

import discord

from ringside_bot.chat.discord.chat import Room
from ringside_bot.chat.discord.people import chatter_of, role_of
from ringside_bot.chat.discord.post import LONGEST_TEXT, Post, arguments_for, as_text
from ringside_bot.commands import read
from ringside_bot.commands.renamed_moves import with_usual_names
from ringside_bot.discord_app.mirror import Mirror, without_mentions
from ringside_bot.discord_app.taps import Tap
from ringside_bot.narration.phrase import Wording, on_discord
from ringside_bot.ring.queue import Ring
from ringside_bot.turn.order import Order, Receipt
from ringside_bot.turn.source import Source, Via

T = TypeVar("T")

PATIENCE_SECONDS = 0.3
"""Discord gives up on an interaction after three seconds, so a slow answer is promised first."""


@dataclass(frozen=True)
class Draft:
    """What was typed in a form that was refused."""

    form_id: str
    entries: Mapping[str, str]


@dataclass(frozen=True)
class Venue:
    """A ring, and its Discord channel."""

    ring: Ring
    room: Room
    mirror: Mirror
    drafts: dict[int, Draft] = field(default_factory=dict)
    """Each referee's latest, until they next open a form."""


class Caller:
    def __init__(self, interaction: discord.Interaction, venue: Venue) -> None:
        self.interaction = interaction
        self.venue = venue
        self.ring = venue.ring
        chatter = chatter_of(interaction.user)
        venue.room.meet(chatter)
        self.source = Source(
            chatter,
            role_of(interaction, self.ring.config.settings.discord_role),
            Via.DISCORD,
            f"discord:{interaction.id}",
            arrived_in=venue.mirror.rounds_in_play,
        )
        self.edits_its_message = False
        """Whether the answer will replace the private message that was tapped."""
        self._promise_at = asyncio.get_running_loop().time() + PATIENCE_SECONDS
        self._has_asked = False

    def order_for(self, command: str, prompt: int | None = None) -> Order:
        """A chat command, with or without its prefix."""
        prefix = self.ring.config.settings.prefix
        usual = with_usual_names(command, prefix, self.ring.snapshot.renamed)
        understood = read(usual, prefix, addressed=True)
        assert understood
        return Order(*understood, replace(self.source, prompt=prompt))

    async def ask(self, order: Order) -> Receipt:
        if self._has_asked:  # The ring would take it for a redelivery, and never answer.
            order = replace(order, source=replace(order.source, message_id=None))
        self._has_asked = True
        receipt = await self.patiently(self.ring.ask(order))
        if order.access.is_look_up:  # Its answer may give a result away.
            await self.wait_for_the_video()
        return receipt

    async def wait_for_the_video(self) -> None:
        await self.patiently(self.venue.mirror.caught_up())

    async def carry_out(self, order: Order, confirmation: str = "Done.") -> None:
        """Answer with the ring's reply, or with `confirmation` if it had none."""
        await self.tell((await self.ask(order)).replies or (confirmation,))

    async def say(self, wording: Wording) -> None:
        await self.tell([wording(on_discord(self.ring.announcer.voice))])

    async def tell(self, replies: Iterable[str]) -> None:
        await self.answer(Post(_cut(as_text("\n".join(map(_without_calls, replies))))))

    async def answer(self, post: Post) -> None:
        """Only they see it."""
        await answer(self.interaction, post)

    async def patiently(self, work: Awaitable[T]) -> T:
        task, response = asyncio.ensure_future(work), self.interaction.response
        left = self._promise_at - asyncio.get_running_loop().time()
        await asyncio.wait([task], timeout=max(0, left))
        if not task.done() and not response.is_done():
            await response.defer(ephemeral=True, thinking=not self.edits_its_message)
        return await task


Handler: TypeAlias = Callable[[Caller, Tap], Awaitable[None]]
"""What a button or a form with one verb does."""


async def answer(interaction: discord.Interaction, post: Post) -> None:
    if interaction.response.is_done():
        await interaction.followup.send(**arguments_for(post), ephemeral=True)
    else:
        await interaction.response.send_message(**arguments_for(post), ephemeral=True)


def _without_calls(reply: str) -> str:
    """An "@" calls nobody here. In a command to be typed it stays, as it tells namesakes apart."""
    words, *command = reply.partition("/ring ")
    return without_mentions(words) + "".join(command)


def _cut(text: str) -> str:
    """Short enough to send, and never between a backslash and what it escapes."""
    wide = text.encode("utf-16-le")  # An emoji may count as two.
    if len(wide) <= 2 * LONGEST_TEXT:
        return text
    return wide[: 2 * (LONGEST_TEXT - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"
