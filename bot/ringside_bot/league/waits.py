"""How long the bot waits for effect, at the normal pace and at the brisk one."""

from dataclasses import dataclass

from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.turn.turn import Turn

HOLD_SECONDS = {"injury": 90, "miss": 5, "finish": 120, "walkout": 30}
BREATHER_SECONDS = 20
BRISK_HOLD_SECONDS = {"injury": 30, "miss": 3, "finish": 40, "walkout": 5}
BRISK_BREATHER_SECONDS = 3
BRISK_SECONDS_TO_BET = 10
"""The walk-out, where it is also a Prediction's window."""
BRISK_SECONDS_AFTER_A_NO_SHOW = 1


@dataclass(frozen=True)
class Waits:
    brisk: bool
    scale: float
    """The settings' `pace`."""
    has_predictions: bool = False

    def hold(self, kind: str) -> float:
        if self.brisk and kind == "walkout" and self.has_predictions:
            return BRISK_SECONDS_TO_BET * self.scale
        return (BRISK_HOLD_SECONDS if self.brisk else HOLD_SECONDS)[kind] * self.scale

    def breather(self, *, after_a_no_show: bool = False) -> float:
        """The seconds between a result and the next bout, on a card that runs itself."""
        if self.brisk and after_a_no_show:
            return BRISK_SECONDS_AFTER_A_NO_SHOW * self.scale
        return (BRISK_BREATHER_SECONDS if self.brisk else BREATHER_SECONDS) * self.scale


def is_brisk(memory: ChannelMemory) -> bool:
    night = memory.tonight
    return memory.channel.brisk or bool(night and night.brisk)


def waits_now(turn: Turn) -> Waits:
    brisk = is_brisk(turn.memory)
    return Waits(brisk, turn.config.settings.pace, brisk and turn.config.takes_predictions())
