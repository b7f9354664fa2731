"""One new module is enough: it is found, scored, refereed in chat and announced."""

import asyncio
import shutil
from pathlib import Path

import ringside_engine
from tests.support.live import ringside_process

HIGH_ROLL = """
from dataclasses import dataclass, replace
from ringside_engine.corners import Pair, higher
from ringside_engine.system import NeedActions, NeedDice, Round, System

@dataclass(frozen=True)
class HighRoll:
    score: Pair = Pair(0, 0)
    actions: Pair | None = None
    verdict: str | None = None

    @property
    def need(self):
        return None if self.verdict else NeedDice(4, "round") if self.actions else NeedActions(None)

    def uses_left(self, side):
        return {"shove": None}

    def board(self):
        return {}

    def act(self, actions):
        return replace(self, actions=actions), ()

    def roll(self, dice):
        winner = higher(dice)
        score = self.score.put(winner, 1) if winner else self.score
        return HighRoll(score, None, winner), (Round(None, self.actions, dice, winner, score),)

SYSTEM = System("highroll", "High Roll", ("shove",), "shove", 20, lambda options: HighRoll())
"""


async def test_a_third_system_is_one_new_module(tmp_path, monkeypatch):
    engine = shutil.copytree(Path(ringside_engine.__file__).parent, tmp_path / "ringside_engine")
    (engine / "rules" / "highroll.py").write_text(HIGH_ROLL)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    async with ringside_process(tmp_path / "data", "run") as process:
        process.stdin.write(b"!bout ann bo high roll table\nann> shove\nbo> shove\n!rolls 4 1\n")
        said = await asyncio.wait_for(process.stdout.readuntil(b"ann wins"), 30)
    assert b"whisper me shove" in said
