"""Authorising the bot by device code."""

import asyncio
from collections.abc import Callable

from twitchio import HTTPException, Scopes

from ringside_bot.chat.twitch.api import FAULTS, Api, explain, open_api
from ringside_bot.chat.twitch.tokens import SCOPES, Login
from ringside_bot.logs import keep_secret
from ringside_bot.problem import Problem
from ringside_bot.settings import Settings

_EXPIRED = "The code expired before it was approved. Run ringside login again."


class BadClientId(Problem):
    pass


async def log_in(settings: Settings, show: Callable[[str], None]) -> Login:
    async with open_api(settings) as api:
        try:
            login = await _authorise(api, show)
        except FAULTS as error:
            raise _advice(error) from None
        try:
            api.tokens.save(login)
        except OSError as error:
            raise Problem(
                f"Can't save the login in {settings.data_dir}: {error.strerror}."
            ) from None
    return login


async def _authorise(api: Api, show: Callable[[str], None]) -> Login:
    scopes = Scopes(list(SCOPES))
    code = await api.oauth.device_code_flow(scopes=scopes)
    keep_secret(code["device_code"])
    show("Open this link, signed in to Twitch as the account that the bot should speak as:")
    show(f"  {code['verification_uri']}")
    show(f"Check that it shows the code {code['user_code']}, and approve. Waiting for you...")
    waiting = asyncio.timeout(code["expires_in"])
    try:
        async with waiting:
            granted = await api.oauth.device_code_authorization(
                scopes=scopes, device_code=code["device_code"], interval=code["interval"]
            )
    except TimeoutError:
        if waiting.expired():
            raise Problem(_EXPIRED) from None
        raise
    except ValueError:  # twitchio's answer to any refusal that it has no name for.
        raise Problem("The login was not approved. Run ringside login to try again.") from None
    who = await api.oauth.validate_token(granted["access_token"])
    return Login(
        who.user_id or "", who.login or "", granted["access_token"], granted["refresh_token"]
    )


def _advice(error: Exception) -> Problem:
    message = str(error.extra.get("message")).lower() if isinstance(error, HTTPException) else ""
    if "client" in message:
        return BadClientId("RINGSIDE_TWITCH_CLIENT_ID: Twitch refused it. Run: ringside setup")
    if "device code" in message:
        return Problem(_EXPIRED)
    return Problem(f"{explain(error)}. Check your connection, and try again.")
