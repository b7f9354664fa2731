"""Noticing that someone who joins may be one of the guests, come with an account at last."""

from ringside_bot.league.people.mentions import by_chat_name
from ringside_bot.league.people.two_chats import typed_as
from ringside_bot.narration import name_lines
from ringside_bot.store import bouts
from ringside_bot.store.tables import Entrant, Fighter
from ringside_bot.turn.turn import Turn


def guest_called(turn: Turn, fighter: Fighter, name: str) -> Fighter | None:
    """The guest of that name, if the fighter could be them."""
    guest = None if fighter.is_guest else turn.memory.roster.by_ring_name(name)
    if guest and guest.is_guest and not bouts.head_to_head(turn.db, guest.id, fighter.id):
        return guest
    return None


def offer_merge(turn: Turn, entrant: Entrant, guest: Fighter) -> None:
    """Suggest a merge: once in chat, and on the desk for as long as this is the latest night."""
    if entrant.namesake is not guest:
        entrant.namesake, fighter = guest, entrant.fighter
        turn.announce(
            name_lines.may_be_the_guest(
                who=by_chat_name(fighter), guest=guest.name, login=typed_as(fighter)
            )
        )
