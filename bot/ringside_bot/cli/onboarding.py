"""`ringside setup`, `login`, `predictions` and `doctor`."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

import typer

from ringside_bot.base.errors import Problem
from ringside_bot.chat.twitch.api import FAULTS, explain, open_api
from ringside_bot.chat.twitch.login import BadClientId, Code, log_in
from ringside_bot.chat.twitch.people import id_of
from ringside_bot.chat.twitch.tokens import Confidential, Login
from ringside_bot.cli import terminal
from ringside_bot.cli.doctor import examine
from ringside_bot.settings import Settings
from ringside_bot.settings.channels import twitch_logins
from ringside_bot.settings.model import checked_client_id, keys_named, variable
from ringside_bot.settings.sources import overrides, read_env_file, unquote, write_env_file

T = TypeVar("T")

REGISTER = """
Step 1 of 4: register a Twitch app. It is free, and you do it once.
  1. Open https://dev.twitch.tv/console/apps/create and sign in.
     (Twitch asks for two-factor authentication on that account.)
  2. Name: anything not taken, such as your channel's name and "Ringside".
  3. OAuth Redirect URL: http://localhost
  4. Category: Chat Bot.   Client Type: Public (the form starts on Confidential).
  5. Press Create, then Manage, and copy the Client ID."""
AUTHORISE = "\nStep 2 of 4: log the bot in. Your own account will do, or one made for the bot."


def setup() -> bool:
    """Returns whether to start the bot now."""
    settings = terminal.settings(partial=True)
    print(REGISTER)
    settings, bot = _register_and_log_in(settings)
    _save(settings, twitch_client_id=settings.twitch_client_id or "")
    print("\nStep 3 of 4: choose the channel. For several, put commas between them.")
    while True:
        default = ", ".join(settings.twitch_channels) or None
        logins = _ask("Your channel's name or link", twitch_logins, default)
        if asyncio.run(_channels_exist(settings, logins, bot)):
            break
    _save(settings, twitch_channels=",".join(logins))
    print("\nStep 4 of 4: show the bouts on stream.")
    keys = settings.model_copy(update={"twitch_channels": logins}).channel_keys
    terminal.show_overlay_links(settings.web_url, keys)
    print("\nAll set. Before each stream, start the bot and then OBS. The command: ringside run")
    try:
        return typer.confirm("Start it now?", default=True)
    except typer.Abort:
        return False


def login() -> None:
    _log_in(terminal.settings())


def predictions(wanted: str | None, *, off: bool) -> None:
    settings = terminal.settings()
    if not settings.twitch_channels:
        raise Problem("Predictions need a Twitch channel. Run: ringside setup")
    matches = keys_named(wanted or "", settings.twitch_keys)
    if len(matches) != 1:
        raise Problem(f"Add --channel with one of: {', '.join(settings.twitch_channels)}")
    channel = settings.twitch_keys[matches[0]]
    if off:
        settings.predictions_file(channel).unlink(missing_ok=True)
        print(f"Predictions are off in {channel}. If one is open, check on Twitch that it ends.")
    else:
        asyncio.run(log_in(settings, _show_code, channel))
        print(f"Predictions are on in {channel}, from the next bout on a card.")


def doctor() -> bool:
    async def report() -> list[str]:
        verdicts: list[str] = []
        async for finding in examine(terminal.settings()):
            print(f"{finding.verdict:<5} {finding.subject}: {finding.detail}")
            verdicts.append(finding.verdict)
        return verdicts

    healthy = "FAIL" not in asyncio.run(report())
    print("All is in order." if healthy else "Mend each FAIL, then run ringside doctor again.")
    return healthy


def _register_and_log_in(settings: Settings) -> tuple[Settings, Login]:
    while True:
        chosen = _ask("Client ID", checked_client_id, settings.client_id)
        attempt = settings.model_copy(update={"twitch_client_id": chosen})
        print(AUTHORISE)
        try:
            return attempt, _log_in(attempt)
        except BadClientId:
            print("Twitch doesn't know that Client ID. Copy it again from the app's page.")
        except Confidential:
            print(f"{Confidential.WHY}, and paste its Client ID.")


def _log_in(settings: Settings) -> Login:
    bot = asyncio.run(log_in(settings, _show_code))
    print(f"Logged in as {bot.login}.")
    return bot


def _show_code(code: Code) -> None:
    print(f"Open this link, signed in to Twitch as {code.account}:")
    print(f"  {code.link}")
    print(f"Check that it shows the code {code.code}, and approve. Waiting for you...")


async def _channels_exist(settings: Settings, logins: tuple[str, ...], bot: Login) -> bool:
    async with open_api(settings) as api:
        try:
            await api.keeper.validate()
            found, moderated = await api.users(logins), await api.moderated()
        except FAULTS as error:
            raise Problem(f"{explain(error)}. Run ringside setup again.") from None
    for name in logins:
        if name not in found:
            print(f"Twitch has no channel named {name}.")
        elif id_of(found[name]) not in moderated:
            print(f"So that the bot can speak freely, type this in {name}'s chat: /mod {bot.login}")
    return bool(logins) and len(found) == len(logins)


def _ask(question: str, parse: Callable[[str], T], default: str | None) -> T:
    while True:
        try:
            return parse(unquote(typer.prompt(question, default=default)))
        except ValueError as error:
            print(f"That won't work: {error}.")


def _save(settings: Settings, **fields: str) -> None:
    values = {variable(field): value for field, value in fields.items()}
    write_env_file(settings.setup_file, read_env_file(settings.setup_file) | values)
    for name, value in values.items():
        if overrides().get(name, value) != value:
            print(f"{name} is also set in .env or the environment, which wins. Remove it there.")
