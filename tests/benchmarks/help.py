"""How long `ringside --help` takes."""

import time
from statistics import median

from tests.benchmarks.harness.processes import require_success, ringside, scratch_folder
from tests.benchmarks.harness.report import Row, duration

LIMIT_SECONDS = 0.3


def measure(quick):
    with scratch_folder() as folder:
        _timed_help(folder)  # To compile the bytecode.
        seconds = median(_timed_help(folder) for _ in range(5 if quick else 15))
    goal = f"under {duration(LIMIT_SECONDS)}"
    yield Row("`ringside --help`", duration, seconds, goal=goal, met=seconds < LIMIT_SECONDS)


def _timed_help(folder):
    start = time.perf_counter()
    with ringside(folder, "--help") as process:
        require_success(process)
        return time.perf_counter() - start
