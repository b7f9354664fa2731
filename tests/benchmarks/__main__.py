"""Measure Ringside against its goals and its peers, and print a Markdown table. Linux only."""

import argparse
import signal
import sys

from tests.benchmarks import (
    archive,
    arena,
    crowd,
    declare,
    discord,
    flood,
    help,
    league,
    memory,
    odds,
    raid,
    reply,
    rings,
    round_robin,
    royale,
    solver,
    twitch,
)
from tests.benchmarks.harness import peers, report

USUAL = (
    reply,
    flood,
    twitch,
    crowd,
    royale,
    declare,
    discord,
    league,
    archive,
    odds,
    solver,
    memory,
    round_robin,
    help,
)
BY_NAME = {module.__name__.rpartition(".")[2]: module for module in (*USUAL, raid, rings, arena)}


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    choices = f"any of {', '.join(BY_NAME)}; the default is all but raid, rings and arena"
    parser.add_argument("names", nargs="*", metavar="NAME", help=choices)
    parser.add_argument("--quick", action="store_true", help="use small sizes")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in BY_NAME]:
        parser.error(f"no benchmark is called {unknown[0]}; choose {choices}")
    for number in (signal.SIGTERM, signal.SIGHUP):  # Unwind, so that the children are stopped.
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    machine = report.machine()
    print(report.HEADING, flush=True)
    for benchmark in [BY_NAME[name] for name in arguments.names] or USUAL:
        for row in benchmark.measure(arguments.quick):
            print(row, flush=True)
    print(f"\n{machine} {peers.described()}".rstrip())


main()
