"""Where a rating chart's marks go."""

from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT, LEFT, MARGIN = 640, 220, 48, 14
STEP = 50


@dataclass(frozen=True)
class Chart:
    points: list[tuple[float, float]]
    levels: list[tuple[int, float]]
    """Gridlines, as a rating and its height."""


def chart_of(ratings: Sequence[int]) -> Chart:
    low, high = min(ratings) // STEP * STEP, (max(ratings) // STEP + 1) * STEP
    across = (WIDTH - LEFT - MARGIN) / max(1, len(ratings) - 1)

    def height(rating: int) -> float:
        return round(MARGIN + (HEIGHT - 2 * MARGIN) * (high - rating) / (high - low), 1)

    return Chart(
        [(round(LEFT + n * across, 1), height(rating)) for n, rating in enumerate(ratings)],
        [(level, height(level)) for level in (low, (low + high) // 2, high)],
    )
