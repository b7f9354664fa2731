"""What Discord's cards are drawn from: the public state, and the little more that they need.

It is made at every commit, so whatever takes a query is kept until it can have changed.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from ringside_bot.chat.model import DISCORD
from ringside_bot.league.audience import picks
from ringside_bot.league.bout.house_fighter import LEARNER
from ringside_bot.league.bout.no_shows import yet_to_show
from ringside_bot.league.bout.tape import form_of
from ringside_bot.league.night import deciding
from ringside_bot.league.night.progress import recap_of
from ringside_bot.league.night.terms import limits_of
from ringside_bot.league.people.mentions import billing_of
from ringside_bot.narration import ring_lines, story
from ringside_bot.narration.commentary import ending_of
from ringside_bot.narration.phrase import Voice, Wording, joined
from ringside_bot.narration.rule_lines import explanation_of, title_of_stored
from ringside_bot.narration.systems import narrator_of
from ringside_bot.store import entries, nights
from ringside_bot.store.tables import Booking, Challenge, Fighter, Night
from ringside_bot.turn.memory import ChannelMemory
from ringside_bot.views.bout import BoutView, bout_view
from ringside_bot.views.night import NightView, night_view
from ringside_bot.views.state import StateContent
from ringside_engine.corners import Pair, Side, each_side
from ringside_engine.moves import Reason
from ringside_engine.play import MISSES_TO_FORFEIT
from ringside_engine.system import Cue

_VOICE = Voice(prefix="", to_the_referee=False)
"""A card has buttons, so a command is only a word there."""
_title_of = lru_cache(64)(title_of_stored)


@dataclass(frozen=True)
class Advice:
    """For the fighters in a live bout."""

    default_move: str = ""
    on_last_chance: frozenset[Side] = frozenset()
    """Those who forfeit if the clock runs out on them."""
    lesson: str = ""
    """The rules for a newcomer, or the coach's word in sparring."""
    tier_meaning: str = ""


@dataclass(frozen=True)
class BoutNotes:
    """What changes only with a bout's prompt."""

    rules: str
    incidents: entries.Incidents
    advice: Advice


@dataclass(frozen=True)
class ShownBout:
    view: BoutView
    started_at: datetime
    ended_at: datetime | None
    users: Pair[str | None]
    """The Discord id of each fighter who is fighting from there."""
    notes: BoutNotes
    takes_picks: bool
    story: str
    """What is at stake or, once it is over, what the result has changed."""
    verdict: str
    payout: str
    has_waiting_words: bool
    is_nearly_out_of_time: bool


@dataclass(frozen=True)
class ShownChallenge:
    name: str
    """Unlike its prompt, this isn't used again after a restore."""
    prompt: int
    challenger_id: int
    challenger: str
    target: str | None
    target_user: str | None
    rules: str
    deadline: datetime | None


@dataclass(frozen=True)
class Recap:
    sentences: list[str]
    """The first names the champion."""
    is_of_this_season: bool


@dataclass(frozen=True)
class ShownNight:
    view: NightView
    opened_at: datetime
    started_at: datetime | None
    ended_at: datetime | None
    rules: str
    limits: str
    scheduled_for: datetime | None
    takes_entries: bool
    hearts: int | None
    """What each begins a royale with."""
    wave_prompt: int
    recap: Recap | None


@dataclass(frozen=True)
class DiscordView:
    state: StateContent
    bouts: list[ShownBout]
    """Those in play, and any whose result has just been corrected."""
    challenges: list[ShownChallenge]
    nights: list[ShownNight]
    """The latest, after any other in which a result has just been corrected."""


def discord_view(
    memory: ChannelMemory, state: StateContent, settled: Iterable[int], since: datetime
) -> DiscordView:
    """`settled` are the bouts whose results have just changed, and `since` when the ring opened."""
    corrected = [memory.db.get_one(Booking, number) for number in settled]
    return DiscordView(
        state,
        _bouts(memory, state, corrected),
        [_shown_challenge(challenge, since) for challenge in memory.challenges],
        _nights(memory, state, corrected),
    )


def _bouts(memory: ChannelMemory, state: StateContent, corrected: list[Booking]) -> list[ShownBout]:
    bookings = dict.fromkeys((*memory.in_play, *(one for one in corrected if one.tape)))
    drawn = {view["id"]: view for view in (*state["bouts"], state["bout"]) if view}
    kept = memory.kept("bout notes", dict[tuple[int, int], BoutNotes])
    notes = {(b.id, b.prompt): kept.get((b.id, b.prompt)) or _notes(memory, b) for b in bookings}
    kept.clear()
    kept.update(notes)
    taking_picks = picks.open_for_picks(memory)
    return [
        ShownBout(
            view=drawn.get(one.id) or bout_view(one),
            started_at=one.started_at,
            ended_at=one.ended_at,
            users=Pair(_user(one.red), _user(one.blue)),
            notes=notes[one.id, one.prompt],
            takes_picks=one.id == taking_picks,
            story=_spoken(_story(one)),
            verdict=_spoken(_verdict(one)),
            payout=_spoken(picks.payout_of(one)) if one.ended_at else "",
            has_waiting_words=any(tale.status == "waiting" for tale in one.tales),
            is_nearly_out_of_time=bool(one.seconds and one.deadline and not one.warn_at),
        )
        for one in bookings
    ]


def _notes(memory: ChannelMemory, booking: Booking) -> BoutNotes:
    try:
        incidents = entries.incidents_in(memory.db, booking)
    except entries.Unreplayable:  # Such a bout is voided, and its card must still say so.
        incidents = entries.Incidents()
    advice = _advice(memory, booking) if booking in memory.live else Advice()
    return BoutNotes(_title_of(booking.rules), incidents, advice)


def _advice(memory: ChannelMemory, booking: Booking) -> Advice:
    bout = memory.bout_of(booking)
    rules, narrator = bout.rules, narrator_of(bout.rules)
    lesson = None
    if not bout.rounds and billing_of(booking).debuts:
        lesson = explanation_of(rules)
    elif booking.origin == "spar":
        lesson = narrator.tip(bout, LEARNER)
    waiting = booking.refereed_board["waiting"]
    declaring = waiting and waiting["for"] == "declaration"
    late = each_side(lambda side: declaring and bout.misses.of(side) + 1 >= MISSES_TO_FORFEIT)
    tier = bout.awaited.tier if isinstance(bout.awaited, Cue) else None
    return Advice(
        default_move=rules.name_of(rules.system.default_action) if declaring else "",
        on_last_chance=frozenset((*filter(late.of, Side), *yet_to_show(memory, booking))),
        lesson=_spoken(lesson),
        tier_meaning=_spoken(narrator.meaning_of(tier)),
    )


def _story(booking: Booking) -> Wording | None:
    names = Pair(booking.red.name, booking.blue.name)
    if booking.ranked and not booking.ended_at and not booking.record["result"]["rounds"]:
        return story.build_up(form_of(booking), names)
    if booking.ranked and booking.winner in tuple(Side) and booking.reason is Reason.DECISION:
        return story.meaning_of(form_of(booking), booking.picks, names, Side(str(booking.winner)))
    return None


def _verdict(booking: Booking) -> Wording | None:
    ending = booking.record["ending"]
    return ending_of(ending["reason"], ending["winner"], billing_of(booking)) if ending else None


def _shown_challenge(challenge: Challenge, since: datetime) -> ShownChallenge:
    target = challenge.target
    return ShownChallenge(
        name=f"{challenge.prompt} since {since.timestamp()}",
        prompt=challenge.prompt,
        challenger_id=challenge.challenger.id,
        challenger=challenge.challenger.name,
        target=target.name if target else None,
        target_user=_user(target) if target else None,
        rules=_title_of(challenge.rules),
        deadline=challenge.deadline if challenge.heard else None,
    )


def _nights(
    memory: ChannelMemory, state: StateContent, corrected: list[Booking]
) -> list[ShownNight]:
    changed = dict.fromkeys(filter(None, map(nights.night_of, corrected)))
    earlier = [night for night in changed if night is not memory.night and not night.imported]
    shown = [_shown_night(memory, one, night_view(one), _recap(memory, one)) for one in earlier]
    if (night := memory.night) and state["night"]:
        kept = memory.kept("recaps", dict[tuple[int, datetime | None], Recap | None])
        key = night.id, night.ended_at
        if night in changed or key not in kept:
            kept.clear()
            kept[key] = _recap(memory, night)
        shown.append(_shown_night(memory, night, state["night"], kept[key]))
    return shown


def _shown_night(
    memory: ChannelMemory, night: Night, view: NightView, recap: Recap | None
) -> ShownNight:
    due = memory.channel.schedule_opened_for if memory.channel.schedule else None
    rings = ring_lines.rings_tonight(night.rings, night.solo_finals) if night.rings > 1 else None
    return ShownNight(
        view=view,
        opened_at=night.opened_at,
        started_at=night.started_at,
        ended_at=night.ended_at,
        rules=_title_of(night.rules),
        limits=_spoken(joined([rings, limits_of(night)])),
        scheduled_for=due if due and due >= night.opened_at else None,
        takes_entries=_takes_entries(memory, night),
        hearts=night.royale.hearts if night.royale else None,
        wave_prompt=night.royale.prompt if night.royale else 0,
        recap=recap,
    )


def _takes_entries(memory: ChannelMemory, night: Night) -> bool:
    if night.ended_at:
        return False
    if night.royale:
        return bool(memory.lineup and memory.lineup.takes_entries)
    return not night.started_at or (night.format == "hill" and not night.closing)


def _recap(memory: ChannelMemory, night: Night) -> Recap | None:
    if not (night.started_at and night.ended_at):
        return None
    parts = recap_of(memory.db, night, deciding.verdict_on(memory.db, night))
    seasons = {booking.season_id for booking in nights.bouts_of(memory.db, night)}
    return Recap([part(_VOICE) for part in parts if part], memory.season.id in seasons)


def _spoken(wording: Wording | None) -> str:
    return wording(_VOICE) if wording else ""


def _user(fighter: Fighter) -> str | None:
    return fighter.user_on(DISCORD) if fighter.platform == DISCORD else None
