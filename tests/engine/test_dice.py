import hashlib
import hmac
from collections import Counter

import pytest

from ringside_engine.corners import Side
from ringside_engine.dice import die_from, measure_luck

CHI_SQUARE_AT_ONE_IN_A_THOUSAND = {6: 20.5, 10: 27.9, 20: 43.8}


@pytest.mark.parametrize("faces", [6, 10, 20])
def test_every_face_is_as_likely(faces):
    # With this many rolls, plain `byte % faces` fails for the d10 and the d20.
    rolls = 100_000
    counts = Counter(die_from("seed", throw, Side.RED, faces) for throw in range(rolls))
    assert sorted(counts) == list(range(1, faces + 1))
    chi_square = sum((n - rolls / faces) ** 2 / (rolls / faces) for n in counts.values())
    assert chi_square < CHI_SQUARE_AT_ONE_IN_A_THOUSAND[faces]


def test_dice_follow_the_recipe_in_the_manual():
    for throw in range(200):
        digest = hmac.new(b"abc", f"{throw}:blue:0".encode(), hashlib.sha256).digest()
        first_fair_byte = next(byte for byte in digest if byte < 240)
        assert die_from("abc", throw, Side.BLUE, 20) == first_fair_byte % 20 + 1


def test_luck_weighs_each_die_by_its_own_odds():
    assert measure_luck([]) is None
    assert measure_luck([(1, 6), (6, 6), (10, 20), (11, 20)]).percentile == 0.5
    hot = measure_luck([(5, 6)] * 4)
    assert (hot.average, hot.expected) == (5, 3.5)
    assert hot.percentile == pytest.approx(0.9605, abs=1e-4)
