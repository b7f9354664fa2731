"""What each tap, form and slash command does."""

import logging
from collections.abc import Mapping
from functools import partial

import aiohttp
import discord
from cachetools import FIFOCache

from ringside_bot.chat.discord.connection import Connection
from ringside_bot.chat.discord.post import Post
from ringside_bot.discord_app.interactions import buttons, desk, slash, telling
from ringside_bot.discord_app.interactions.caller import Caller, Handler, Venue, answer
from ringside_bot.discord_app.interactions.completion import complete
from ringside_bot.discord_app.interactions.menu import sync
from ringside_bot.discord_app.taps import Tap
from ringside_bot.narration import tap_lines
from ringside_bot.narration.phrase import Voice, joined, listed

log = logging.getLogger(__name__)

REMEMBERED = 5_000

HANDLERS: dict[str, Handler] = {
    "move": buttons.move,
    "roll": buttons.roll,
    "pick": buttons.pick,
    "accept": buttons.answer_challenge,
    "decline": buttons.answer_challenge,
    "join": buttons.join,
    "leave": buttons.leave,
    "wave": buttons.wave,
    "mine": buttons.mine,
    "tell": telling.tell,
    "referee": desk.open_panel,
    "desk": desk.open_panel,
    "rule": desk.rule,
}


def listen(connection: Connection, venues: Mapping[int, Venue]) -> None:
    """`venues` are by their channels' ids."""
    seen: FIFOCache[int, bool] = FIFOCache(REMEMBERED)
    connection.on_ready.append(partial(sync, connection.client))

    @connection.client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        if interaction.id in seen:  # Discord takes one answer, and the first delivery gives it.
            return
        seen[interaction.id] = True
        try:
            await _respond(interaction, venues)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            # Its text may hold the interaction's address, and so its token.
            why = error.text if isinstance(error, discord.HTTPException) else type(error).__name__
            log.warning("Discord would not take a private answer: %s.", why)


async def _respond(interaction: discord.Interaction, venues: Mapping[int, Venue]) -> None:
    venue = _venue_of(interaction, venues)
    if interaction.type is discord.InteractionType.autocomplete:
        await complete(interaction, venue)
    elif not venue:
        await answer(interaction, _way_to_the_ring(interaction, venues))
    else:
        try:
            await _handle(Caller(interaction, venue))
        except (discord.HTTPException, aiohttp.ClientError):
            raise
        except Exception:
            log.exception("%s: a tap or slash command failed.", venue.ring.config.key)
            await answer(interaction, Post(tap_lines.broken()(Voice())))


def _venue_of(interaction: discord.Interaction, venues: Mapping[int, Venue]) -> Venue | None:
    """The channel is optional in Discord's payload. Without it, the server must have one ring."""
    if interaction.channel_id or not (guild := interaction.guild):
        return venues.get(interaction.channel_id or 0)
    here = [venue for number, venue in venues.items() if guild.get_channel_or_thread(number)]
    return here[0] if len(here) == 1 else None


async def _handle(caller: Caller) -> None:
    if caller.interaction.type is discord.InteractionType.application_command:
        await slash.carry_out(caller)
    elif (tap := Tap.from_id(caller.interaction.custom_id or "")) and tap.verb in HANDLERS:
        await HANDLERS[tap.verb](caller, tap)
    else:
        await caller.say(tap_lines.unknown())


def _way_to_the_ring(interaction: discord.Interaction, venues: Mapping[int, Venue]) -> Post:
    """Another server's channels are not named, since they may be another club's."""
    guild = interaction.guild
    links = [f"<#{n}>" for n in venues if not guild or guild.get_channel_or_thread(n)]
    way = tap_lines.go_to(channels=listed(links, "or")) if links else None
    return Post(joined([tap_lines.wrong_place(), way])(Voice()))
