"""How long a night's bouts are taking."""

from datetime import datetime, timedelta

from ringside_bot.store.nights import bracket_of
from ringside_bot.store.tables import Night

FIRST_GUESS = timedelta(minutes=4)


def time_per_bout(night: Night) -> timedelta:
    """With the gaps between them."""
    fought = sum(pairing.state == "fought" for pairing in bracket_of(night).pairings)
    if not (fought and night.started_at and night.last_result_at):
        return FIRST_GUESS
    return (night.last_result_at - night.started_at) / fought


def expected_end(night: Night) -> datetime | None:
    if night.ended_at or not night.started_at:
        return None
    left = bracket_of(night).bouts_left
    return (
        (night.last_result_at or night.started_at) + left * time_per_bout(night) if left else None
    )
