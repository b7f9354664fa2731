"""From a declaration on IRC to both its reply and the overlay's push, against a bare commit."""

import sqlite3
import time
from contextlib import closing
from statistics import median

from tests.benchmarks.harness.processes import irc_server
from tests.benchmarks.harness.report import Row, duration, p99
from tests.benchmarks.harness.ring import seeded_ring

BARE_SCHEMA = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (move TEXT)"


def measure(quick):
    declarations, commits = [], []
    with (
        irc_server() as port,
        seeded_ring(port, "ringside") as ring,
        ring.running(),
        closing(sqlite3.connect(ring.folder / "bare.db", isolation_level=None)) as bare,
    ):
        bare.executescript(BARE_SCHEMA)
        ring.fight()  # To warm up.
        for _ in range(15 if quick else 200):
            ring.start_bout()
            for declaration in ring.declarations():
                declarations.append(declaration)
                commits.append(_timed_commit(bare))
    times = [each.seconds for each in declarations]
    work, met = f"{len(times):,} declarations", p99(times) <= 5 * p99(commits)
    yield Row(f"{work}, median", duration, median(times), {"bare commit": median(commits)})
    yield Row(f"{work}, p99", duration, p99(times), {"bare commit": p99(commits)}, "within 5×", met)
    closers = [each.seconds for each in declarations if each.closed_round]
    yield Row("Those that close a round, median", duration, median(closers))
    yield Row("Those that close a round, p99", duration, p99(closers))


def _timed_commit(database):
    start = time.perf_counter()
    database.execute("INSERT INTO moves VALUES ('light')")
    return time.perf_counter() - start
