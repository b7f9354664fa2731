"""What is said of a royale as its night closes."""

from collections.abc import Iterator

from ringside_bot.narration import royale_lines
from ringside_bot.narration.phrase import Wording, counted
from ringside_bot.store import Session, royales
from ringside_bot.store.leaderboards import ROYALE_PICK_POINTS
from ringside_bot.store.tables import Night, RoyaleNight


def royale_recap(db: Session, night: Night, royale: RoyaleNight, time: str) -> Iterator[Wording]:
    yield royale_lines.recap(size=royale.size, waves=counted(royale.waves, "wave"), time=time)
    if night.champion and (picks := royales.picks(db, night.id)):
        right = picks.get(night.champion.id, 0)
        yield royale_lines.picked(right=right, picks=sum(picks.values()), points=ROYALE_PICK_POINTS)
