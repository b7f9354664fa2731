"""What holds for every bout, under every rule set."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from ringside_engine import moves
from ringside_engine.bout import Bout
from ringside_engine.corners import Pair, Side
from ringside_engine.play import play
from ringside_engine.refusals import Illegal
from ringside_engine.scorecard import Card, Result, score
from ringside_engine.words import parse_rules
from tests.support.play import RULE_WORDS, next_move, played_out

any_rules = st.sampled_from(RULE_WORDS)
# Seeded generators: drawing each die from Hypothesis would shrink to ties without end.
chance = st.randoms(use_true_random=True)


@given(any_rules, chance)
def test_every_bout_ends_as_its_card_says(words, rng):
    bout = played_out(words, rng)
    assert bout.ending.reason == "decision"
    assert bout.ending.winner in (*Side, *(["draw"] if "draws" in words else []))
    assert score(Card.of(bout)).to_json() == Result(bout.position, bout.rounds).to_json()


@given(any_rules.filter(lambda words: "roughhousing" in words), chance)
def test_no_use_or_advantage_is_overspent(words, rng):
    rounds = played_out(words, rng).rounds
    for side in Side:
        used = Counter(r.actions.of(side) for r in rounds)
        assert used["signature"] <= 1
        assert used["heavy"] <= 2
        assert used["rally"] <= 1
        won_big = any(r.totals.of(side) - r.totals.of(side.other) >= 3 for r in rounds)
        earned = [r.advantage.of(side) for r in rounds]
        assert sum(earned) == 2 * (used["rally"] + won_big)
        assert [r.bonus.of(side) for r in rounds] == [0, *earned[:-1]]


def mirrored(value):
    if isinstance(value, dict):
        return {key: mirrored(item) for key, item in value.items()}
    if isinstance(value, list):
        is_pair = value and isinstance(value[0], int)
        return value[::-1] if is_pair else [mirrored(item) for item in value]
    return value.other if isinstance(value, Side) else value


@given(any_rules, chance)
def test_swapping_corners_mirrors_the_result(words, rng):
    card = Card.of(played_out(words, rng))
    swapped = Card(card.rules, Pair(*card.actions[::-1]), tuple(Pair(b, r) for r, b in card.dice))
    assert score(swapped).to_json() == mirrored(score(card).to_json())


@given(any_rules, st.sampled_from(["", "table", "called", "table called"]), chance)
def test_the_card_stays_true_through_any_interference(words, ring_words, rng):
    bout = Bout.start(parse_rules(f"{words} {ring_words}"))
    for _ in range(80):
        side = rng.choice(list(Side))
        interference = [
            moves.Undo(),
            moves.Miss((side,)),
            moves.RollOne(side, 1),
            moves.Amend(side, rng.choice(bout.rules.system.actions)),
            moves.Pause(rng.random() < 0.2),
            moves.CallRounds(rng.random() < 0.5),
            moves.Stop(moves.Reason.VOID),
            moves.Stop(moves.Reason.DQ, side),
        ]
        try:
            move = rng.choice(interference) if rng.random() < 0.3 else next_move(bout, rng)
            bout, _ = play(bout, move)
        except Illegal:
            continue
        assert bout.ending or bout.paused or bout.awaited
        assert score(Card.of(bout)).to_json() == Result(bout.position, bout.rounds).to_json()
