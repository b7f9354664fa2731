"""What Discord suggests as a slash command is typed. It is no order, and never waits on a ring."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TypeAlias

import discord
from discord.app_commands import Choice

from ringside_bot.base.text import clean, fold
from ringside_bot.chat.model import DISCORD, Role
from ringside_bot.commands import COMMANDS
from ringside_bot.commands.reader import split_command
from ringside_bot.discord_app.interactions.caller import Caller, Venue
from ringside_bot.discord_app.interactions.menu import MENU, Option
from ringside_bot.discord_app.interactions.slash import data_of
from ringside_bot.store import Session, channels, search
from ringside_engine.rules import roughhousing
from ringside_engine.words import parse_rules

log = logging.getLogger(__name__)

MOST_CHOICES = 25
LONGEST_CHOICE = 100
SEARCH_SECONDS = 0.5

Choices: TypeAlias = dict[str, str]
"""What is shown, by what is sent."""


async def complete(interaction: discord.Interaction, venue: Venue | None) -> None:
    choices: Choices = {}
    try:
        if venue:
            choices = await _choices(Caller(interaction, venue))
    except Exception:
        log.exception("Completing a slash command failed.")
    fitting = (
        Choice(name=shown, value=sent)
        for sent, shown in choices.items()
        if max(len(sent), len(shown)) <= LONGEST_CHOICE
    )
    await interaction.response.autocomplete(list(islice(fitting, MOST_CHOICES)))


async def _choices(caller: Caller) -> Choices:
    data = data_of(caller.interaction)
    slash = MENU.get(data.get("name", ""))
    options = {option.name: option for option in slash.options} if slash else {}
    for given in data.get("options", ()):
        if given.get("focused") and given["name"] in options:
            typed = str(given.get("value", ""))[: LONGEST_CHOICE + 1]
            return await _choices_for(caller, options[given["name"]], typed)
    return {}


async def _choices_for(caller: Caller, option: Option, typed: str) -> Choices:
    match option.completes:
        case "fighter":
            return await _people(caller, clean(typed))
        case "line":
            return await _lines(caller, typed)
        case "command":
            return _starting_with(typed, _command_words(caller))
        case "move":
            return _starting_with(typed, _moves(caller))
        case words:
            return _starting_with(typed, words)


def _starting_with(typed: str, words: Iterable[str]) -> Choices:
    """A whole word comes first, since Enter takes the first."""
    fitting = (word for word in words if fold(word).startswith(fold(typed)))
    return {word: word for word in sorted(fitting, key=lambda word: fold(word) != fold(typed))}


def _command_words(caller: Caller) -> list[str]:
    """The commands that are on and that they may give, the viewers' first."""
    snapshot, source = caller.ring.snapshot, caller.source
    is_appointed = fold(source.chatter.login) in snapshot.referees
    role = max(source.role, Role.REFEREE if is_appointed else Role.VIEWER)
    allowed = {(c.access.role, c.name) for c in COMMANDS.values() if c.access.role <= role}
    return [name for _, name in sorted(allowed) if snapshot.spelling.get(name, name)]


def _moves(caller: Caller) -> Iterable[str]:
    """Every move of their bout's rules. Which are spent is on its card."""
    snapshot, user = caller.ring.snapshot, str(caller.interaction.user.id)
    bouts = snapshot.for_discord.bouts if snapshot.for_discord else ()
    if own := next((one for one in bouts if user in one.users and not one.ended_at), None):
        rules = parse_rules(own.view["rules"])
        return map(rules.name_of, rules.system.actions)
    return map(str.title, roughhousing.SYSTEM.actions if snapshot.in_waves else ())


async def _lines(caller: Caller, typed: str) -> Choices:
    """Command words, and then names after a command that takes one."""
    line = clean(typed).removeprefix(caller.ring.config.settings.prefix).lstrip("!/ ")
    words = _starting_with(line, _command_words(caller))
    word, rest = split_command(line)
    if word not in COMMANDS:
        return words
    choices = {line: line} | words  # What they typed stays first, since Enter takes the first.
    takes_a_name = any(one.startswith(("NAME", "ONE")) for one in COMMANDS[word].examples)
    if takes_a_name and word != "link" and (rest or typed.endswith(" ")):
        people = await _people(caller, rest)
        choices |= {f'{word} "{sent}"': f"{word} {shown}" for sent, shown in people.items()}
    return choices


async def _people(caller: Caller, typed: str) -> Choices:
    """Those in the ring, the league's fighters, and others who are about.

    Each is sent by number, so that a namesake is never taken for them.
    """
    ring, room = caller.ring, caller.venue.room
    people = {sent: name for sent, name in _in_the_ring(caller) if fold(typed) in fold(name)}
    enrolled: set[str] = set()
    with suppress(TimeoutError):
        async with asyncio.timeout(SEARCH_SECONDS):
            found, enrolled = await ring.database.read(partial(_fighters, ring.config.key, typed))
            people |= found
    for chatter in islice(room.people_like(typed), 2 * MOST_CHOICES):
        if chatter.account not in enrolled and not chatter.is_bot:
            people[f"<@{chatter.account.removeprefix(f'{DISCORD}:')}>"] = chatter.name
    in_chat = ring.config.chat.nearby(ring.config.key, typed) if typed else None
    if in_chat and in_chat.account not in enrolled and not in_chat.account.startswith(DISCORD):
        people = {f"@{in_chat.login}": in_chat.name} | people
    return people


def _in_the_ring(caller: Caller) -> Iterator[tuple[str, str]]:
    """Nobody, under a stream delay, since who meets whom gives results away."""
    view = caller.ring.snapshot.for_discord
    if view and not caller.ring.config.settings.stream_delay_seconds:
        featured = view.state["bout"]
        for bout in sorted(view.state["bouts"], key=lambda bout: bout != featured):
            for fighter in () if bout["sparring"] else (bout["red"], bout["blue"]):
                yield f"#{fighter['id']}", fighter["name"]


def _fighters(key: str, typed: str, db: Session) -> tuple[Choices, set[str]]:
    """Their public names, and their accounts."""
    found = search.fighters(db, channels.by_key(db, key).id, typed, MOST_CHOICES)
    named = [fighter for fighter in found if not fighter.is_erased]
    accounts = {account for fighter in named for account in fighter.accounts}
    return {f"#{fighter.id}": fighter.name for fighter in named}, accounts
