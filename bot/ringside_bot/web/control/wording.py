"""Messages that were written for a terminal, reworded for someone who is in the control room."""

import re

from ringside_bot.base.logs import redact
from ringside_bot.settings.labels import LABELS

_LOG_IN = "Log in on the Twitch page"
_ADVICE = {
    "Log in from the control room, or run: ringside setup": _LOG_IN,
    "Run: ringside login": _LOG_IN,
    "Run: ringside setup": _LOG_IN,
    "run: ringside login": "log in again on the Twitch page",
    "Run: ringside predictions": "Turn Predictions on again on the Twitch page",
    "To do without them: ringside predictions --off": "You can turn them off on the Twitch page",
    "To change it: ringside setup": "Change it on the Settings page",
    "the control room's Discord page": "the Discord page",
}


def for_the_page(message: str) -> str:
    for command, advice in _ADVICE.items():
        message = message.replace(command, advice)
    message = re.sub(r"Run ringside \w+ (to try )?again", "Try again", message)
    return redact(re.sub(r"RINGSIDE_(\w+)", _label, message))


def _label(variable: re.Match[str]) -> str:
    label = LABELS.get(variable[1].lower())
    return f"“{label.title}”" if label else variable[0]
