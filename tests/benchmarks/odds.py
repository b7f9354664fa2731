"""The solver's slowest answers: the first for each rule set, in a process that has given none."""

import multiprocessing
import time
from statistics import median

from ringside_engine.corners import Pair
from ringside_engine.odds.book import chance_at, game_at
from ringside_engine.system import NeedDice
from ringside_engine.words import parse_rules
from tests.benchmarks.harness.report import Row, duration
from tests.odds.tables import one_for_each_table

GOAL_SECONDS = 0.005


def measure(quick):
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as fresh:
        runs = [
            fresh.map(_first_answers, [words] * (1 if quick else 7), 1)
            for words in one_for_each_table()
        ]
    for place, work in enumerate(("First odds", "First hint")):
        slowest = max(median(times[place] for times in repeats) for repeats in runs)
        goal = f"under {duration(GOAL_SECONDS)}"
        yield Row(
            f"{work}, slowest rule set", duration, slowest, goal=goal, met=slowest < GOAL_SECONDS
        )


def _first_answers(words):
    position, times = parse_rules(words).start(), []
    if isinstance(position.need, NeedDice):
        position, _ = position.roll(Pair(2, 1))
    for answer in (chance_at, game_at):
        start = time.perf_counter()
        answer(position)
        times.append(time.perf_counter() - start)
    return times
