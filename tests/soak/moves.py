"""Which rules there are, and what to say next under any of them."""

from itertools import product

from ringside_engine.corners import Side
from ringside_engine.rules import SYSTEMS
from ringside_engine.words import RING_OPTIONS, Rules, parse_rules
from tests.soak.room import Say

RULE_SETS = [
    str(Rules(system, frozenset(filter(None, words))))
    for system in SYSTEMS
    for words in product(*((None, *group) for group in system.options + RING_OPTIONS))
]


def position(state):
    """All that a move can change, and nothing that a new prompt or deadline does."""
    bout = state["bout"]
    return bout["board"], [(bout["waiting"] or {}).get(key) for key in ("for", "sides", "cue")]


def next_line(room, rng, bout=None):
    """For that bout by its number, or else for the featured one."""
    which = f" bout {bout['id']}" if bout else ""
    bout = bout or room.state["bout"]
    waiting, board = bout["waiting"], bout["board"]
    if waiting["for"] == "roleplay":
        return room.ruling(f"!call{which}")
    if waiting["for"] == "rolls" and board["dice"] == "table":
        red, blue = (waiting.get("lowest", 1) + rng.randrange(waiting["faces"]) for _ in Side)
        return room.ruling(f"!rolls{which} {red} {blue}")
    side = rng.choice(waiting["sides"])
    nick = bout[side]["name"]
    if waiting["for"] == "rolls":
        return Say(nick, "!roll")
    uses = board["uses"][list(Side).index(side)]
    action = rng.choice([action for action, left in uses.items() if left != 0])
    if waiting["secret"]:
        return Say(nick, action, privately=True)
    is_told = action in parse_rules(bout["rules"]).system.told_actions
    return Say(nick, f"!{action} with a flourish" if is_told else f"!{action}")


def progress_of_royale(state):
    return [state["night"]["royale"][key] for key in ("status", "wave", "declared")]


def next_move_in_wave(royale, rng):
    """Any move, spent or not, as a command or a bare word."""
    awaited = [fighter["name"] for fighter in royale["fighters"] if not fighter["declared"]]
    return Say(rng.choice(awaited), rng.choice(("!", "")) + rng.choice(royale["moves"])["name"])
