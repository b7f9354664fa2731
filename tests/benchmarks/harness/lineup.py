"""The four IRC bots on one server, each in a channel of its own."""

import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.benchmarks.harness import peers
from tests.benchmarks.harness.processes import BARE_BOTS, child, irc_server
from tests.benchmarks.harness.ring import SCORE, seeded_ring
from tests.benchmarks.harness.room import Room, room_for


@dataclass
class Contender:
    room: Room
    process: object
    question: tuple


@contextmanager
def lineup():
    """By name. Ringside has a small league, and a bout on."""
    with ExitStack() as stack:
        port = stack.enter_context(irc_server())
        ring = stack.enter_context(seeded_ring(port, "ringside"))
        stack.enter_context(ring.running())
        ring.fight()
        ring.start_bout()
        contenders = {"Ringside": Contender(ring.room, ring.process, SCORE)}
        for name, start, question in (
            ("bare socket", _bare_socket, ("!echo", "echo")),
            ("Sopel", peers.sopel, ("!roll 1d6", "1d6: (")),
            ("Limnoria", peers.limnoria, ("!dice 2d6", " and ")),
        ):
            room = stack.enter_context(room_for(port, name.split()[0].lower()))
            contenders[name] = Contender(room, stack.enter_context(start(room)), question)
            room.await_bot()
            room.ask(*question)
        yield contenders


def _bare_socket(room):
    return child(BARE_BOTS, sys.executable, "socket_bot.py", room.port, room.bot, room.channel)
