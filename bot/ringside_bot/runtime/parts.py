"""What runs on one database with one set of chats: the rings, and the workers beside them."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from ringside_bot.base.clock import Clock
from ringside_bot.base.errors import Problem
from ringside_bot.base.files import folder_name
from ringside_bot.chat.model import Chat
from ringside_bot.chat.overlay_feed import VoicelessChat
from ringside_bot.commands.taken_words import rules_folder
from ringside_bot.ring.queue import Ring
from ringside_bot.ring.routing import Router
from ringside_bot.settings import Settings
from ringside_bot.store import DBAPIError
from ringside_bot.store.database import Database, cause_of, describe, open_database
from ringside_bot.turn.config import ChannelConfig
from ringside_bot.workers.after_night import AfterNight
from ringside_bot.workers.live_folder import LiveFolder
from ringside_bot.workers.obs_files import files_for
from ringside_bot.workers.odds.solving import OddsWorker
from ringside_bot.workers.wording_file import WordingFile


class Parts:
    def __init__(
        self, settings: Settings, chats: Sequence[Chat], database: Database, clock: Clock
    ) -> None:
        self.settings = settings
        self.database = database
        self.odds = OddsWorker(settings.data_dir, clock)
        self.wording = WordingFile(settings.data_dir)
        configs = {
            key: _config(key, chat, settings, self.odds, self.wording)
            for chat in chats
            for key in chat.channels
        }
        self.rings = _rings(configs, chats, database, clock)
        self.tasks: list[asyncio.Task[None]] = []
        self._after_night = AfterNight(settings, database, clock)
        self._chats = chats
        self._clock = clock

    async def begin(self, url: str) -> None:
        """Join the chats and take orders. None of the tasks ends by itself."""
        settings, rings = self.settings, self.rings
        router = Router(rings, settings.prefix)
        jobs = [self._after_night.run(), self.wording.run(), self.odds.run(rings.values())]
        jobs += [chat.run(router) for chat in self._chats]
        for ring in rings.values():
            ring.on_night_over = self._after_night.night_ended
            jobs += [ring.run(), _keep_files(ring, settings.data_dir, url)]
        jobs += _twitch_workers(settings, rings, self._clock)
        self.tasks = [asyncio.create_task(job) for job in jobs]
        await asyncio.sleep(0)  # Let each begin.

    async def retune(self, settings: Settings) -> None:
        """Take up new values of the settings that are read as they are needed."""

        def between_turns() -> None:
            for ring in self.rings.values():
                ring.config.settings = settings

        self.settings = self._after_night.settings = settings
        for chat in self._chats:
            if isinstance(chat, VoicelessChat):
                chat.set_pace(settings.pace)
        await self.database.in_turn(between_turns)


def configured_chats(settings: Settings, clock: Clock) -> list[Chat]:
    """An adapter for each platform that is set up. Their libraries are large, so no others load."""
    chats: list[Chat] = []
    if settings.listens_without_login:
        from ringside_bot.chat.twitch.anonymous import AnonymousTwitchChat

        chats.append(AnonymousTwitchChat(settings, clock))
    elif settings.twitch_channels:
        from ringside_bot.chat.twitch.chat import TwitchChat

        chats.append(TwitchChat(settings, clock))
    if settings.irc_channels:
        from ringside_bot.chat.irc import IrcChat

        chats.append(IrcChat(settings, clock))
    if settings.discord_channels:
        from ringside_bot.chat.discord.chat import DiscordChat

        chats.append(DiscordChat(settings, clock))
    return chats


@asynccontextmanager
async def opened(settings: Settings, chats: Sequence[Chat], clock: Clock) -> AsyncIterator[Parts]:
    """Claim the data, and have each ring pick up where it left off."""
    with open_database(settings) as database:
        parts = Parts(settings, chats, database, clock)
        await parts.odds.open()
        parts.wording.lay_out()
        parts.wording.refresh()
        try:
            for ring in parts.rings.values():
                await ring.open()
        except DBAPIError as error:
            raise Problem(
                f"Can't write to {describe(database.engine)}: {cause_of(error)}."
            ) from None
        try:
            yield parts
        finally:
            for task in parts.tasks:
                task.cancel()
            await asyncio.gather(*parts.tasks, return_exceptions=True)


def _rings(
    configs: Mapping[str, ChannelConfig], chats: Sequence[Chat], database: Database, clock: Clock
) -> dict[str, Ring]:
    """A ring for each channel, joined to its Discord channel if it has one."""
    if not any(config.settings.discord_channels for config in configs.values()):
        return {key: Ring(config, database, clock) for key, config in configs.items()}
    from ringside_bot.chat.discord.chat import DiscordChat
    from ringside_bot.discord_app.joining import join

    discord = next(chat for chat in chats if isinstance(chat, DiscordChat))
    for key in discord.rooms:
        configs[key].discord = discord
    rings = {key: Ring(config, database, clock) for key, config in configs.items()}
    join(discord, rings, clock)
    return rings


def _config(
    key: str, chat: Chat, settings: Settings, odds: OddsWorker, wording: WordingFile
) -> ChannelConfig:
    takes_predictions = partial(_takes_predictions, settings, key, chat)
    return ChannelConfig(
        key,
        chat,
        settings,
        rules_folder(settings),
        takes_predictions,
        hosts_words=lambda: wording.words,
        odds_tables=odds.tables,
    )


def _takes_predictions(settings: Settings, key: str, chat: Chat) -> bool:
    """Whether Predictions are on there. Each bout asks, to follow `ringside predictions`."""
    channel = settings.twitch_keys.get(key)
    if channel is None or isinstance(chat, VoicelessChat):  # Even if a login waits to be used.
        return False
    return settings.predictions_file(channel).is_file()


def _twitch_workers(
    settings: Settings, rings: Mapping[str, Ring], clock: Clock
) -> Iterator[Coroutine[None, None, None]]:
    if settings.listens_without_login:
        return
    for key, channel in settings.twitch_keys.items():
        from ringside_bot.chat.twitch.chat import TwitchChat
        from ringside_bot.workers.twitch_pictures import PictureWorker
        from ringside_bot.workers.twitch_predictions import PredictionWorker

        ring = rings[key]
        assert isinstance(ring.config.chat, TwitchChat)
        yield PredictionWorker(ring, channel, clock).run()
        yield PictureWorker(ring, ring.config.chat, clock).run()


def _keep_files(ring: Ring, data_dir: Path, url: str) -> Coroutine[None, None, None]:
    files = LiveFolder(data_dir / "overlay" / folder_name(ring.config.key), partial(files_for, url))
    files.show(ring.snapshot.state)
    ring.watchers.add(files.show)
    return files.run()
