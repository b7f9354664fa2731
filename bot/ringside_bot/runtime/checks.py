"""The checks that `ringside doctor` and the health page share. Each failure comes with its fix."""

from collections.abc import AsyncIterator

import aiohttp

from ringside_bot.base.errors import Problem
from ringside_bot.chat.model import CONNECTING, DISCORD, Chatter
from ringside_bot.chat.twitch.api import FAULTS, Api, advise, explain, open_api
from ringside_bot.chat.twitch.feed import wants_by_socket
from ringside_bot.chat.twitch.internals import Socket
from ringside_bot.chat.twitch.people import id_of
from ringside_bot.chat.twitch.tokens import Login, LoginTrouble, predicting
from ringside_bot.commands.taken_words import rules_folder
from ringside_bot.runtime.bot import Bot
from ringside_bot.runtime.finding import Finding
from ringside_bot.settings import Settings, load_settings
from ringside_bot.store import SQLAlchemyError
from ringside_bot.store.checks import try_writing
from ringside_bot.store.database import Database, cause_of, describe

PATIENCE_SECONDS = 20


async def check_running(bot: Bot) -> AsyncIterator[Finding]:
    """Every check, made from inside the bot."""
    settings = bot.settings
    if bot.trouble:
        yield Finding("FAIL", "Ringside", f"{bot.trouble} Then press Reconnect.")
        return
    yield await _database(bot.database)
    for finding in (*_settings_files(), *check_rules(settings)):
        yield finding
    yield await check_overlay(bot.url)
    for key, ring in bot.rings.items():
        if key not in settings.channel_keys:
            yield Finding("note", "Chat", "None is set. Name your channel on the Start page.")
            continue
        for platform, trouble in ring.chats.troubles.items():
            is_second = platform == DISCORD and len(ring.chats.troubles) > 1
            yield _chat(f"{key}, on Discord" if is_second else key, platform, trouble)
    async for finding in check_twitch(settings):
        yield finding
    for finding in await check_discord(settings):
        yield finding


def _chat(subject: str, platform: str, trouble: str | None) -> Finding:
    if not trouble:
        return Finding("ok", subject, "Connected.")
    if trouble == CONNECTING:
        return Finding("note", subject, "Still connecting.")
    if platform == DISCORD:  # Its troubles come with their fixes.
        return Finding("FAIL", subject, f"{trouble}.")
    fix = "Ringside keeps trying. Check the connection, and the Settings page."
    return Finding("FAIL", subject, f"{trouble}. {fix}")


async def _database(database: Database) -> Finding:
    try:
        await database.in_turn(lambda: try_writing(database.engine))
    except SQLAlchemyError as error:
        return cannot_write(error)
    return Finding("ok", "Database", f"Can write to {describe(database.engine)}.")


def _settings_files() -> list[Finding]:
    """What the next start would say about them, which nobody sees without a terminal."""
    findings: list[Finding] = []
    try:
        load_settings(lambda warning: findings.append(Finding("note", "Settings", warning)))
    except Problem as problem:
        findings.append(Finding("FAIL", "Settings", f"{problem} Mend it before the next start."))
    return findings


def check_rules(settings: Settings) -> list[Finding]:
    faults = rules_folder(settings).read().faults.values()
    return [Finding("FAIL", "Rules", f"{fault}.") for fault in faults]


def cannot_write(error: Problem | SQLAlchemyError) -> Finding:
    cause = f"Can't write: {cause_of(error)}." if isinstance(error, SQLAlchemyError) else error
    fix = "Check that the disk has room, and that no other program has the database open."
    return Finding("FAIL", "Database", f"{cause} {fix}")


async def check_twitch(settings: Settings) -> AsyncIterator[Finding]:
    if settings.listens_without_login:
        yield Finding("note", "Twitch", "With no login, the bot speaks on the overlay alone.")
    elif settings.twitch_channels:
        async for finding in _twitch(settings):
            yield finding
    for channel in settings.twitch_channels:
        if settings.client_id and settings.predictions_file(channel).is_file():
            yield await _predictions(settings, channel)


async def check_discord(settings: Settings) -> list[Finding]:
    if not settings.discord_token:
        return []
    from ringside_bot.runtime.discord_checks import examine  # Here, since discord.py is large.

    return await examine(settings)


async def check_overlay(url: str) -> Finding:
    timeout = aiohttp.ClientTimeout(PATIENCE_SECONDS)
    try:
        async with aiohttp.ClientSession(raise_for_status=True, timeout=timeout) as session:
            for path in ("/overlay/show", "/static/show/main.js"):
                async with session.get(url + path) as response:
                    await response.read()
    except (aiohttp.ClientError, OSError):
        fix = "Restart the bot, and let Python through the firewall; failing that, install again."
        return Finding("FAIL", "Overlay", f"{url}/overlay/show doesn't load. {fix}")
    return Finding("ok", "Overlay", f"{url}/overlay/show loads.")


async def _twitch(settings: Settings) -> AsyncIterator[Finding]:
    async with open_api(settings) as api:
        try:
            login = await api.keeper.prove()
            yield Finding("ok", "Twitch token", f"Logged in as {login.login}.")
            yield Finding("ok", "Twitch scopes", "All are granted.")
            found, moderated = await api.users(settings.twitch_channels), await api.moderated()
            for name in settings.twitch_channels:
                yield await _twitch_channel(api, name, found.get(name), moderated, login)
            ids = {name: id_of(owner) for name, owner in found.items()}
            async for finding in _subscriptions(api, login, ids):
                yield finding
        except LoginTrouble as trouble:
            yield Finding("FAIL", "Twitch token", str(trouble))
        except FAULTS as error:
            yield Finding("FAIL", "Twitch", advise(error))


async def _twitch_channel(
    api: Api, name: str, owner: Chatter | None, moderated: set[str], login: Login
) -> Finding:
    subject = f"Channel {name}"
    if not owner:
        return Finding("FAIL", subject, "Twitch has no such channel. To change it: ringside setup")
    if id_of(owner) in moderated:
        return Finding("ok", subject, "The bot has moderator status.")
    fix = f"In that chat, type: /mod {login.login}"
    if restrictions := (await api.modes(id_of(owner))).restrictions:
        cause = f"Its chat is {' and '.join(restrictions)}, so the bot may be unable to speak."
        return Finding("FAIL", subject, f"{cause} {fix}")
    return Finding("note", subject, f"The bot is not a moderator, so it must speak slowly. {fix}")


async def _predictions(settings: Settings, channel: str) -> Finding:
    subject = f"Predictions in {channel}"
    async with open_api(settings, predicting(settings, channel)) as api:
        try:
            await api.keeper.prove()
            await api.me.fetch_predictions(first=1, max_results=1)
        except FAULTS as error:
            fix = "To do without them: ringside predictions --off"
            return Finding("FAIL", subject, f"{explain(error)}. {fix}")
    return Finding("ok", subject, "The broadcaster's login works.")


async def _subscriptions(api: Api, login: Login, ids: dict[str, str]) -> AsyncIterator[Finding]:
    failed = False
    for wants in wants_by_socket(login.user_id, ids):
        socket = Socket(api.helix, lambda event: None, lambda signal: None)
        await socket.open()
        try:
            for want in wants:
                try:
                    await api.subscribe(socket.session_id or "", want.subscription)
                except FAULTS as error:
                    failed, what = True, f"{want.subscription.type} in {want.channel or 'whispers'}"
                    fix = (
                        f"Unban {login.login} there if it is banned; otherwise run: ringside login"
                    )
                    yield Finding("FAIL", "Subscriptions", f"{what}: {explain(error)}. {fix}")
        finally:
            await socket.close()
    if not failed:
        yield Finding("ok", "Subscriptions", "Chat and whispers can be heard.")
