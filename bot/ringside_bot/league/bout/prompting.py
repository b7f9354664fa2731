"""Putting a question to chat, and how long it has to answer."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from ringside_bot.chat.model import DISCORD
from ringside_bot.league.bout.asides import aside_of, tell_aside
from ringside_bot.league.bout.game_calls import ask_in_the_game
from ringside_bot.league.bout.no_shows import no_show_seconds, yet_to_show
from ringside_bot.league.people.mentions import billing_of, mention
from ringside_bot.league.waits import HOLD_SECONDS, waits_now
from ringside_bot.narration import challenge_lines, fighting_lines, prompt_lines, time_lines
from ringside_bot.narration.length import essentials, one_line
from ringside_bot.narration.phrase import Wording, duration, joined, offered
from ringside_bot.narration.pings import Ping, ping_for, warning_ping
from ringside_bot.narration.prompts import prompt_for, warning_for
from ringside_bot.narration.rule_lines import title_of
from ringside_bot.store.tables import Booking, Challenge, Prompted
from ringside_bot.turn.awaited import chats_awaited
from ringside_bot.turn.effects import Announcement
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Side
from ringside_engine.moves import AwaitActions, AwaitDice
from ringside_engine.royale import WAVE_SECONDS
from ringside_engine.system import Cue, System
from ringside_engine.words import parse_rules

CHALLENGE_SECONDS = 60
ROLL_SECONDS = 30
BELL_SECONDS = 2
"""The longest that a bout waits for Twitch to lock its Prediction."""

LONGEST_WARNING_SECONDS = 15


def prompt_bout(
    turn: Turn,
    booking: Booking,
    news: Sequence[Wording],
    lead: Wording | None = None,
    footnote: Wording | None = None,
) -> None:
    """Ask for whatever the bout awaits.

    `news` is told even if the prompt is overtaken before it is sent; `lead` and `footnote` go
    with it.
    """
    at_risk = yet_to_show(turn.memory, booking)
    seconds = no_show_seconds(turn) if at_risk else _time_allowed(turn, booking)
    caution = time_lines.show_or_forfeit() if at_risk else None
    ask_in_the_game(turn, booking, seconds)
    on_discord = _awaits_discord_alone(turn, booking)
    whisper = prompt_lines.ON_DISCORD if on_discord else turn.config.chat.how_to_whisper()
    if booking is not turn.memory.featured:
        tell_aside(turn, booking, news)
        if on_discord:  # It has no words, but lets a linked fighter answer from the other chat.
            prompt = turn.ask(booking, seconds)
            asked = Announcement(joined([]), prompt, bout=booking.id, about=booking.id)
            turn.effects.announcements.append(asked)
        else:
            _ping(turn, booking, seconds, whisper, caution)
        return
    question = prompt_for(turn.memory.bout_of(booking), billing_of(booking), seconds, whisper)
    turn.effects.announcements.append(
        Announcement(
            one_line([lead, *news, question, caution, footnote]),
            prompt=turn.ask(booking, seconds),
            topic=topic_of(booking),
            bout=booking.id,
            news=essentials(news),
            insist=True,
            about=booking.id,
        )
    )


def _awaits_discord_alone(turn: Turn, booking: Booking) -> bool:
    """Whether its card there asks all who must answer, so that no line of chat need do."""
    if not turn.config.discord or any(fighter.is_guest for fighter in booking.fighters):
        return False
    return chats_awaited(turn.memory, booking) == {DISCORD}


def _ping(
    turn: Turn,
    booking: Booking,
    seconds: float | None,
    whisper: str | None,
    caution: Wording | None,
) -> None:
    is_first = not booking.prompt
    ping = ping_for(turn.memory.bout_of(booking), billing_of(booking), seconds, whisper)
    if caution:
        ping = Ping(ping.who, joined([ping.words, caution]))
    turn.effects.announcements.append(
        replace(
            aside_of(booking, ping, topic_of(booking)),
            prompt=turn.ask(booking, seconds),
            bout=booking.id,
            insist=True,
            names_a_pairing=is_first,
        )
    )


def warn(turn: Turn, booking: Booking, seconds_left: float) -> None:
    if _awaits_discord_alone(turn, booking):
        return
    bout, billing = turn.memory.bout_of(booking), billing_of(booking)
    if absent := yet_to_show(turn.memory, booking):
        who = ", ".join(map(billing.handles.of, absent))
        hurry = Ping(who, time_lines.hurry_to_show(time=duration(seconds_left)))
        if booking is turn.memory.featured:
            turn.announce(hurry.wording, booking.id)
        else:
            turn.effects.announcements.append(aside_of(booking, hurry, topic_of(booking)))
    elif booking is turn.memory.featured:
        if warning := warning_for(bout, billing, seconds_left):
            turn.announce(warning, booking.id)
    elif ping := warning_ping(bout, billing, seconds_left):
        turn.effects.announcements.append(aside_of(booking, ping, topic_of(booking)))


def topic_of(booking: Booking) -> str:
    """The topic of a bout's lines. A newer one replaces one that is still waiting to be sent."""
    return f"bout {booking.id}"


def carry_on(turn: Turn, booking: Booking, news: Sequence[Wording]) -> None:
    """Tell the news without asking again. The same prompt stands, though fewer may be awaited."""
    if _time_allowed(turn, booking) is None:
        booking.seconds = booking.deadline = booking.warn_at = None
    if booking is not turn.memory.featured:
        tell_aside(turn, booking, news)
    elif news:
        turn.announce(one_line(news), booking.id)


def prompt_challenge(turn: Turn, challenge: Challenge) -> None:
    phrase = challenge_lines.challenge if challenge.target else challenge_lines.open_challenge
    answers = offered(["accept", "decline"], " or ")
    wording = phrase(**_terms_of(challenge), answers=answers, time=duration(CHALLENGE_SECONDS))
    prompt = turn.ask(challenge, CHALLENGE_SECONDS)
    # So that it lapses even if chat never takes the line.
    challenge.deadline = turn.now + timedelta(seconds=2 * CHALLENGE_SECONDS)
    topic = f"challenge by {challenge.challenger.id}"
    turn.effects.announcements.append(Announcement(wording, prompt, topic, about="challenge"))


def call_out(challenge: Challenge) -> Wording:
    """The challenge in brief, to share a line with others."""
    phrase = challenge_lines.calls_out if challenge.target else challenge_lines.calls_out_anyone
    return phrase(**_terms_of(challenge))


def _terms_of(challenge: Challenge) -> dict[str, str]:
    return {
        "challenger": challenge.challenger.name,
        "target": mention(challenge.target) if challenge.target else challenge_lines.ALL_COMERS,
        "rules": title_of(parse_rules(challenge.rules)),
    }


def require_in_time(turn: Turn, booking: Booking, side: Side) -> None:
    """Refuse a move that was meant for a round which has ended, so that it isn't spent on this."""
    sent = next((then for then in turn.source.arrived_in if then.bout == booking.id), None)
    bout = turn.memory.bout_of(booking)
    if not sent:
        return
    # A referee who speaks for both corners knows which of their own lines ends a round.
    overtaken = sent.rounds_done != len(bout.rounds) and not turn.acting_for
    answers_the_missed_prompt = (
        bout.misses.of(side) and not sent.asked and not bout.declared.of(side)
    )
    if overtaken or answers_the_missed_prompt:
        raise Refused(fighting_lines.too_late(round=len(bout.rounds) + 1), Code.STALE)


def declare_seconds(turn: Turn, system: System) -> float:
    chosen = turn.memory.channel.declare_seconds or turn.config.settings.declare_seconds
    return chosen or system.declare_seconds


def wave_seconds(turn: Turn) -> float:
    """The time for a move in a royale, and in its final."""
    chosen = turn.memory.channel.declare_seconds or turn.config.settings.declare_seconds
    return chosen or WAVE_SECONDS


def is_royale_final(turn: Turn, booking: Booking) -> bool:
    """Whether a live bout is a royale's final."""
    return booking.origin == "night" and turn.memory.lineup is not None


def set_deadline(subject: Prompted, deadline: datetime) -> None:
    subject.deadline = deadline
    if isinstance(subject, Booking) and subject.seconds:
        notice = min(LONGEST_WARNING_SECONDS, subject.seconds / 3)
        subject.warn_at = deadline - timedelta(seconds=notice)


def _time_allowed(turn: Turn, booking: Booking) -> float | None:
    """The seconds on the prompt's clock.

    None where it is a referee who must act: for a guest, for table dice, or to call a round.
    """
    bout = turn.memory.bout_of(booking)
    match bout.awaited:
        case AwaitActions(sides) if not all(booking.fighters.of(side).is_guest for side in sides):
            if is_royale_final(turn, booking):
                return wave_seconds(turn)
            return declare_seconds(turn, bout.rules.system)
        case AwaitDice() if bout.rules.dice == "selfroll":
            return min(ROLL_SECONDS, declare_seconds(turn, bout.rules.system))
        case Cue("bell"):
            return BELL_SECONDS
        case Cue(kind) if kind in HOLD_SECONDS:
            return waits_now(turn).hold(kind)
    return None
