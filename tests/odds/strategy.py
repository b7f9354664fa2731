"""`python -m tests.odds.strategy` prints the tables in docs/strategy.md."""

from functools import cache

from ringside_engine.corners import Pair, Side
from ringside_engine.odds.book import chance_at, game_at
from ringside_engine.odds.house import Level, house_mix
from ringside_engine.odds.solver import DECIDED, expectation, until_settled
from ringside_engine.rules.roughhousing import SYSTEM, Roughhousing
from ringside_engine.system import legal_actions
from ringside_engine.words import parse_rules

START = parse_rules("roughhousing").start()
SCORES = ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 1), (1, 2), (2, 2))
OPPONENTS = {
    "Always Light": lambda position: {"light": 1},
    "The house on `easy`": lambda position: house_mix(Level.EASY, position, Side.BLUE),
    "Any legal move at random, as on `medium`": lambda position: house_mix(
        Level.MEDIUM, position, Side.BLUE
    ),
    "The house on `hard`": lambda position: house_mix(Level.HARD, position, Side.BLUE),
}


def best_reply_to(opponent):
    """Red's exact chance, knowing how blue chooses and making the most of it."""

    @cache
    def chance(position):
        if position.verdict:
            return DECIDED[position.verdict]
        mix = opponent(position)

        def step(guess):
            def reached(then):
                repeats = position.sudden_death and then.corners == position.corners
                return guess if repeats and not then.verdict else chance(then)

            return max(
                sum(
                    share * expectation(position, Pair(mine, theirs), reached)
                    for theirs, share in mix.items()
                    if share
                )
                for mine in legal_actions(position, Side.RED)
            )

        return until_settled(step) if position.sudden_death else step(0.5)

    return chance(START)


def table(header, rows):
    lines = (f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
    return "\n".join(lines)


def advice(label, position):
    game = game_at(position)
    worth, mix = game.worth(Side.RED), game.mix(Side.RED)
    best = ", ".join(f"{m.title()} {share:.0%}" for m, share in mix.items() if share >= 0.005)
    costs = (f"{100 * (max(worth.values()) - worth[move]):.1f}" for move in SYSTEM.actions)
    return label, f"{chance_at(position):.1%}", best, *costs


def moves_table():
    rows = [advice(f"{r}–{b}", Roughhousing(frozenset(), Pair(r, b))) for r, b in SCORES]
    rows.append(advice("Stamina, 10–10", parse_rules("stamina").start()))
    return table(("Score", "Your chance", "Perfect play", *map(str.title, SYSTEM.actions)), rows)


def seats_table():
    def after_winning_the_roll(words):
        return chance_at(parse_rules(words).start().roll(Pair(6, 1))[0])

    seats = (
        "noref",
        "noref-first",
        "stamina noref",
        "stamina noref-first",
        "fightnight",
        "fightnight 7",
    )
    rows = [(f"`{words}`", f"{after_winning_the_roll(words):.1%}") for words in seats]
    return table(("Rules", "Chance after winning the first roll"), rows)


def replies_table():
    rows = [(name, f"{best_reply_to(opponent):.2%}") for name, opponent in OPPONENTS.items()]
    return table(("Opponent", "The best reply wins"), rows)


if __name__ == "__main__":
    print(moves_table(), seats_table(), replies_table(), sep="\n\n")
