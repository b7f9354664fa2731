"""The whole bot on the stand-in Discord, alone or sharing a ring with the stand-in Twitch."""

from contextlib import AsyncExitStack, asynccontextmanager

from tests.support.clock import ManualDeadlines
from tests.support.discord import stand_in_discord
from tests.support.gym import Running
from tests.support.live import live_bot, log_in_to
from tests.support.tools import until
from tests.support.twitch import stand_in_twitch


class Club(Running):
    def __init__(self, folder, discord, twitch, options):
        self.discord, self.twitch = discord, twitch
        self.clock = ManualDeadlines()
        self._folder = folder
        self._options = discord.options | (twitch.options if twitch else {}) | options
        self._running = AsyncExitStack()

    async def start(self):
        bot = live_bot(self._folder, clock=self.clock, **self._options)
        live = await self._running.enter_async_context(bot)
        self.app, self.settings = live.app, live.settings
        await self.discord.until_ready()

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def command(self, login, text):
        """Send /ring. Gives the private reply."""
        return await self.discord.user(login).slash("ring", command=text)

    async def press(self, login, label, words=""):
        """Press a button on the newest card that has it, and those words."""
        return await self.discord.user(login).press(
            await self.discord.until_button(label, words), label
        )

    async def meet(self, *logins):
        """Have them show themselves on Discord, so that they can be named."""
        for login in logins:
            await self.command(login, "score")

    def bout_of(self, name):
        fighting = (b for b in self.state["bouts"] if name in (b["red"]["name"], b["blue"]["name"]))
        return next(fighting, None)

    async def on_the_clock(self, name):
        """Their bout, once its clock runs."""
        await until(
            lambda: (bout := self.bout_of(name)) and (bout["waiting"] or {}).get("deadline")
        )
        return self.bout_of(name)


@asynccontextmanager
async def open_club(folder, *, with_twitch=False, **options):
    async with AsyncExitStack() as stack:
        discord, twitch = await stack.enter_async_context(stand_in_discord()), None
        if with_twitch:
            twitch = await stack.enter_async_context(stand_in_twitch())
            twitch.give_badge("refbot", "moderator")
            await log_in_to(twitch, folder)
        club = Club(folder, discord, twitch, {"pace": 0} | options)
        stack.push_async_callback(club.stop)
        await club.start()
        yield club
        assert not (discord.violations)
        assert not (discord.rates.unheeded)
