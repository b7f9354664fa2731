"""Playing one bout's lines from a paste, in the order that the game showed them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeAlias

from ringside_bot.commands.parsing.ffxiv import BARE_RANDOM, Roll
from ringside_bot.commands.parsing.tells import Named
from ringside_bot.commands.pasting.claims import Claim
from ringside_bot.commands.pasting.overlap import Age
from ringside_bot.league.bout import roleplay_text
from ringside_bot.league.bout.game_calls import ask_in_the_game, tell_the_game
from ringside_bot.league.bout.playing import make_move
from ringside_bot.league.people.mentions import billing_of
from ringside_bot.narration import dice_lines, game_lines, paste_lines
from ringside_bot.narration.mistakes import explain_illegal
from ringside_bot.narration.phrase import Wording
from ringside_bot.narration.prompts import why_not_now
from ringside_bot.store.tables import Booking
from ringside_bot.turn.turn import Turn
from ringside_engine import moves
from ringside_engine.bout import Bout
from ringside_engine.corners import Side
from ringside_engine.play import play
from ringside_engine.refusals import WrongDie
from ringside_engine.system import Cue, legal_actions

Step: TypeAlias = Callable[[Bout], moves.Move | None]

LOGGED_AS = "pasted"


class Unwanted(Exception):
    """The bout has no use for a line. Nothing was changed."""

    def __init__(self, why: Wording | None) -> None:
        self.why = why


class Player:
    def __init__(self, turn: Turn, booking: Booking) -> None:
        self.took: list[Wording] = []
        self.missed: dict[Side, Wording] = {}
        """Why each fighter's last tell gave no move. That matters only if none follows."""
        self._turn, self._booking = turn, booking
        self._throws = self._bout.next_throw
        self._rolled_too_soon = False
        self._rounds = len(self._bout.rounds)
        self._declared: set[Side] = set()
        """Whose moves it has taken since the last roll."""
        self._first_die: moves.RollOne | None = None
        """Held back, so that a pair is entered as one."""

    @property
    def _bout(self) -> Bout:
        return self._turn.memory.bout_of(self._booking)

    def take(self, claim: Claim, *, may_replace: bool) -> None:
        """Raises `Unwanted`. With `may_replace`, a whole pair stands in for a die that is in."""
        if self._booking.ended_at:
            raise Unwanted(None)
        if self._bout.paused:
            raise Unwanted(_about(claim, why_not_now(self._bout, billing_of(self._booking))))
        if isinstance(claim.what, Roll):
            self._roll(claim, claim.what, may_replace)
        else:
            self._declare(claim, claim.what)

    def finish(self) -> None:
        """Enter a die whose partner has yet to come. Raises `Unwanted` if it is in already."""
        first, self._first_die = self._first_die, None
        if not first:
            return
        half = self._bout.half_thrown
        if half and half.dice.of(first.side) is not None:
            raise Unwanted(dice_lines.already_pasted())
        self._make(first, f"rolls {first.side} {first.die}")
        name = self._booking.fighters.of(first.side).name
        self.took.append(paste_lines.rolled(name=name, die=first.die))
        if self._bout.half_thrown and self._bout.next_throw > self._throws:
            ask_in_the_game(self._turn, self._booking, None)  # Or the last pair's news asks both.

    def ask_again(self) -> list[Wording]:
        """Have the game told whose tell gave no move that is still awaited, and return why."""
        awaited = _after(self._bout, _hold_ended).awaited
        sides = awaited.sides if isinstance(awaited, moves.AwaitActions) else ()
        missed = [side for side in self.missed if side in sides and self._bout.rules.actions[1:]]
        if missed:
            again = game_lines.tell_once_more(who=billing_of(self._booking).naming(missed))
            reroll = game_lines.roll_once_more() if self._rolled_too_soon else None
            tell_the_game(self._turn, self._booking, [again, reroll])
        return [self.missed[side] for side in missed]

    def _roll(self, claim: Claim, roll: Roll, may_replace: bool) -> None:
        if self._bout.rules.dice != "table":
            raise Unwanted(_about(claim, dice_lines.not_table()))
        bout = _after(self._bout, _formality)
        awaited, first = bout.awaited, self._first_die
        if not isinstance(awaited, moves.AwaitDice):
            self._rolled_too_soon = True
            raise Unwanted(paste_lines.too_soon(name=claim.name) if awaited else None)
        if roll.numbers != awaited.numbers:
            raise Unwanted(_about(claim, _wrong_random(roll, awaited)))
        is_in = claim.side not in awaited.sides and not may_replace
        if is_in or (first and first.side is claim.side):
            raise Unwanted(paste_lines.first_stands(name=claim.name))
        if roll.die not in awaited.numbers:
            error = WrongDie(claim.side, roll.die, awaited.faces, awaited.lowest)
            raise Unwanted(_about(claim, explain_illegal(error, bout, billing_of(self._booking))))
        self._catch_up(_formality)
        self._declared.clear()
        if first:
            self._enter_pair({first.side: first.die, claim.side: roll.die})
            return
        self._first_die = moves.RollOne(claim.side, roll.die)
        if awaited.sides == (claim.side,) and not may_replace:
            self.finish()

    def _enter_pair(self, dice: dict[Side, int]) -> None:
        red, blue = dice[Side.RED], dice[Side.BLUE]
        self._first_die = None
        self._make(moves.Roll(red, blue), f"rolls {red} {blue}")
        names = billing_of(self._booking).names._asdict()
        self.took.append(paste_lines.both_rolled(**names, red_die=red, blue_die=blue))

    def _declare(self, claim: Claim, named: Named) -> None:
        bout, action = _after(self._bout, _hold_ended), named.action
        # With the bot's dice, what follows a round in the same paste was sent before its result.
        is_blind = bout.rules.dice != "table" and len(bout.rounds) > self._rounds
        if is_blind or not _is_due(bout, claim):
            matters = action and bout.awaited and bout.rules.system.actions[1:]
            why = paste_lines.too_late if bout.declared.of(claim.side) else paste_lines.out_of_turn
            raise Unwanted(why(name=claim.name) if matters else None)
        if bout.declared.of(claim.side) and not named.is_plain:
            raise Unwanted(paste_lines.move_stands(name=claim.name))
        if not action:
            self.missed[claim.side] = paste_lines.unclear_move(name=claim.name)
            raise Unwanted(None)
        if action not in legal_actions(bout.position, claim.side):
            spent = self.missed[claim.side] = paste_lines.spent_move(name=claim.name)
            raise Unwanted(spent)
        self.missed.pop(claim.side, None)
        self._catch_up(_hold_ended)
        fighter = self._booking.fighters.of(claim.side)
        self._turn.log(f"{LOGGED_AS} a move for", self._booking, fighter)
        roleplay_text.withdraw_action(self._booking, self._bout, claim.side)
        self._make(moves.Declare(claim.side, action))
        # A round's moves are told as one, so that four rings' news fits a phone.
        del self.took[len(self.took) - bool(self._declared) :]
        self._declared.add(claim.side)
        are_both = len(self._declared) == len(Side)
        self.took.append(
            paste_lines.both_declared() if are_both else paste_lines.declared(name=claim.name)
        )

    def _catch_up(self, step: Step) -> None:
        while move := step(self._bout):
            self._make(move)

    def _make(self, move: moves.Move, logged: str | None = None) -> None:
        if logged:
            self._turn.log(f"{LOGGED_AS} {logged}", self._booking)
        make_move(self._turn, self._booking, move)


def awaited_in(bout: Bout, booking: Booking) -> Wording | None:
    """What the next paste should bring, if anything."""
    if bout.paused:
        return paste_lines.is_paused()
    is_table = bout.rules.dice == "table"
    awaited = _after(bout, _formality if is_table else _hold_ended).awaited
    if not isinstance(awaited, moves.AwaitActions | moves.AwaitDice):
        return paste_lines.is_decided()
    first, *second = awaited.sides
    who = paste_lines.both() if second else booking.fighters.of(first).name
    if isinstance(awaited, moves.AwaitActions):
        return paste_lines.awaits_move(who=who)
    command = "/random" if awaited.numbers == BARE_RANDOM else f"/random {awaited.faces}"
    return paste_lines.awaits_roll(command=command, who=who) if is_table else None


def drop_idle_doubts(turn: Turn, claims: Iterable[Claim]) -> None:
    """Nobody is asked about a bout's first lines while it would pass them over, old or new."""
    opened: set[Booking] = set()
    for claim in claims:
        if claim.age is Age.OLD or claim.booking in opened:
            continue
        if claim.age is Age.UNSURE and _is_idle(turn.memory.bout_of(claim.booking), claim):
            claim.age = Age.OLD
        else:
            opened.add(claim.booking)


def drop_answered_prompts(turn: Turn) -> None:
    """A prompt that the same paste went on to answer is left unsaid, but for its news."""
    said = turn.effects.announcements
    still_open = {subject.prompt for subject in turn.memory.prompted}
    turn.effects.announcements = [
        replace(one, wording=one.news, news=None, prompt=None, topic=None)
        if one.news and one.bout and one.prompt not in still_open
        else one
        for one in said
        if one.news or not one.bout or one.prompt in still_open
    ]


def _is_idle(bout: Bout, claim: Claim) -> bool:
    if not isinstance(claim.what, Roll):
        return not _is_due(_after(bout, _hold_ended), claim)
    if half := bout.half_thrown:
        return half.dice.of(claim.side) == claim.what.die
    return not isinstance(_after(bout, _formality).awaited, moves.AwaitDice)


def _is_due(bout: Bout, claim: Claim) -> bool:
    """A secret move may be changed until both are in."""
    awaited = bout.awaited
    return isinstance(awaited, moves.AwaitActions) and (
        awaited.secret or claim.side in awaited.sides
    )


def _hold_ended(bout: Bout) -> moves.Move | None:
    """The fighters have played on in the game, so whatever the bout holds for has happened."""
    return moves.MoveOn() if isinstance(bout.awaited, Cue) else None


def _formality(bout: Bout) -> moves.Move | None:
    """The end of a hold, or a declaration where the rules have only one move."""
    only, *others = bout.rules.system.actions
    if not others and isinstance(bout.awaited, moves.AwaitActions):
        return moves.Declare(bout.awaited.sides[0], only)
    return _hold_ended(bout)


def _after(bout: Bout, step: Step) -> Bout:
    """As it would be, so that a line which turns out not to count changes nothing."""
    while move := step(bout):
        bout, _ = play(bout, move)
    return bout


def _about(claim: Claim, why: Wording) -> Wording:
    return paste_lines.about(name=claim.name, why=why)


def _wrong_random(roll: Roll, awaited: moves.AwaitDice) -> Wording:
    out_of = roll.numbers.stop - 1
    if awaited.numbers == BARE_RANDOM:
        return dice_lines.needs_bare_random(out_of=out_of)
    return dice_lines.wrong_random(out_of=out_of, faces=awaited.faces)
