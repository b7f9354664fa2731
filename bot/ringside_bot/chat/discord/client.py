"""discord.py's client, cut down to what a referee needs."""

from collections.abc import Callable
from typing import Any

import aiohttp
import discord
from discord.http import Route

from ringside_bot.settings import Settings

API = "https://discord.com/api/v10"
UNREACHABLE = (OSError, aiohttp.ClientError)
"""Timeouts are among these."""
FAILURES = (*UNREACHABLE, discord.DiscordException)


class Client(discord.Client):
    """Put no timeout on its calls: one cancelled during a global 429 holds up all later ones."""

    def __init__(self, settings: Settings) -> None:
        assert settings.discord_token
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        Route.BASE = f"{url}/api/v10" if (url := settings.discord_test_url) else API
        super().__init__(
            intents=discord.Intents(guilds=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            guild_ready_timeout=0,
            heartbeat_timeout=3600,  # Gateway keeps a closer watch.
        )
        self.on_any_event: Callable[[str], None] = lambda event: None
        self._token = settings.discord_token

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        self.on_any_event(event)  # This leaves each `on_...` name free for others to set.
        super().dispatch(event, *args, **kwargs)

    async def log_in(self) -> None:
        """Show Discord the token. It may be called again, after a failure or to check the token."""
        if self.application:
            await self.http.request(Route("GET", "/users/@me"))
        else:
            await self.hang_up()  # Each login opens a session of its own.
            await self.login(self._token.get_secret_value())

    async def hang_up(self) -> None:
        """Unlike `close`, this keeps the buttons and commands that were attached."""
        await self.http.close()
        self.http.connector = discord.utils.MISSING
        self._application = None


def is_bad_token(error: Exception) -> bool:
    if isinstance(error, discord.ConnectionClosed):
        return error.code == 4004
    return isinstance(error, discord.LoginFailure) or status_of(error) == 401


def status_of(error: Exception) -> int | None:
    return error.status if isinstance(error, discord.HTTPException) else None


def seconds_asked(error: Exception) -> float:
    """The wait in a 429 that discord.py raised rather than sat out, as it does Cloudflare's."""
    if not isinstance(error, discord.HTTPException) or error.status != 429:
        return 0
    try:
        return float(error.response.headers["Retry-After"])
    except (KeyError, ValueError):
        return 60
