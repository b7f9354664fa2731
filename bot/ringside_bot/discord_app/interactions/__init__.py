"""What each tap, form and slash command does."""

from collections.abc import Mapping

import discord

from ringside_bot.chat.discord.connection import Connection
from ringside_bot.discord_app.interactions.caller import Caller, Handler, Venue
from ringside_bot.discord_app.taps import Tap

HANDLERS: dict[str, Handler] = {}


def listen(connection: Connection, venues: Mapping[int, Venue]) -> None:
    """`venues` are by their channels' ids."""

    @connection.client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        tap = Tap.from_id(interaction.custom_id or "")
        venue = venues.get(interaction.channel_id or 0)
        if tap and venue and tap.verb in HANDLERS:
            await HANDLERS[tap.verb](Caller(interaction, venue), tap)
