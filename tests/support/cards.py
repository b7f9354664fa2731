"""A gym whose cards are drawn at every commit, and held to Discord's documented limits."""

import re
import zlib

from ringside_bot.chat.model import DISCORD, Chatter
from ringside_bot.discord_app.cards import cards_for
from ringside_bot.discord_app.taps import Tap
from tests.support.gym import GymChat


class Cards:
    """What a Discord channel would hold: each key's latest card, in order of first showing."""

    def __init__(self, gym):
        self.gym, self.latest, self.first, self.changes, self.current = gym, {}, {}, [], []
        self.faults, self._told = [], set()
        self.attach()

    def attach(self):
        ring = self.gym.ring()
        ring.config.discord, ring.on_commit = GymChat(()), self._draw
        ring.chats.troubles[DISCORD] = None

    def _draw(self, _turns):
        view = self.gym.ring().snapshot.for_discord
        try:
            self.current = list(cards_for(view)) if view else []
        except Exception as error:  # The ring would only log it.
            self.faults.append(error)
        for card in self.current:
            is_posted = card.key in self.latest or not (card.ended_at and card.ended_at.year == 1)
            if is_posted and card != self.latest.get(card.key):
                self.first.setdefault(card.key, card)
                self.latest[card.key] = card
                self.changes.append(card)
            if card.prompt and card.prompt not in self._told:
                self._told.add(card.prompt)
                self.gym.ring().chats.told(DISCORD, card.prompt)

    def all(self, kind):
        return [card for key, card in self.latest.items() if key.startswith(kind + " ")]

    def __getitem__(self, kind):
        """The last that was posted of a kind, such as "bout" or "bout 3"."""
        return self.all(kind)[-1]

    def check_limits(self):
        if self.faults:
            raise self.faults[0]
        assert self.changes
        for card in self.changes:
            check_limits(card.post)


def add_hostile(gym, count):
    """People whose names are as long as an import allows, and nearly all markup or emoji."""
    logins = [f"fan{number}" for number in range(count)]
    for number, login in enumerate(logins):
        name = f"[{number}](" + ("*_|~`<", "🥊*")[number % 2] * 30
        gym.chat.people[login] = Chatter(f"gym:{login}", login, name[:59] + ")")
    return logins


def stray_markup_in(card):
    """What is left once escapes, and the cards' own bold, times and mentions, are taken out."""
    ours = r"\\.|\*\*|<t:\d+:[Rt]>|<@\d+>"
    return re.findall(r"[*_~`|<\[\\]|@everyone|://", re.sub(ours, " ", markdown_in(card)))


def user_of(name):
    """The Discord id that `Gym.discord` gives them."""
    return str(zlib.crc32(name.encode()))


def markdown_in(card):
    embed = card.post.embed
    sections = (part for section in embed.sections for part in (section.heading, section.text))
    return "\n".join((card.post.text, embed.title, embed.body, *sections))


def words_in(card):
    """As it is read, without bold or escapes."""
    return re.sub(r"\\(.)|\*\*", lambda found: found[1] or "", markdown_in(card))


def buttons_on(card):
    return {button.label: Tap.from_id(button.id) for row in card.post.buttons for button in row}


def check_limits(post):
    def size(text):
        return len(text.encode("utf-16-le")) // 2

    embed, buttons = post.embed, [button for row in post.buttons for button in row]
    assert size(post.text) <= 2000
    assert 0 < size(embed.title) <= 256
    assert size(embed.body) <= 4096
    assert size(embed.footer) <= 2048
    assert len(embed.sections) <= 25
    for section in embed.sections:
        assert 0 < size(section.heading.strip()) <= 256
        assert 0 < size(section.text.strip()) <= 1024
    in_sections = sum(size(section.heading + section.text) for section in embed.sections)
    assert size(embed.title + embed.body + embed.footer) + in_sections <= 6000
    assert len(post.buttons) <= 5
    assert all(0 < len(row) <= 5 for row in post.buttons)
    assert all(0 < size(button.label) <= 80 and len(button.id) <= 100 for button in buttons)
    assert len({button.id for button in buttons}) == len(buttons)
    assert re.findall(r"<@(\d+)>", post.text) == list(post.pings)
