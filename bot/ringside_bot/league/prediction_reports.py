"""What the bookie brings back from Twitch."""

from dataclasses import dataclass

from ringside_bot.league.bouts import make_move
from ringside_bot.league.predictions import TAKING_BETS, saw_the_dice, too_late
from ringside_bot.league.turn import Turn
from ringside_bot.league.venue import UNSETTLED
from ringside_engine.bout import BELL
from ringside_engine.moves import MoveOn


@dataclass(frozen=True)
class PredictionStands:
    bout: int
    status: str
    twitch_id: str | None = None

    def carry_out(self, turn: Turn) -> None:
        prediction = next((p for p in turn.venue.predictions if p.bout_id == self.bout), None)
        if not prediction:
            return
        prediction.twitch_id = self.twitch_id
        if self.status == "locked" and saw_the_dice(prediction):
            return  # Too late, so it is still to be refunded.
        prediction.status = self.status
        if self.status not in UNSETTLED:
            turn.venue.predictions.remove(prediction)
        if notice := too_late(prediction):  # The result changed while Twitch was settling it.
            turn.announce(notice)
        if self.status not in TAKING_BETS:
            RingTheBell().carry_out(turn)


@dataclass(frozen=True)
class RingTheBell:
    """Twitch has locked the Prediction, or refused to. Either way the bout waits no longer."""

    def carry_out(self, turn: Turn) -> None:
        if turn.venue.is_live and turn.venue.bout.awaited == BELL:
            make_move(turn, MoveOn())
