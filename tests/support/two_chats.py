"""People on Discord, for a gym whose ring has a channel there."""

import re

from ringside_bot.base.text import fold
from ringside_bot.chat.model import DISCORD, Chatter, Role
from ringside_bot.commands import read
from ringside_bot.turn.order import Order
from ringside_bot.turn.source import Source, Via
from tests.support.gym import ROLES

FIRST_ID = 731_000_000_000_000_000


class Server:
    """Who is in the channel, and what they send. The cards are drawn nowhere."""

    def __init__(self, gym):
        self.gym, self.people = gym, {}

    async def join_the_ring(self):
        ring = self.gym.ring()
        ring.config.discord, ring.chats.troubles[DISCORD] = self, None
        return self

    def member(self, username, nickname=None):
        """Meet them, or give them a new nickname. Returns their mention."""
        known = self.people.get(username)
        account = known.account if known else f"{DISCORD}:{FIRST_ID + len(self.people)}"
        name = nickname or (known.name if known else username)
        self.people[username] = Chatter(account, username, name)
        return f"<@{account.partition(':')[2]}>"

    def nearby(self, channel, name):
        def names(one):
            return one.login, fold(one.name), self.member(one.login)

        return next((one for one in list(self.people.values()) if fold(name) in names(one)), None)

    async def say(self, *lines):
        """Lines like "ann: !link". Returns the last reply."""
        for line in lines:
            username, text = line.split(": ", 1)
            self.member(username)
            source = Source(self.people[username], ROLES.get(username, Role.VIEWER), Via.DISCORD)
            receipt = await self.gym.ring().ask(Order(*read(text, "!", addressed=True), source))
            await self.gym.settle()
        return " ".join(receipt.replies)

    async def code_for(self, username, named=""):
        return re.search(r"\d{4}-\d{4}", await self.say(f"{username}: !link {named}"))[0]

    async def link(self, username, login):
        return await self.gym.type(f"{login}: !link {await self.code_for(username, login)}")


async def roster(gym):
    """Everyone at the desk, as their name, their login in the stream, and their username."""
    listed = (await gym.desk_view())["fighters"]
    return {(one["name"], one["account"], one["discord"]) for one in listed}
