"""Many bouts in one bot, while things go wrong: python -m tests.soak"""

import argparse
import asyncio
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.soak.moves import RULE_SETS
from tests.soak.run import soak


def listed(counts):
    return ", ".join(f"{kind} {count}" for kind, count in sorted(counts.items()))


async def main(options):
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    started = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="ringside-soak-") as folder:
        report = await soak(Path(folder), options.channels, options.bouts, options.seed)
    print(
        f"{report.bouts.total()} bouts in {options.channels} channels, seed {options.seed}, "
        f"in {time.monotonic() - started:.0f} s",
        f"Started as: {listed(report.bouts)}",
        f"Rule sets: {len(report.rule_sets)} of {len(RULE_SETS)}",
        f"Faults: {listed(report.faults)}",
        f"Peak memory: {max(census['peak'] for census in report.tenths):.1f} MiB",
        *(report.problems or ["Every check passed."]),
        sep="\n",
    )
    return bool(report.problems)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.soak")
    parser.add_argument("--channels", type=int, default=100)
    parser.add_argument("--bouts", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1, help="for the choices; dice stay random")
    sys.exit(asyncio.run(main(parser.parse_args())))
