"""Ordinary chat, none of it a command."""

import random

REMARKS = (
    "LUL",
    "gg",
    "no way! that has to be the roll of the night",
    "wait how do I play, is it !fight or something else",
    "she should have saved the signature for round four",
    "KEKW KEKW KEKW",
    "first time here, what are the rules?",
    "@ann you've got this!!",
    "¡qué golpe! no me lo puedo creer",
    "がんばれ！次のラウンドで決まる",
    "ну и бросок, вот это да",
    "🥊🥊🔥 let's gooo",
    "brb, putting the kettle on",
    "anyone have the clip from last week's final? I missed the ending",
)


def ordinary_lines(number):
    """Numbered, so that no bot gains by remembering a line."""
    rng = random.Random(1)
    return [f"{rng.choice(REMARKS)} {serial}" for serial in range(number)]
