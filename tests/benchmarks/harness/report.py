"""Figures, their goals, and the Markdown that shows them."""

import math
import os
import platform
import re
import sqlite3
import subprocess
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path

from tests.support.tools import program

HEADING = "| Work | Ringside | Against | Goal | Result |\n|---|---|---|---|---|"


@dataclass
class Row:
    work: str
    show: object
    ringside: float
    others: dict = field(default_factory=dict)
    goal: str = ""
    met: bool = False

    def __str__(self):
        against = "; ".join(f"{name} {self.show(value)}" for name, value in self.others.items())
        result = self.goal and ("met" if self.met else "**missed**")
        return f"| {self.work} | {self.show(self.ringside)} | {against} | {self.goal} | {result} |"


def duration(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.2f} s"


def mebibytes(size):
    return f"{size:.0f} MiB"


def count(number):
    return f"{number:,.0f}"


def p99(samples):
    return sorted(samples)[math.ceil(0.99 * len(samples)) - 1]


def summarised(samples_by_name, summary):
    return {name: summary(samples) for name, samples in samples_by_name.items()}


def machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    ngircd = subprocess.run([program("ngircd"), "--version"], capture_output=True, text=True)
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"{memory:.0f} GiB, {platform.system()} {platform.release()}. "
        f"Ringside {version('ringside-bot')} and twitchio {version('twitchio')} on Python "
        f"{platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"{ngircd.stdout.partition('-')[0]}."
    )
