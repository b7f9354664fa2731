"""What the desk shows beside the public state."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from ringside_bot.league.night.progress import startable_beside
from ringside_bot.league.night.terms import scheduled_terms
from ringside_bot.league.waiting_words import waiting_tales
from ringside_bot.narration import rewording
from ringside_bot.narration.rewording import HostsWords
from ringside_bot.settings import Settings
from ringside_bot.settings.rules_files import SavedRules
from ringside_bot.store import Session, bouts, channels, nights, rulings, standings
from ringside_bot.store.fighters import listed_at_the_desk, with_waiting_names
from ringside_bot.store.tables import Night
from ringside_bot.turn.order import Receipt
from ringside_bot.turn.refusal import Code
from ringside_bot.views.bout import BoutView, bout_view
from ringside_bot.views.common import FighterView, Timestamp, fighter_view, timestamp
from ringside_bot.views.desk_game import GameView
from ringside_bot.views.desk_search import ListedBout, ListedFighter, listed_bout, listed_fighter
from ringside_bot.views.rule_sets import RuleSetView, rule_sets
from ringside_bot.views.state import State
from ringside_engine.rules import SYSTEMS
from ringside_engine.words import RING_OPTIONS, parse_rules

LISTED_RULINGS = 50
LISTED_BOUTS = 30
LISTED_FIGHTERS = 300
LISTED_JUST_FINISHED = 8
LISTED_WAITING_TALES = 20


class HouseRules(TypedDict):
    schedule: str | None
    open: bool
    ring_names: str
    pictures: bool
    rules: str
    declare_seconds: float | None
    brisk: bool
    odds_bar: str
    analysis: bool


class WaitingName(TypedDict):
    """A ring name that waits for a referee."""

    fighter: int
    chat_name: str
    name: str


class WaitingTale(TypedDict):
    """Role-play that waits for a referee. `!approve words CODE` passes it."""

    code: str
    heading: str
    text: str


class MergeOffer(TypedDict):
    """Someone who joined the latest night under a guest's name."""

    guest: FighterView
    fighter: int
    chat_name: str


class Arranging(TypedDict):
    """What the latest night's referees have in hand."""

    offered_guests: list[str]
    seeded: list[int]
    """Fighters' ids, best first."""
    put_off: int


class Countdown(TypedDict):
    seconds: float
    deadline: Timestamp | None


class RulingView(TypedDict):
    at: Timestamp
    by: str
    what: str
    fighter: str | None
    bout: int | None


class SystemView(TypedDict):
    name: str
    title: str
    options: Sequence[Sequence[str]]
    told_actions: Sequence[str]


class LeagueView(TypedDict):
    house: HouseRules
    season: str
    bouts: list[ListedBout]
    just_finished: list[BoutView]
    next_is_ready: bool
    starts_in: Countdown | None
    fighters: list[ListedFighter]
    waiting_names: list[WaitingName]
    waiting_tales: list[WaitingTale]
    merge_offers: list[MergeOffer]
    arranging: Arranging
    rulings: list[RulingView]
    systems: list[SystemView]
    rule_sets: list[RuleSetView]
    bad_rules_files: list[str]
    ring_options: Sequence[Sequence[str]]


class Health(TypedDict):
    """The trouble with each, or null."""

    chat: str | None
    database: str | None


class WordingView(TypedDict):
    """The host's wording file: where it is, how many lines it changes, and what is wrong in it."""

    file: str
    lines: int
    faults: list[str]


class DeskView(LeagueView):
    """All that the referee's desk shows."""

    state: State
    health: Health
    calls: list[str]
    game: GameView
    wording: WordingView
    command_words: list[str]


class ReceiptView(TypedDict):
    """The answer to a desk command. It has a code only if the command was not done."""

    done: bool
    replies: list[str]
    code: NotRequired[Code]


def receipt_view(receipt: Receipt) -> ReceiptView:
    view = ReceiptView(done=not receipt.code, replies=list(receipt.replies))
    return view | {"code": receipt.code} if receipt.code else view


def wording_view(words: HostsWords, settings: Settings) -> WordingView:
    file = str(settings.data_dir / rewording.FILE)
    return {"file": file, "lines": len(words.rewording), "faults": list(words.faults)}


def league_view(db: Session, key: str, settings: Settings, saved: SavedRules) -> LeagueView:
    channel = channels.by_key(db, key)
    night = nights.latest(db, channel.id)
    running = night if night and night.status == "running" else None
    usual = saved.up_to_date(parse_rules(channel.rules) if channel.rules else settings.rules)
    return {
        "house": {
            "schedule": channel.schedule and f"{channel.schedule} {scheduled_terms(channel)}",
            "open": channel.takes_challenges,
            "ring_names": channel.ring_names,
            "pictures": channel.shows_pictures,
            "rules": usual.typed,
            "declare_seconds": channel.declare_seconds or settings.declare_seconds,
            "brisk": channel.brisk or bool(night and night.brisk and not night.ended_at),
            "odds_bar": channel.odds_bar,
            "analysis": channel.gives_analysis,
        },
        "season": standings.seasons(db, channel.id)[0].name,
        "bouts": [listed_bout(booking) for booking in bouts.recent(db, channel.id, LISTED_BOUTS)],
        "just_finished": _just_finished(db, running) if running else [],
        "next_is_ready": _next_is_ready(db, running) if running else False,
        "starts_in": _starts_in(night) if night and not night.ended_at else None,
        "fighters": [
            listed_fighter(fighter)
            for fighter in listed_at_the_desk(db, channel.id, LISTED_FIGHTERS)
        ],
        "waiting_names": [
            {"fighter": fighter.id, "chat_name": fighter.chat_name, "name": fighter.waiting_name}
            for fighter in with_waiting_names(db, channel.id)[:LISTED_FIGHTERS]
            if fighter.waiting_name
        ],
        "waiting_tales": [
            {"code": words.code, "heading": words.heading, "text": words.text}
            for words in waiting_tales(db, channel.id)[:LISTED_WAITING_TALES]
        ],
        "merge_offers": _merge_offers(night),
        "arranging": _arranging(night),
        "rulings": [
            {
                "at": timestamp(ruling.at),
                "by": ruling.by_name,
                "what": ruling.what,
                "fighter": ruling.fighter.name if ruling.fighter else None,
                "bout": ruling.bout_id,
            }
            for ruling in rulings.latest(db, channel.id, LISTED_RULINGS)
        ],
        "systems": [
            {
                "name": system.name,
                "title": system.title,
                "options": system.options,
                "told_actions": system.told_actions,
            }
            for system in SYSTEMS
        ],
        "rule_sets": rule_sets(usual, saved.rules),
        "bad_rules_files": list(saved.faults.values()),
        "ring_options": RING_OPTIONS,
    }


def _just_finished(db: Session, night: Night) -> list[BoutView]:
    """The night's last bouts to finish, latest first.

    With one ring, the state's own bout is the only one that can be undone.
    """
    if night.rings == 1:
        return []
    finished = bouts.last_to_finish(db, night, LISTED_JUST_FINISHED)
    return [bout_view(booking) for booking in finished]


def _next_is_ready(db: Session, night: Night) -> bool:
    """Whether `!next` would start a bout. Sparring would make way for it."""
    contested = [bout for bout in bouts.live(db, night.channel_id) if bout.origin != "spar"]
    return bool(startable_beside(db, contested, night))


def _starts_in(night: Night) -> Countdown | None:
    """The clock on whatever is to start by itself: a royale, or the card's next bout."""
    waiting = night.royale if night.royale and not night.started_at else night
    if waiting.seconds is None:
        return None
    deadline = timestamp(waiting.deadline) if waiting.deadline else None
    return {"seconds": waiting.seconds, "deadline": deadline}


def _merge_offers(night: Night | None) -> list[MergeOffer]:
    return [
        {
            "guest": fighter_view(entrant.namesake),
            "fighter": entrant.fighter.id,
            "chat_name": entrant.fighter.chat_name,
        }
        for entrant in (night.entrants if night else ())
        if entrant.namesake and not (entrant.namesake.is_erased or entrant.fighter.is_guest)
    ]


def _arranging(night: Night | None) -> Arranging:
    if not night or night.ended_at:
        return {"offered_guests": [], "seeded": [], "put_off": 0}
    seeded = sorted((e.hand_seed, e.fighter_id) for e in night.entrants if e.hand_seed)
    ahead = nights.bracket_of(night).to_come if night.put_off else []
    return {
        "offered_guests": night.offered_guests,
        "seeded": [fighter for _, fighter in seeded],
        "put_off": sum(pairing.key in night.put_off for pairing in ahead),
    }
