"""The names of a league's people on Discord, where anyone can take any nickname.

Someone who is only on Discord is shown by their nickname if it is free and fit to be said, else by
their username, and else as "ann (Discord)". So no two fighters are shown alike.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from ringside_bot.base import names
from ringside_bot.base.text import fold
from ringside_bot.chat.model import DISCORD, Chatter
from ringside_bot.store.tables import Channel, Fighter, Link

ONLY_ON_DISCORD = Fighter.account.startswith(f"{DISCORD}:")
_RESERVED = ("ringside", "red", "blue")


class DiscordPeople:
    def __init__(self, db: Session, channel_id: int) -> None:
        self._db = db
        self._channel_id = channel_id

    @cached_property
    def _keys(self) -> set[str]:
        """Every name that they go by, and some that they did. Any other needs no query."""
        alone = select(Fighter.login_key, Fighter.chat_key).where(ONLY_ON_DISCORD)
        linked = select(Link.login_key, Link.chat_key)
        rows = (self._db.execute(q.filter_by(channel_id=self._channel_id)) for q in (alone, linked))
        return {key for found in rows for row in found for key in row}

    @property
    def _takes_chosen_names(self) -> bool:
        """A nickname is as free as a ring name, so it is shown only where those are."""
        return self._db.get_one(Channel, self._channel_id).ring_names == "on"

    def called(self, name: str) -> list[Fighter]:
        """Those with that username, or else shown by that name, or else with that nickname."""
        key = fold(name)
        if key not in self._keys:
            return []
        theirs = [(one, one.on_discord) for one in self._holders(key)]
        return (
            [one for one, there in theirs if there and there.login_key == key]
            or [one for one, there in theirs if there is one and one.chat_key == key]
            or [one for one, there in theirs if there and there.chat_key == key]
        )

    def note_names(self, fighter: Fighter, chatter: Chatter) -> None:
        """Keep up with what Discord calls them."""
        there, login = fighter.on_discord, fold(chatter.login)
        assert there
        if (there.login_key, there.chat_name) == (login, chatter.name):
            return
        if there.login_key != login:
            self.make_way(fighter, [login])
        wanted = plain_names(chatter)
        if not self._takes_chosen_names:
            wanted = wanted[-1:]
        name = self._free_name(fighter, wanted) if there is fighter else chatter.name
        there.login_key = login
        self._show_as(there, name)

    def make_way(self, holder: Fighter, keys: Iterable[str]) -> None:
        """Rename whoever is shown by a name to which `holder` has the better right."""
        taken = set(keys)
        for key in taken & self._keys:
            for one in self._holders(key):
                if one is not holder and one.on_discord is one and one.chat_key == key:
                    self._show_as(one, self._free_name(one, [sayable(one.login_key)], taken))

    def _show_as(self, there: Fighter | Link, name: str) -> None:
        there.chat_name, there.chat_key = name, fold(name)
        self._keys.update((there.login_key, there.chat_key))

    def _free_name(self, fighter: Fighter, wanted: list[str], taken: Iterable[str] = ()) -> str:
        def choices() -> Iterator[str]:
            yield from (name for name in wanted if fold(name) not in (*_RESERVED, *taken))
            yield from (names.labelled(wanted[-1], number) for number in count(1))

        return next(name for name in choices() if self._is_free(fold(name), fighter))

    def _is_free(self, key: str, fighter: Fighter) -> bool:
        return not any(
            key in (one.ring_key, one.login_key, one.chat_key, one.link and one.link.login_key)
            for one in self._holders(key)
            if one is not fighter
        )

    def _holders(self, key: str) -> list[Fighter]:
        """Everyone who goes by it in any way, in either chat."""

        def goes_by(table: type[Fighter | Link], *columns: str) -> list[Fighter]:
            here = table.channel_id == self._channel_id
            people = select(Fighter) if table is Fighter else select(Fighter).join(Link)
            fits = or_(*(here & (getattr(table, column) == key) for column in columns))
            return list(self._db.scalars(people.where(fits).order_by(Fighter.id)))

        own = goes_by(Fighter, "ring_key", "login_key", "chat_key")
        return list(dict.fromkeys(own + goes_by(Link, "login_key", "chat_key")))


def plain_names(chatter: Chatter) -> list[str]:
    """Their nickname, if it could be a ring name, and then their username."""
    nickname = chatter.name
    is_fit = (
        fold(nickname)
        and len(nickname) <= names.LONGEST_NAME
        and not names.has_link(nickname)
        and not names.has_bad_punctuation(nickname)
        and not names.has_label(nickname)
    )
    return [nickname, sayable(chatter.login)] if is_fit else [sayable(chatter.login)]


def sayable(username: str) -> str:
    """A username may hold dots, and the stream's chat would show "ann.tv" as a link."""
    return username.replace(".", " ").strip() if names.has_link(username) else username
