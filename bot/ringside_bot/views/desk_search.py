"""Bouts and fighters as the desk lists them, and what its searches find."""

from typing_extensions import TypedDict

from ringside_bot.store import Session, channels, search
from ringside_bot.store.tables import Booking, Fighter
from ringside_bot.views.bout import place_in_its_night
from ringside_bot.views.common import FighterView, Timestamp, fighter_view, timestamp
from ringside_engine.moves import EndingJson

FOUND_AT_ONCE = 20


class ListedBout(TypedDict):
    id: int
    red: FighterView
    blue: FighterView
    ending: EndingJson | None
    reported: bool


class FoundBout(ListedBout):
    started_at: Timestamp
    place: str | None
    imported: bool


class FoundBouts(TypedDict):
    bouts: list[FoundBout]
    more: bool


class ListedFighter(FighterView):
    account: str | None
    """Their login in the stream's chat. A guest has none, nor has someone only on Discord."""
    discord: str | None
    """Their username there."""
    barred: bool
    picture_hidden: bool
    referee: bool


class FoundFighters(TypedDict):
    fighters: list[ListedFighter]
    in_chat: str | None
    """The login of someone in chat who has that very name, whether or not the league knows them."""


def listed_bout(booking: Booking) -> ListedBout:
    return {
        "id": booking.id,
        "red": fighter_view(booking.red),
        "blue": fighter_view(booking.blue),
        "ending": booking.record["ending"],
        "reported": booking.reported,
    }


def listed_fighter(fighter: Fighter) -> ListedFighter:
    there = fighter.on_discord
    return {
        **fighter_view(fighter),
        "account": None if there is fighter else fighter.login_key or None,
        "discord": there.login_key if there else None,
        "barred": fighter.barred,
        "picture_hidden": fighter.picture_hidden,
        "referee": fighter.appointed_for is not None,
    }


def found_bouts(db: Session, key: str, typed: str, before: int | None) -> FoundBouts:
    found = search.finished_bouts(db, channels.by_key(db, key).id, typed, FOUND_AT_ONCE + 1, before)
    return {
        "bouts": [
            {
                **listed_bout(booking),
                "started_at": timestamp(booking.started_at),
                "place": place_in_its_night(booking),
                "imported": booking.origin == "import",
            }
            for booking in found[:FOUND_AT_ONCE]
        ],
        "more": len(found) > FOUND_AT_ONCE,
    }


def found_fighters(db: Session, key: str, typed: str) -> list[ListedFighter]:
    found = search.fighters(db, channels.by_key(db, key).id, typed, FOUND_AT_ONCE)
    return [listed_fighter(fighter) for fighter in found]
