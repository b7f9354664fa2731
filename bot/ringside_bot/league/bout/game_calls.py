"""What the game's chat is to be told of a bout. There every ring gets its full commentary."""

from collections.abc import Iterable

from ringside_bot.league.people.mentions import billing_of
from ringside_bot.narration import game_lines
from ringside_bot.narration.game_prompts import GamePrompt, game_prompt
from ringside_bot.narration.phrase import Wording, joined
from ringside_bot.store.tables import Booking
from ringside_bot.turn.effects import GameCall
from ringside_bot.turn.turn import Turn


def open_in_the_game(turn: Turn, booking: Booking, bell: Wording, footnote: Wording | None) -> None:
    """The footnote is of other fighters, so it stands apart from what these are asked."""
    turn.effects.game_calls += GameCall(booking.id, None, bell), GameCall(None, None, footnote)


def tell_the_game(turn: Turn, booking: Booking, news: Iterable[Wording | None]) -> None:
    turn.effects.game_calls.append(GameCall(booking.id, _heading(booking), joined(news)))


def end_in_the_game(turn: Turn, booking: Booking, result: Iterable[Wording | None]) -> None:
    """Its empty prompt replaces any that has yet to be copied."""
    call = GameCall(booking.id, _heading(booking), joined(result), GamePrompt())
    turn.effects.game_calls.append(call)


def ask_in_the_game(turn: Turn, booking: Booking, seconds: float | None) -> None:
    prompt = game_prompt(turn.memory.bout_of(booking), billing_of(booking), seconds)
    turn.effects.game_calls.append(GameCall(booking.id, _heading(booking), None, prompt))


def _heading(booking: Booking) -> Wording:
    return game_lines.heading(red=booking.red.name, blue=booking.blue.name)
