"""From a name that someone typed to a fighter."""

import re
from collections.abc import Collection, Sequence

from ringside_bot.base.names import LONGEST_NAME, labelled, user_mentioned, without_label
from ringside_bot.base.text import fold
from ringside_bot.chat.model import DISCORD, Chatter, Unreachable
from ringside_bot.league.people.two_chats import (
    in_the_stream,
    meant_on_discord,
    require_no_namesake,
)
from ringside_bot.narration import name_lines, standings_lines
from ringside_bot.store import standings
from ringside_bot.store.discord_people import plain_names
from ringside_bot.store.tables import Booking, Fighter
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.turn import FindUserFirst, Turn
from ringside_engine.corners import Side

LONGEST_SHOWN = LONGEST_NAME + len(labelled("", 2))


def known_fighter(turn: Turn, name: str) -> Fighter | None:
    """Someone already on the roster. It never troubles the platform."""
    roster = turn.memory.roster
    if fighter := _by_number_or_guest(turn, name):
        return fighter
    if person := meant_on_discord(turn, name):
        return person if isinstance(person, Fighter) else None
    if chatter := in_the_stream(turn, name):
        return roster.recognise(chatter)
    return roster.by_any_name(name)


def identified_fighter(turn: Turn, name: str) -> Fighter | None:
    """Whoever has the name now, for an act that can't be undone.

    It first asks the platform, in case the name has changed hands.
    """
    if not (_by_number_or_guest(turn, name) or meant_on_discord(turn, name)):
        find_chatter(turn, name)
    return known_fighter(turn, name)


def find_anyone(turn: Turn, name: str) -> Fighter | None:
    """Anyone who can be named, enrolled if they are new."""
    roster = turn.memory.roster
    if fighter := _by_number_or_guest(turn, name):
        return fighter
    if person := meant_on_discord(turn, name):
        return person if isinstance(person, Fighter) else roster.enrol(_no_bot(person))
    if not in_the_stream(turn, name) and (fighter := roster.by_ring_name(name)):
        return fighter
    chatter = find_chatter(turn, name)
    return roster.enrol(chatter) if chatter else roster.by_chat_name(name)


def require_anyone(turn: Turn, name: str) -> Fighter:
    if fighter := find_anyone(turn, name):
        return fighter
    raise Refused(name_lines.nobody_by_that_name())


def chatter_about(turn: Turn, name: str) -> Chatter | None:
    """Who is meant and is about, in either chat, for a name that `known_fighter` didn't find."""
    person = meant_on_discord(turn, name)
    return person if isinstance(person, Chatter) else in_the_stream(turn, name)


def find_chatter(turn: Turn, name: str) -> Chatter | None:
    """Whoever has the name in the stream's chat."""
    chatter = in_the_stream(turn, name)
    if not (chatter or user_mentioned(name) or turn.config.platform == DISCORD):
        if fold(name) not in turn.found_users:
            raise FindUserFirst(name.lstrip("@"))
        found = turn.found_users[fold(name)]
        if isinstance(found, Unreachable):
            raise Refused(name_lines.cannot_find_user())
        chatter = found
    return chatter and _no_bot(chatter)


def newcomer_called(turn: Turn, name: str, *, ask_the_platform: bool) -> Fighter | None:
    """Enrol whoever has a name that `known_fighter` didn't find."""
    chatter = chatter_about(turn, name) or (find_chatter(turn, name) if ask_the_platform else None)
    return turn.memory.roster.enrol(_no_bot(chatter)) if chatter else None


def is_in_use(turn: Turn, name: str) -> bool:
    """Whether someone about, a fighter or a season goes by it. It changes nothing."""
    memory = turn.memory
    in_the_ring = (fighter for booking in memory.in_play for fighter in booking.fighters)
    # Even if nobody on Discord has it, so that the label isn't dropped and a namesake taken.
    if turn.config.discord and (bare := without_label(name)) and _is_a_persons(turn, bare):
        return True
    return 0 < len(fold(name)) <= LONGEST_SHOWN and bool(
        fold(name) in map(_first_name, in_the_ring)
        or _is_a_persons(turn, name)
        or standings.season_named(turn.db, memory.channel.id, name)
    )


def first_named_among(
    turn: Turn, names: Sequence[str], fighters: Collection[Fighter]
) -> Fighter | None:
    """The one of them who goes by the earliest of the names. A plain name costs one query."""
    roster = turn.memory.roster
    for name in names:
        if name[0] == "#" or user_mentioned(name) or without_label(name):
            fighter = known_fighter(turn, name)
            if fighter in fighters:
                return fighter
    meant = [fighter for fighter in roster.all_called(names) if fighter in fighters]
    for name in names:
        if meant and fold(name) in (meant[0].login_key, meant[0].ring_key, meant[0].chat_key):
            require_no_namesake(turn, name, meant[0], meant)
    return meant[0] if meant else None


def corners_named(turn: Turn, bookings: Sequence[Booking], name: str) -> list[tuple[Booking, Side]]:
    """The corners that go by a whole name, or failing that by a colour or first name.

    There are several if none fits best.
    """
    corners = [(booking, side) for booking in bookings for side in Side]
    names = (_names_by_strength(side, booking.fighters.of(side)) for booking, side in corners)
    user, bare = user_mentioned(name), without_label(name)
    keys = {f"<@{user}>"} if user else {fold(name), fold(labelled(bare) if bare else name)}
    fits = [
        [corner for corner, theirs in zip(corners, level, strict=True) if keys & theirs]
        for level in zip(*names, strict=True)
    ]
    best = min(filter(None, fits), key=len, default=[])
    if len(best) == 1 and best[0] in fits[0] + fits[1]:
        everyone = (fighter for booking in bookings for fighter in booking.fighters)
        require_no_namesake(turn, name, best[0][0].fighters.of(best[0][1]), everyone)
    return best


def corner_named(turn: Turn, booking: Booking, name: str) -> Side | None:
    corners = corners_named(turn, [booking], name)
    return corners[0][1] if len(corners) == 1 else None


def require_corner(turn: Turn, booking: Booking, name: str) -> Side:
    if side := corner_named(turn, booking, name):
        return side
    raise Refused(name_lines.which_fighter(red=booking.red.name, blue=booking.blue.name))


def asked_about(turn: Turn, name: str | None) -> tuple[Fighter | None, str]:
    """Whom a look-up is about, the sender by default: any row of theirs, and their name."""
    fighter = known_fighter(turn, name) if name else turn.sender
    if fighter:
        return fighter, fighter.name
    chatter = chatter_about(turn, name) if name else turn.source.chatter
    if not chatter:
        raise Refused(standings_lines.never_fought())
    return None, plain_names(chatter)[0] if chatter.platform == DISCORD else chatter.name


def _is_a_persons(turn: Turn, name: str) -> bool:
    return bool(turn.config.nearby(name) or turn.memory.roster.has_name(name))


def _no_bot(chatter: Chatter) -> Chatter:
    if chatter.is_bot:
        raise Refused(name_lines.not_the_bot())
    return chatter


def _by_number_or_guest(turn: Turn, name: str) -> Fighter | None:
    """The fighter with that number, or the guest of that name.

    The desk says "#12". A guest has just the one name, so only "@name" outranks it.
    """
    if number := re.fullmatch(r"#([0-9]{1,9})", fold(name)):
        return turn.memory.roster.by_id(int(number[1]))
    fighter = None if name.startswith("@") else turn.memory.roster.by_ring_name(name)
    return fighter if fighter and fighter.is_guest else None


def _names_by_strength(side: Side, fighter: Fighter) -> list[set[str | None]]:
    there = fighter.on_discord
    on_discord = (there.login_key, there.chat_key) if there else ()
    mention = f"<@{fighter.user_on(DISCORD)}>" if there else None
    return [
        {f"#{fighter.id}", mention, None if there is fighter else fighter.login_key},
        {fighter.chat_key, fighter.ring_key, *(fold(labelled(key)) for key in on_discord)},
        set(on_discord[:1]),
        {side.value, _first_name(fighter), *on_discord[1:]},
    ]


def _first_name(fighter: Fighter) -> str:
    return fold(fighter.name.split()[0])
