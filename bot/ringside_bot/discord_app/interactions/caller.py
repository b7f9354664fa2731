"""Someone's tap, form or slash command, from its order to its private answer."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

import discord

from ringside_bot.chat.discord.chat import Room
from ringside_bot.chat.discord.people import chatter_of, role_of
from ringside_bot.chat.discord.post import LONGEST_TEXT, Post, arguments_for, as_text
from ringside_bot.commands import read
from ringside_bot.commands.renamed_moves import with_usual_names
from ringside_bot.discord_app.mirror import Mirror
from ringside_bot.discord_app.taps import Tap
from ringside_bot.ring.queue import Ring
from ringside_bot.turn.order import Order, Receipt
from ringside_bot.turn.source import Source, Via

T = TypeVar("T")

PATIENCE_SECONDS = 0.4
"""Discord gives up on an interaction after three seconds, so a slow answer is promised first."""


@dataclass(frozen=True)
class Venue:
    """A ring, and its Discord channel."""

    ring: Ring
    room: Room
    mirror: Mirror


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

    def order_for(self, command: str, prompt: int | None = None) -> Order:
        """A chat command, without its prefix."""
        prefix = self.ring.config.settings.prefix
        usual = with_usual_names(command, prefix, self.ring.snapshot.renamed)
        understood = read(usual, prefix, addressed=True)
        assert understood
        return Order(*understood, replace(self.source, prompt=prompt))

    async def ask(self, order: Order) -> Receipt:
        receipt = await self.patiently(self.ring.ask(order))
        if order.access.is_look_up:  # Its answer may give a result away.
            await self.patiently(self.venue.mirror.caught_up())
        return receipt

    async def carry_out(self, order: Order, confirmation: str = "Done.") -> None:
        """Answer with the ring's reply, or with `confirmation` if it had none."""
        replies = (await self.ask(order)).replies
        await self.answer(Post(as_text("\n".join(replies) or confirmation)[:LONGEST_TEXT]))

    async def answer(self, post: Post) -> None:
        """Only they see it."""
        if self.interaction.response.is_done():
            await self.interaction.followup.send(**arguments_for(post), ephemeral=True)
        else:
            await self.interaction.response.send_message(**arguments_for(post), ephemeral=True)

    async def patiently(self, work: Awaitable[T]) -> T:
        task = asyncio.ensure_future(work)
        await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        if not task.done() and not self.interaction.response.is_done():
            await self.interaction.response.defer(ephemeral=True, thinking=True)
        return await task


Handler: TypeAlias = Callable[[Caller, Tap], Awaitable[None]]
"""What a button or a form with one verb does."""
