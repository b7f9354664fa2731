"""Who must do what, how, and by when."""

from collections.abc import Collection, Iterable

from ringside_bot.narration import fighting_lines, pick_lines, prompt_lines, referee_lines
from ringside_bot.narration.billing import Billing
from ringside_bot.narration.phrase import Wording, duration, joined, listed, offered
from ringside_bot.narration.systems import narrator_of
from ringside_engine.bout import Bout
from ringside_engine.corners import Side
from ringside_engine.moves import AwaitActions, AwaitDice
from ringside_engine.play import MISSES_TO_FORFEIT
from ringside_engine.system import Cue, NeedActions, legal_actions
from ringside_engine.words import Rules


def prompt_for(
    bout: Bout, billing: Billing, seconds: float | None, whisper: str | None
) -> Wording | None:
    """None for a hold that asks nothing of anyone."""
    time = duration(seconds or 0)
    match awaited := bout.awaited:
        case AwaitActions(sides, secret):
            guests = [side for side in sides if side in billing.guests]
            chatters = [side for side in sides if side not in guests]
            whisper = whisper if secret else None
            return joined(
                [
                    _ask_for_actions(bout, chatters, billing, time, whisper) if chatters else None,
                    _ask_for_guests(bout, guests, billing, whisper) if guests else None,
                ]
            )
        case AwaitDice():
            return _ask_for_dice(bout, awaited, billing, time)
        case Cue("injury" | "finish", Side() as teller):
            return _ask_for_words(bout, awaited, teller, billing, time)
        case Cue("call"):
            return prompt_lines.await_call(round=bout.round_number)
        case Cue("walkout"):
            return pick_lines.walk_out(time=time)
    return referee_lines.paused(bout=billing.bout) if bout.paused else None


def warning_for(bout: Bout, billing: Billing, seconds: float) -> Wording | None:
    time = duration(seconds)
    match bout.awaited:
        case AwaitActions(sides):
            late = [side for side in sides if side not in billing.guests]
            last_chance = [s for s in late if bout.misses.of(s) + 1 >= MISSES_TO_FORFEIT]
            others = [side for side in late if side not in last_chance]
            action = bout.rules.name_of(bout.rules.system.default_action)
            return joined(
                phrase(who=billing.calling(group), time=time, action=action)
                for phrase, group in (
                    (prompt_lines.hurry_or_forfeit, last_chance),
                    (prompt_lines.hurry, others),
                )
                if group
            )
        case AwaitDice(sides):
            return prompt_lines.hurry_to_roll(who=billing.calling(sides), time=time)
        case Cue(kind, Side() as teller) if teller not in billing.guests:
            return prompt_lines.hurry_to_tell(who=billing.calling([teller]), time=time, kind=kind)
    return None


def why_not_now(bout: Bout, billing: Billing) -> Wording:
    """For someone who is out of turn."""
    match bout.awaited:
        case AwaitActions(sides):
            return fighting_lines.waiting_for_fighter(who=billing.naming(sides))
        case AwaitDice():
            return fighting_lines.waiting_for_dice()
        case Cue("call"):
            return fighting_lines.waiting_for_call()
        case Cue("walkout" | "bell"):
            return pick_lines.still_walking_out()
        case Cue():
            return fighting_lines.waiting_for_story()
    return fighting_lines.is_paused() if bout.paused else fighting_lines.no_bout()


def needs_a_lesson(bout: Bout, billing: Billing, sides: Iterable[Side]) -> bool:
    """Whether any of them is being asked for the first move of their first bout."""
    return any(
        side in billing.debuts and not any(played.actions.of(side) for played in bout.rounds)
        for side in sides
    )


def typed_names(rules: Rules, actions: Iterable[str]) -> str:
    """As in "heavy, light or rally"."""
    return listed((_typed(rules, action) for action in actions), "or")


def choices_for(bout: Bout, sides: Collection[Side]) -> str:
    return typed_names(bout.rules, open_to(bout, sides))


def commands_for(bout: Bout, sides: Collection[Side], *, explained: bool = True) -> Wording:
    rules = bout.rules
    *others, last = (
        joined([offered([_typed(rules, action)]), _gloss(rules, action) if explained else None])
        for action in open_to(bout, sides)
    )
    return joined([joined(others, ", "), last], " or ")


def example_in(rules: Rules) -> Wording:
    return offered([_typed(rules, rules.system.default_action)])


def die_in(awaited: AwaitDice) -> Wording:
    if awaited.lowest == 1:
        return prompt_lines.usual_die(faces=awaited.faces)
    return prompt_lines.other_die(lowest=awaited.lowest, highest=awaited.lowest + awaited.faces - 1)


def open_to(bout: Bout, sides: Collection[Side]) -> list[str]:
    legal = {action for side in sides for action in legal_actions(bout.position, side)}
    return [action for action in bout.rules.system.actions if action in legal]


def purpose_of(bout: Bout, awaited: AwaitDice, billing: Billing) -> Wording:
    if awaited.attacker:
        return prompt_lines.for_attack(attacker=billing.names.of(awaited.attacker))
    if awaited.purpose == "opening":
        return prompt_lines.for_opening()
    return prompt_lines.for_round(round=bout.round_number)


def _typed(rules: Rules, action: str) -> str:
    return rules.name_of(action).lower()


def _gloss(rules: Rules, action: str) -> Wording | None:
    return narrator_of(rules).gloss(rules, action)


def _ask_for_actions(
    bout: Bout, sides: list[Side], billing: Billing, time: str, whisper: str | None
) -> Wording:
    if whisper:
        return _ask_for_whispers(bout, sides, billing, time, whisper)
    need = bout.position.need
    assert isinstance(need, NeedActions)
    if not need.first:
        phrase = prompt_lines.declare_openly
    elif need.alone:
        phrase = prompt_lines.declare_alone
    else:
        phrase = prompt_lines.declare_second if any(bout.declared) else prompt_lines.declare_first
    moves = commands_for(bout, sides, explained=needs_a_lesson(bout, billing, sides))
    return phrase(who=billing.calling(sides), round=bout.round_number, moves=moves, time=time)


def _ask_for_whispers(
    bout: Bout, sides: list[Side], billing: Billing, time: str, whisper: str
) -> Wording:
    rules = bout.rules
    if needs_a_lesson(bout, billing, sides):
        phrase = prompt_lines.secret_lesson
    elif any(map(bout.misses.of, sides)):
        phrase = prompt_lines.secret_after_a_miss
    elif not bout.rounds:
        phrase = prompt_lines.secret_first_round
    else:
        phrase = prompt_lines.secret_next_round
    glossed = (joined([_typed(rules, a), _gloss(rules, a)]) for a in open_to(bout, sides))
    return phrase(
        who=billing.calling(sides),
        round=bout.round_number,
        whisper=whisper,
        moves=joined(glossed, ", "),
        example=example_in(rules),
        time=time,
    )


def _ask_for_guests(
    bout: Bout, guests: list[Side], billing: Billing, whisper: str | None
) -> Wording:
    ask = prompt_lines.declare_secretly_for_guests if whisper else prompt_lines.declare_for_guests
    moves = "/".join(_typed(bout.rules, action) for action in open_to(bout, guests))
    return ask(who=billing.naming(guests), whisper=whisper or "", moves=moves)


def _ask_for_dice(bout: Bout, awaited: AwaitDice, billing: Billing, time: str) -> Wording:
    purpose = purpose_of(bout, awaited, billing)
    ask = prompt_lines.enter_rolls if bout.rules.dice == "table" else prompt_lines.roll_yourselves
    who, die = billing.calling(awaited.sides), die_in(awaited)
    return ask(**billing.names._asdict(), who=who, die=die, purpose=purpose, time=time)


def _ask_for_words(bout: Bout, cue: Cue, teller: Side, billing: Billing, time: str) -> Wording:
    who, is_new = billing.calling([teller]), teller in billing.debuts
    if teller in billing.guests:
        return prompt_lines.tell_for_guest(who=who, kind=cue.kind, time=time)
    if cue.kind == "finish":
        ask = prompt_lines.finish_lesson if is_new else prompt_lines.tell_finish
        return ask(who=who, time=time)
    if not is_new:
        return prompt_lines.tell_injury(who=who, time=time)
    meaning = narrator_of(bout.rules).meaning_of(cue.tier)
    guide = (
        prompt_lines.tier_lesson(tier=str(cue.tier).title(), meaning=meaning) if meaning else None
    )
    return joined([prompt_lines.injury_lesson(who=who, time=time), guide])
