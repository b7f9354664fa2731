"""The tale of the tape."""

from typing import Any

from sqlalchemy.orm import Session

from ringside_bot.store import bouts, ledger
from ringside_bot.store.tables import Career, Fighter
from ringside_engine.corners import Pair


def tape_of(db: Session, fighters: Pair[Fighter]) -> dict[str, Any]:
    careers, met = [db.get(Career, f.id) for f in fighters], bouts.meetings(db, *fighters)
    reign = ledger.title_holder(db, fighters.red.channel_id)
    return {
        "records": [[c.wins, c.losses, c.draws] if c else [0, 0, 0] for c in careers],
        "ratings": [ledger.rating_of(career) for career in careers],
        "head_to_head": [sum(b.winner == b.side_of(f) for b in met) for f in fighters],
        "belt": [bool(reign and reign.fighter is fighter) for fighter in fighters],
    }
