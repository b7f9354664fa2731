"""Questions about the bout and its rules. None of them changes anything."""

from dataclasses import dataclass

from ringside_bot.league import results
from ringside_bot.league.turn import Turn, billing_of
from ringside_bot.narration import replies
from ringside_bot.narration.billing import explanation_of
from ringside_bot.narration.insight import analysis_of, odds_of
from ringside_bot.narration.phrase import Wording
from ringside_engine.moves import Reason
from ringside_engine.words import parse_rules


@dataclass(frozen=True)
class Answer:
    """For an answer that the command table knows by itself."""

    wording: Wording

    def carry_out(self, turn: Turn) -> None:
        turn.answer(self.wording)


@dataclass(frozen=True)
class ShowScore:
    def carry_out(self, turn: Turn) -> None:
        booking = turn.venue.booking
        if not booking:
            turn.answer(replies.no_bout_yet())
        elif booking.ended_at:
            verdict, score = results.verdict_of(booking), results.score_of(booking)
            turn.answer(replies.last_result(ending=verdict, score=score))
        else:
            phrase = replies.paused_score if booking.board["paused"] else replies.live_score
            number, score = booking.board["round"], results.score_of(booking)
            turn.answer(phrase(bout=booking.id, round=number, score=score))


@dataclass(frozen=True)
class ShowOdds:
    def carry_out(self, turn: Turn) -> None:
        booking = turn.venue.booking
        if booking and turn.venue.is_live:
            turn.answer(odds_of(turn.venue.bout, billing_of(booking).names))
        elif booking and booking.analysis and booking.record["ending"]["reason"] == Reason.DECISION:
            analysis = analysis_of(booking.analysis, billing_of(booking).names)
            turn.answer(replies.last_result(ending=results.verdict_of(booking), score=analysis))
        else:
            turn.answer(replies.no_bout())


@dataclass(frozen=True)
class ShowRules:
    words: str

    def carry_out(self, turn: Turn) -> None:
        in_play = turn.venue.is_live and not self.words
        rules = parse_rules(turn.live_booking().rules) if in_play else turn.rules_from(self.words)
        turn.answer(explanation_of(rules))
