"""What happened, in the announcer's words."""

from collections.abc import Iterator

from ringside_bot.narration import calls
from ringside_bot.narration.billing import Billing
from ringside_bot.narration.phrase import Wording, joined
from ringside_engine import moves
from ringside_engine.bout import Bout
from ringside_engine.corners import Side, each_side, higher
from ringside_engine.rules.fightnight import Brawl, Point, Strike
from ringside_engine.rules.roughhousing import MODIFIERS, Exchange
from ringside_engine.system import Event, Opening, RollAgain, Round


def describe(event: Event, bout: Bout, billing: Billing) -> Wording | None:
    """`bout` is as it stood just after the move that caused the event."""
    names = billing.names
    match event:
        case moves.Declared(side, action):
            return calls.declared(name=names.of(side), action=action.title())
        case moves.Defaulted(sides, action):
            return calls.defaulted(who=billing.naming(sides), action=action.title())
        case moves.DieCast(side, die):
            return calls.die_cast(name=names.of(side), die=die)
        case moves.Undone(number):
            undone = calls.undone(round=number) if number else calls.opening_undone()
            return joined([undone, score_of(bout, billing)])
        case moves.Reopened():
            return joined([calls.reopened(bout=billing.bout), score_of(bout, billing)])
        case RollAgain(die):
            return calls.roll_again(die=die)
        case Opening(dice, holder):
            return calls.initiative(
                **names._asdict(), red_die=dice.red, blue_die=dice.blue, holder=names.of(holder)
            )
        case Exchange():
            return joined(_exchange(event, bout, billing))
        case Point(dice, winner, score):
            point = calls.point(
                **names._asdict(),
                round=sum(score),
                red_die=dice.red,
                blue_die=dice.blue,
                winner=names.of(winner),
            )
            return joined([point, billing.score("points", score)])
        case Strike():
            return _strike(event, billing)
        case Brawl(strikes=strikes):
            return None if strikes else calls.standoff()
        case Round(winner=taker):
            outcome = calls.takes_round(winner=names.of(taker)) if taker else calls.tied_round()
            return joined([outcome, score_of(bout, billing)])
    return None


def score_of(bout: Bout, billing: Billing) -> Wording:
    return billing.score(bout.position.board().get("scoring"), bout.position.score)


def ending_of(reason: str, winner: str | None, billing: Billing) -> Wording:
    if winner == "draw":
        return calls.draw(bout=billing.bout)
    if winner is None:
        return calls.ENDINGS[reason](bout=billing.bout)
    side, names = Side(winner), billing.names
    return calls.ENDINGS[reason](
        bout=billing.bout, winner=names.of(side), loser=names.of(side.other)
    )


def _exchange(exchange: Exchange, bout: Bout, billing: Billing) -> Iterator[Wording]:
    def sum_of(side: Side) -> Wording:
        action, bonus = exchange.actions.of(side), exchange.bonus.of(side)
        return (calls.sum_with_advantage if bonus else calls.sum_of)(
            name=billing.names.of(side),
            die=exchange.dice.of(side),
            action=action.title(),
            modifier=MODIFIERS[action],
            bonus=bonus,
            total=exchange.totals.of(side),
        )

    def left_to(side: Side) -> Wording:
        uses = [
            action.title() if left == 1 else f"{action.title()} ×{left}"
            for action, left in bout.position.uses_left(side).items()
            if left
        ]
        advantage = exchange.advantage.of(side)
        left = calls.corner_left(
            name=billing.names.of(side), uses=", ".join(uses) or calls.only_light()
        )
        return joined([left, calls.carrying(advantage=advantage) if advantage else None])

    yield calls.sums(**each_side(sum_of)._asdict())
    yield _blow(exchange, billing)
    yield score_of(bout, billing)
    if not bout.position.verdict:
        yield calls.left(**each_side(left_to)._asdict())


def _blow(exchange: Exchange, billing: Billing) -> Wording:
    names, winner, damage = billing.names, exchange.winner, exchange.damage
    tied = higher(exchange.totals) is None
    if damage is None or not any(damage):  # Round wins, or Stamina's sudden death.
        if winner is None:
            return calls.shared_round() if damage is None else calls.tied_round()
        return (calls.tie_to_holder if tied else calls.takes_round)(winner=names.of(winner))
    if winner is None:
        return calls.chip_both(**names._asdict(), red_damage=damage.red, blue_damage=damage.blue)
    return (calls.chip_by_holder if tied else calls.damage)(
        winner=names.of(winner), loser=names.of(winner.other), damage=damage.of(winner.other)
    )


def _strike(strike: Strike, billing: Billing) -> Wording:
    attack, defence = strike.dice.of(strike.by), strike.dice.of(strike.by.other)
    return (calls.miss if strike.result == "miss" else calls.hit)(
        attacker=billing.names.of(strike.by),
        target=billing.names.of(strike.by.other),
        attack=attack,
        defence=defence,
        margin=attack - defence,
        tier=strike.result.title(),
    )
