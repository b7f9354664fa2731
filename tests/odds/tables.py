"""`python -m tests.odds.tables` solves every rule set again, and writes the engine's tables."""

import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from ringside_engine import odds
from ringside_engine.odds.book import packed
from ringside_engine.odds.layout import after, place_of
from ringside_engine.odds.solver import solve
from ringside_engine.words import parse_rules
from tests.support.play import RULE_WORDS

FOLDER = Path(odds.__file__).parent / "tables"


def table_for(rules):
    start = rules.start()
    return (place_of(start) or place_of(after(start, None, 1))).table


def one_for_each_table():
    return list({table_for(parse_rules(words)): words for words in RULE_WORDS}.values())


def rebuild(words):
    rules, began = parse_rules(words), time.perf_counter()
    solved = solve(rules.start())
    size = (FOLDER / f"{table_for(rules)}.bin").write_bytes(packed(solved))
    return f"{rules}: {len(solved):,} slots, {size:,} bytes, {time.perf_counter() - began:.0f} s"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with ProcessPoolExecutor() as pool:
        for report in pool.map(rebuild, one_for_each_table()):
            print(report, flush=True)
