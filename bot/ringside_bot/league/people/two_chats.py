"""Which person a name means, when one on Discord goes by it and another may too."""

import re
from collections.abc import Iterable

from ringside_bot.base.names import MENTION, has_label, labelled, user_mentioned, without_label
from ringside_bot.base.text import fold
from ringside_bot.chat.model import DISCORD, Chatter
from ringside_bot.narration import link_lines
from ringside_bot.narration.phrase import listed
from ringside_bot.store.tables import Fighter
from ringside_bot.turn.refusal import Code, Refused
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn

MOST_OFFERED = 4


def meant_on_discord(
    turn: Turn, name: str, besides: Fighter | None = None
) -> Fighter | Chatter | None:
    """The person on Discord whom the name means: their row, if they have one.

    None leaves the name to ring names and the stream's chat. `besides` is known not to be meant.
    """
    roster = turn.memory.roster
    if user := user_mentioned(name):
        return roster.by_account(f"{DISCORD}:{user}") or _about(turn, f"<@{user}>")
    if person := _called(turn, name):
        return person if _outranks_the_rest(turn, name, person, besides) else None
    bare = without_label(name)
    if not bare or roster.by_ring_name(name):
        return None
    otherwise = roster.by_any_name(bare)
    return _called(turn, bare) or (otherwise if otherwise and otherwise.on_discord else None)


def in_the_stream(turn: Turn, name: str) -> Chatter | None:
    """Someone known to be about in the stream's chat, if the ring has one."""
    config = turn.config
    return None if config.platform == DISCORD else config.chat.nearby(config.key, name)


def require_no_namesake(turn: Turn, name: str, fighter: Fighter, rest: Iterable[Fighter]) -> None:
    """Ask who is meant, if the name that found the fighter is the username of one of the rest."""
    others = [one for one in rest if one is not fighter and _username(one) == fold(name)]
    if others and not _is_from_the_stream(turn):
        raise _ask_which([fighter, *others])


def is_shared(turn: Turn, name: str) -> bool:
    """Whether one fighter has the name on Discord, and another in the stream's chat."""
    roster = turn.memory.roster
    on_discord = roster.discord.called(name)
    return bool(on_discord) and roster.in_the_stream(name) not in (None, *on_discord)


def typed_as(fighter: Fighter) -> str:
    """What to put after "@" in a command, to mean them and no namesake."""
    if fighter.on_discord is not fighter:
        return fighter.login_key
    return fighter.chat_name if has_label(fighter.chat_name) else labelled(fighter.chat_name)


def with_names_for_mentions(turn: Turn, text: str) -> str:
    """Someone's words, fit to be shown where a Discord id would mean nothing and tell too much."""

    def name_for(mention: re.Match[str]) -> str:
        fighter = turn.memory.roster.by_account(f"{DISCORD}:{mention[1]}")
        return fighter.name if fighter else link_lines.SOMEONE

    return MENTION.sub(name_for, text)


def _called(turn: Turn, name: str) -> Fighter | Chatter | None:
    fits = turn.memory.roster.discord.called(name)
    if fits[1:]:
        raise _ask_which(fits)
    return fits[0] if fits else _about(turn, name)


def _about(turn: Turn, name: str) -> Fighter | Chatter | None:
    config = turn.config
    chatter = config.discord.nearby(config.key, name) if config.discord else None
    return (turn.memory.roster.by_account(chatter.account) or chatter) if chatter else None


def _outranks_the_rest(
    turn: Turn, name: str, person: Fighter | Chatter, besides: Fighter | None
) -> bool:
    """Whether the name is theirs rather than another's. If that can't be told, it asks."""
    roster, present = turn.memory.roster, in_the_stream(turn, name)
    known = (
        roster.recognise(present) if present else None,
        roster.by_ring_name(name),
        roster.in_the_stream(name),
    )
    rival = next((one for one in known if one not in (None, person, besides)), None)
    if not rival:
        is_a_stranger = present and not known[0]
        if not is_a_stranger or turn.source.via is Via.DISCORD:
            return True
        return isinstance(person, Fighter) and not _is_from_the_stream(turn) and name[0] != "@"
    if _is_from_the_stream(turn) or _username(person) != fold(name):  # A nickname beats nobody.
        return False
    if name[0] == "@" or isinstance(person, Chatter):
        return turn.source.via is Via.DISCORD
    raise _ask_which([rival, person])


def _is_from_the_stream(turn: Turn) -> bool:
    return turn.source.via in (Via.CHAT, Via.WHISPER)


def _username(person: Fighter | Chatter) -> str | None:
    if isinstance(person, Chatter):
        return fold(person.login)
    return person.on_discord.login_key if person.on_discord else None


def _ask_which(fighters: list[Fighter]) -> Refused:
    choices = [f"#{one.id} for {one.name}" for one in fighters[:MOST_OFFERED]]
    return Refused(link_lines.which_one(choices=listed(choices, "or")), Code.NOT_UNDERSTOOD)
