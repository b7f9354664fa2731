"""The announcer's lines as the desk offers them for copying into the game."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from ringside_bot.narration.yells import Yell


class YellView(TypedDict):
    """One message for the game's chat box. Send `pieces` to /desk/api/copied once it is copied."""

    text: str
    bouts: list[int]
    pieces: list[int]


class GameView(TypedDict):
    """`calls` has the messages for each of the desk's `calls`, in the same order.

    What is still to be copied comes twice, oldest first: ring by ring in `waiting`, and in as few
    messages as will hold it in `together`. `copied` has the latest first.
    """

    calls: list[list[YellView]]
    waiting: list[YellView]
    together: list[YellView]
    copied: list[YellView]


def game_view(
    *,
    calls: Iterable[Iterable[Yell]],
    waiting: Iterable[Yell],
    together: Iterable[Yell],
    copied: Iterable[Yell],
) -> GameView:
    return GameView(
        calls=[_views(yells) for yells in calls],
        waiting=_views(waiting),
        together=_views(together),
        copied=_views(copied),
    )


def _views(yells: Iterable[Yell]) -> list[YellView]:
    return [
        YellView(
            text=yell.text,
            bouts=list(dict.fromkeys(piece.bout for piece in yell.pieces if piece.bout)),
            pieces=[piece.number for piece in yell.pieces],
        )
        for yell in yells
    ]
