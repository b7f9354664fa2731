"""What a scoreboard may show of a bout. It is an allow-list: no secret choice affects it."""

from typing import Any

from ringside_engine.bout import Bout, Throw
from ringside_engine.corners import Side
from ringside_engine.moves import AwaitActions, AwaitDice
from ringside_engine.odds.book import chance_at
from ringside_engine.system import Cue, Position, Step


def board_of(bout: Bout) -> dict[str, Any]:
    position = bout.position
    standing = [(n, throw) for n, throw in enumerate(bout.throws) if not throw.discarded]
    last_roll = None
    if standing:
        number, throw = standing[-1]
        last_roll = {"number": number, "faces": throw.faces, "dice": list(throw.dice)}
    return _facts(position) | {
        "title": bout.rules.system.title,
        "dice": bout.rules.dice,
        "paused": bout.paused,
        "called": bout.called,
        "picks_open": bout.before_the_dice,
        "round": bout.round_number,
        "locked_in": [action is not None for action in bout.declared],
        "declared": list(bout.openly_declared),
        "last_roll": last_roll,
        "last_round": bout.rounds[-1].particulars() if bout.rounds else None,
        "waiting": _waiting(bout),
        "start": _facts(bout.marks[0].position),
        "scenes": [_scene(n, throw, throw.outcome) for n, throw in standing if throw.outcome],
        "discarded": len(bout.throws) - len(standing),
    }


def _facts(position: Position) -> dict[str, Any]:
    uses = [dict(position.uses_left(side)) for side in Side]
    chance = chance_at(position)
    odds = chance and round(chance, 4)
    return position.board() | {"score": list(position.score), "uses": uses, "odds": odds}


def _scene(number: int, throw: Throw, outcome: Step) -> dict[str, Any]:
    position, events = outcome
    event = {"kind": type(events[0]).__name__.lower(), **events[0].particulars()} if events else {}
    where = {"number": number, "round": throw.round, "faces": throw.faces, "dice": list(throw.dice)}
    return event | where | {"after": _facts(position)}


def _waiting(bout: Bout) -> dict[str, Any] | None:
    match bout.awaited:
        case AwaitActions(sides, secret):
            return {"for": "declaration", "sides": list(sides), "secret": secret}
        case AwaitDice(sides, faces, purpose, attacker):
            about = {"faces": faces, "purpose": purpose, "attacker": attacker}
            return {"for": "rolls", "sides": list(sides)} | about
        case Cue(kind, teller, tier):
            return {
                "for": "roleplay",
                "sides": [teller] if teller else [],
                "cue": kind,
                "tier": tier,
            }
    return None
