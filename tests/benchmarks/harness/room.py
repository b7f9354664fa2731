"""One bot's own IRC channel, and the people in it."""

import itertools
import time
from contextlib import ExitStack, closing, contextmanager

from tests.benchmarks.harness.clients import Person

PEOPLE = 5


class Room:
    def __init__(self, port, bot, people):
        self.port, self.bot, self.people = port, bot, people
        self.channel = f"#{bot}"
        self._askers = itertools.cycle(people)

    def await_bot(self):
        while " JOIN " not in self.people[0].until(f":{self.bot}!"):
            pass

    def catch_up(self):
        for person in self.people:
            person.catch_up()

    def say(self, person, text):
        person.send(f"PRIVMSG {self.channel} :{text}")

    def ask(self, command, expect="", asker=None):
        """Seconds until the reply. People take turns to ask."""
        asker = asker or next(self._askers)
        self.catch_up()
        start = time.perf_counter()
        self.say(asker, command)
        reply = asker.hears(self.bot)
        seconds = time.perf_counter() - start
        if expect not in reply:
            raise RuntimeError(f"{self.bot} answered {command} with {reply!r}, not {expect!r}.")
        return seconds


@contextmanager
def room_for(port, bot):
    """The first person is its operator."""
    with ExitStack() as stack:
        people = [
            stack.enter_context(closing(Person(port, f"{bot}_{number}", f"#{bot}")))
            for number in range(PEOPLE)
        ]
        yield Room(port, bot, people)
