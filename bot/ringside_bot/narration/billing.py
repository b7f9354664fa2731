"""How a bout is introduced: its fighters, its score and its rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ringside_bot.narration import calls, replies
from ringside_bot.narration.phrase import Wording, listed
from ringside_engine.corners import Pair, Side
from ringside_engine.rules import fightnight, roughhousing
from ringside_engine.words import Rules


@dataclass(frozen=True)
class Billing:
    bout: int
    names: Pair[str]
    mentions: Pair[str]
    """How to get each fighter's attention."""
    guests: frozenset[Side]

    def calling(self, sides: Iterable[Side]) -> str:
        return listed(self.mentions.of(side) for side in sides)

    def naming(self, sides: Iterable[Side]) -> str:
        return listed(self.names.of(side) for side in sides)

    def score(self, scoring: str | None, score: Sequence[int]) -> Wording:
        phrase = calls.SCORES.get(scoring or "", calls.SCORES["wins"])
        return phrase(**self.names._asdict(), red_score=score[0], blue_score=score[1])


def title_of(rules: Rules) -> str:
    _, *options = str(rules).split()
    return ", ".join((rules.system.title, *(replies.TAGS.get(word, word) for word in options)))


def explanation_of(rules: Rules) -> Wording:
    position = rules.start()
    if isinstance(position, fightnight.FightNight):
        return replies.fight_night(rounds=position.length, faces=position.faces)
    if isinstance(position, roughhousing.Roughhousing):
        stamina, in_turn = "stamina" in rules.options, rules.options & {"noref", "noref-first"}
        return replies.roughhousing(
            declaring=replies.in_turn() if in_turn else replies.secretly(),
            faces=10 if stamina else 6,
            goal=replies.stamina() if stamina else replies.three_wins(),
        )
    return replies.PLAIN_RULES(title=rules.system.title, actions=listed(rules.system.actions, "or"))
