"""What a bout's fighters must do next, in the game's terms: a tell, an emote or a `/random`."""

from dataclasses import replace
from typing import NamedTuple

from ringside_bot.narration import game_lines, prompt_lines
from ringside_bot.narration.billing import Billing
from ringside_bot.narration.phrase import Wording, duration, joined
from ringside_bot.narration.prompts import open_to, purpose_of
from ringside_bot.narration.systems import narrator_of
from ringside_engine.bout import Bout
from ringside_engine.corners import Pair, Side
from ringside_engine.moves import AwaitActions, AwaitDice, Declare, MoveOn
from ringside_engine.play import play
from ringside_engine.system import Cue, NeedActions

BARE_RANDOM = range(1000)


class GamePrompt(NamedTuple):
    own: Wording | None = None
    """What is true of this bout alone."""
    how: Wording | None = None
    """It names nobody, so rings that are asked the same can be told once."""


def game_prompt(bout: Bout, billing: Billing, seconds: float | None) -> GamePrompt:
    clock = game_lines.time_allowed(time=duration(seconds)) if seconds else None
    match awaited := bout.awaited:
        case AwaitActions(secret=True):
            return GamePrompt(
                game_lines.round_begins(round=bout.round_number),
                joined([_ask_for_tells(bout), _then_roll(bout, awaited), clock]),
            )
        case AwaitActions():
            asked = _ask_in_turn(bout, awaited, billing)
            return GamePrompt(joined([asked, _then_roll(bout, awaited), clock]))
        case AwaitDice():
            return _ask_for_dice(bout, awaited, billing)
        case Cue("injury", Side() as teller, tier):
            meaning = narrator_of(bout.rules).meaning_of(tier)
            guide = meaning and prompt_lines.tier_lesson(tier=str(tier).title(), meaning=meaning)
            asked = game_lines.injury(who=billing.names.of(teller))
            return GamePrompt(joined([asked, guide, _after_the_hold(bout, billing)]))
        case Cue("finish", Side() as teller):
            return GamePrompt(game_lines.finish(who=billing.names.of(teller)))
        case Cue("call"):
            return GamePrompt(game_lines.await_call(round=bout.round_number))
        case Cue("walkout"):
            return GamePrompt(game_lines.walk_out())
    return GamePrompt(game_lines.paused() if bout.paused else None)


def _after_the_hold(bout: Bout, billing: Billing) -> Wording | None:
    """A pasted roll or tell ends the hold, so the fighters needn't wait for another copy."""
    after, _ = play(bout, MoveOn())
    is_won = isinstance(after.awaited, Cue) and after.awaited.kind == "finish"
    plays_on = bout.rules.dice == "table" and isinstance(after.awaited, AwaitActions | AwaitDice)
    if not (is_won or plays_on):
        return None
    return game_lines.after_that(prompt=joined(game_prompt(after, billing, None)))


def _ask_for_tells(bout: Bout) -> Wording:
    """In full the first time. After that it is short, so that more rings share a yell."""
    return game_lines.tell() if bout.rounds else game_lines.first_tell(moves=_moves(bout, *Side))


def _ask_in_turn(bout: Bout, awaited: AwaitActions, billing: Billing) -> Wording:
    need, who = bout.position.need, billing.naming(awaited.sides)
    assert isinstance(need, NeedActions)
    if len(bout.rules.actions) == 1:
        move = bout.rules.name_of(bout.rules.actions[0]).lower()
        return game_lines.only_move(who=who, move=move)
    if not need.alone and not any(bout.declared):
        other = billing.names.of(awaited.sides[0].other)
        return game_lines.declare_first(who=who, other=other, moves=_moves(bout, *Side))
    phrase = game_lines.declare_alone if need.alone else game_lines.declare_second
    return phrase(who=who, moves=_moves(bout, *awaited.sides))


def _moves(bout: Bout, *sides: Side) -> Wording:
    """Those that are left. The first round also says what each adds."""
    rules, narrator = bout.rules, narrator_of(bout.rules)
    *others, last = (
        joined([rules.name_of(move).lower(), None if bout.rounds else narrator.gloss(rules, move)])
        for move in open_to(bout, sides)
    )
    return joined([joined(others, ", "), last], " or ")


def _then_roll(bout: Bout, awaited: AwaitActions) -> Wording | None:
    """Ask ahead for a roll that is sure to come, so that one paste can settle the round."""
    if awaited.secret:  # What is said must not turn on a move that is locked in.
        bout = replace(bout, declared=Pair(None, None))
    dice = _roll_to_come(bout) if bout.rules.dice == "table" else None
    if not dice:
        return None
    if not awaited.secret:
        return game_lines.then_both_roll(dice=_dice(dice))
    return (game_lines.then_roll if bout.rounds else game_lines.first_roll)(dice=_dice(dice))


def _roll_to_come(bout: Bout) -> AwaitDice | None:
    """This round's roll after the declarations, if it is the same whatever they are."""
    awaited = bout.awaited
    if not isinstance(awaited, AwaitActions):
        return awaited if isinstance(awaited, AwaitDice) else None
    side = awaited.sides[0]
    after = [play(bout, Declare(side, move))[0] for move in open_to(bout, [side])]
    rolls = [_roll_to_come(one) if one.rounds == bout.rounds else None for one in after]
    return rolls[0] if len({roll and roll.numbers for roll in rolls}) == 1 else None


def _ask_for_dice(bout: Bout, awaited: AwaitDice, billing: Billing) -> GamePrompt:
    purpose = game_lines.dice_for(purpose=purpose_of(bout, awaited, billing))
    if bout.rules.dice != "table":
        return GamePrompt(purpose, game_lines.rolled_for_them())
    if awaited.sides[1:]:
        return GamePrompt(purpose, game_lines.both_roll(dice=_dice(awaited)))
    asked = game_lines.one_rolls(who=billing.naming(awaited.sides), dice=_dice(awaited))
    return GamePrompt(joined([purpose, asked]))


def _dice(awaited: AwaitDice) -> Wording:
    if awaited.numbers == BARE_RANDOM:
        return game_lines.bare_random()
    if awaited.lowest == 1 and awaited.faces in BARE_RANDOM:
        return game_lines.random(faces=awaited.faces)
    return game_lines.other_dice(lowest=awaited.lowest, highest=awaited.numbers[-1])
