"""Finding and enrolling a channel's fighters."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from uuid import uuid4

from cachetools import FIFOCache
from sqlalchemy import Select, bindparam, exists, or_, select
from sqlalchemy.orm import Session
from sqlalchemy.orm.attributes import set_committed_value

from ringside_bot.base.text import fold
from ringside_bot.chat.model import DISCORD, Chatter
from ringside_bot.store.bouts import involving
from ringside_bot.store.discord_people import ONLY_ON_DISCORD, DiscordPeople
from ringside_bot.store.tables import (
    GUEST,
    HOUSE_FIGHTER,
    MERGED,
    Contender,
    Entrant,
    Fighter,
    Link,
    Pick,
    RoyalePick,
    WrongCodes,
)

FACES_REMEMBERED = 32
IS_A_PERSON = ~Fighter.account.startswith(HOUSE_FIGHTER) & ~Fighter.account.startswith(MERGED)
"""Neither the house fighter, nor the emptied row that a merge leaves."""
_CROWD_TABLES = (Pick, Contender, RoyalePick, Entrant, WrongCodes)

# Every order looks its sender up, and building a query costs more than running it.
_HERE = select(Fighter).filter_by(channel_id=bindparam("channel"))
_BY_ACCOUNT = _HERE.filter_by(account=bindparam("account"))
_BY_ACCOUNTS = _HERE.where(Fighter.account.in_(bindparam("accounts")))
_BY_LINKS = (
    select(Fighter)
    .join(Link)
    .where(Link.channel_id == bindparam("channel"), Link.account.in_(bindparam("accounts")))
)
_BY_RING_NAME = _HERE.filter_by(ring_key=bindparam("name"))
_BY_VISIT = _HERE.filter_by(visit=bindparam("visit"))
_BY_LAST_NICK = (
    _HERE.filter_by(login_key=bindparam("nick"))
    .where(Fighter.visit.is_not(None))
    .order_by(Fighter.account != bindparam("account"))
)
_NAME_KEYS = ("login_key", "ring_key", "chat_key")
_BY_ANY_KEY = select(Fighter).where(
    or_(
        *(
            (Fighter.channel_id == bindparam("channel"))
            & getattr(Fighter, key).in_(bindparam("names"))
            for key in _NAME_KEYS
        )
    )
)


class Roster:
    def __init__(self, db: Session, channel_id: int, is_about: Callable[[str], object]) -> None:
        self._is_about = is_about
        self._db = db
        self._channel_id = channel_id
        self._all = select(Fighter).filter_by(channel_id=channel_id)
        self.discord = DiscordPeople(db, channel_id)
        self._faces: FIFOCache[Chatter, Fighter] = FIFOCache(FACES_REMEMBERED)
        self.at_hand: dict[str, Fighter] = {}
        """By account. These are found without a query, for when thousands speak at once."""
        self._expected: dict[str, Fighter | None] = {}

    @contextmanager
    def expecting(self, accounts: Iterable[str]) -> Iterator[None]:
        """Look a batch's senders up in one query, so that each needs none of their own."""
        wanted = [account for account in accounts if account not in self.at_hand]
        if wanted[1:]:
            found = self._db.scalars(
                _BY_ACCOUNTS, {"channel": self._channel_id, "accounts": wanted}
            )
            self._expected = dict.fromkeys(wanted) | by_their_accounts(
                (*found, *self._linked_to(wanted))
            )
        try:
            yield
        finally:
            self._expected = {}

    def forget_faces(self) -> None:
        """Empty the cache of who is who, as whenever a known fighter is changed."""
        self._faces.clear()
        self._expected = {}

    def by_id(self, fighter_id: int) -> Fighter | None:
        return self._db.scalar(self._all.filter_by(id=fighter_id).where(IS_A_PERSON))

    def by_account(self, account: str) -> Fighter | None:
        if (fighter := self.at_hand.get(account)) and account in fighter.accounts:
            return fighter
        if account in self._expected:
            return self._expected[account]
        own = self._first(_BY_ACCOUNT, account=account)
        return own or next(iter(self._linked_to([account])), None)

    def by_ring_name(self, name: str) -> Fighter | None:
        return self._first(_BY_RING_NAME, name=fold(name))

    def appointed(self) -> frozenset[str]:
        appointed = self._all.where(Fighter.appointed_for.is_not(None))
        return keys_of(self._db.scalars(appointed))

    def named_in_message(self, message_id: str) -> Sequence[Fighter]:
        """Those whose ring name was set by that chat message."""
        return self._db.scalars(self._all.filter_by(ring_name_message=message_id)).all()

    def waiting_by_message(self, message_id: str) -> Sequence[Fighter]:
        """Those whose waiting name was asked for by that chat message."""
        return self._db.scalars(self._all.filter_by(waiting_name_message=message_id)).all()

    def by_chat_name(self, name: str) -> Fighter | None:
        return self.in_the_stream(name) or next(iter(self.discord.called(name)), None)

    def in_the_stream(self, name: str) -> Fighter | None:
        """By their name in its chat. Names change hands, so the latest holder is the likeliest."""
        there = self._all.where(Fighter.login_key != "", ~ONLY_ON_DISCORD)
        latest = there.order_by(Fighter.id.desc()).limit(1)
        return self._db.scalar(latest.filter_by(login_key=fold(name))) or self._db.scalar(
            latest.filter_by(chat_key=fold(name))
        )

    def by_any_name(self, name: str) -> Fighter | None:
        if former := re.fullmatch(r"former fighter ([0-9]{1,9})", fold(name)):
            return self._db.scalar(self._all.filter_by(id=int(former[1]), chat_key=fold(name)))
        return self.by_ring_name(name) or self.by_chat_name(name)

    def has_name(self, name: str) -> bool:
        """Whether any fighter goes by it, in a single query."""
        keys = (Fighter.ring_key, Fighter.login_key, Fighter.chat_key)
        here = Fighter.channel_id == self._channel_id
        holders = (exists().where(here, key == fold(name)) for key in keys)
        return bool(self._db.scalar(select(or_(*holders))) or self.discord.called(name))

    def all_called(self, names: Iterable[str]) -> list[Fighter]:
        """Everyone who goes by any of the names, in a single query, likeliest first."""
        folded = list(dict.fromkeys(map(fold, names)))
        found = self._db.scalars(_BY_ANY_KEY, {"channel": self._channel_id, "names": folded}).all()

        def called(name: str) -> list[Fighter]:
            fits = [f for key in _NAME_KEYS for f in found if getattr(f, key) == name]
            shown = [f for f in fits if f.on_discord is not f or name in (f.ring_key, f.chat_key)]
            return shown + self.discord.called(name)

        return [fighter for name in folded for fighter in called(name)]

    def recognise(self, chatter: Chatter, old_login: str | None = None) -> Fighter | None:
        """Their row if they have one, with any change of name noted."""
        if not old_login and (fighter := self._faces.get(chatter)):
            return fighter
        if not chatter.visit:
            fighter = self.by_account(chatter.account)
        elif fighter := self._by_nick(chatter, old_login):
            fighter.visit = chatter.visit
        if fighter:
            self._note_names(fighter, chatter)
            self._faces[chatter] = fighter
        return fighter

    def note_order(self, fighter: Fighter, chatter: Chatter) -> None:
        """Remember which of their chats they are in."""
        if fighter.link:
            fighter.link.used_last = chatter.account == fighter.link.account

    def enrol(self, chatter: Chatter) -> Fighter:
        if fighter := self.recognise(chatter):
            return fighter
        account = chatter.account
        if chatter.visit and self.by_account(account):
            # The nick's usual holder is here under another.
            account += f"!{chatter.visit}"
        return self._add_chatter(Fighter(account=account, visit=chatter.visit or None), chatter)

    def enrol_guest(self, name: str) -> Fighter:
        guest = Fighter(account=f"{GUEST}{uuid4().hex}", ring_name=name, ring_key=fold(name))
        self.discord.make_way(guest, [fold(name)])
        return self._add(guest, "", "Guest")

    def enrol_nobody(self, name: str) -> Fighter:
        """One to hold a seat that is no longer anyone's. It counts as erased, so never fights."""
        return self._add(Fighter(account=f"{GUEST}{uuid4().hex}"), "", name)

    def enrol_house_fighter(self, level: str, name: str) -> Fighter:
        """The house fighter of that level. With no login or ring name, nobody can name it."""
        account = f"{HOUSE_FIGHTER}{level}"
        return self.by_account(account) or self._add(Fighter(account=account), "", name)

    def retire(self, old: Fighter, *, link_to: Fighter | None = None) -> None:
        """Empty a merged fighter's row, which stays only to hold its number.

        `link_to` is given their Discord account. Any other account is let go.
        """
        marks, there = _marks_of(old), old.on_discord
        moved = _as_chatter(there) if there and link_to else None
        accounts = [] if old.is_guest else [_as_chatter(row) for row in (old, old.link) if row]
        anonymise(old)
        old.account, old.barred = f"{MERGED}{old.id}", False
        _name(old, "", "")
        self._db.flush()  # An account or a ring name must be free before it is taken again.
        for chatter in accounts:
            if chatter != moved:
                self._keep_marks(chatter, marks)
        if link_to and moved:
            self._link(link_to, moved)

    def unlink(self, fighter: Fighter) -> None:
        """Let their Discord account go."""
        assert fighter.link
        chatter, fighter.link = _as_chatter(fighter.link), None
        self._db.flush()
        self._keep_marks(chatter, _marks_of(fighter))

    def _link(self, fighter: Fighter, chatter: Chatter) -> None:
        fighter.link = Link(channel_id=self._channel_id, account=chatter.account)
        with self._db.no_autoflush:  # It has no names yet.
            self.discord.note_names(fighter, chatter)
        if self.at_hand.get(fighter.account) is fighter:
            self.at_hand[chatter.account] = fighter
        self._db.flush()

    def _keep_marks(self, chatter: Chatter, marks: dict[str, bool]) -> None:
        """An account that is let go can come back, so a new row keeps its bar or its opt-outs."""
        if marks["barred"] or marks["picture_hidden"] or not marks["takes_challenges"]:
            kept = Fighter(account=chatter.account, visit=chatter.visit or None, **marks)
            self._add_chatter(kept, chatter)

    def _linked_to(self, accounts: list[str]) -> Sequence[Fighter]:
        wanted = [account for account in accounts if account.startswith(f"{DISCORD}:")]
        values = {"channel": self._channel_id, "accounts": wanted}
        return self._db.scalars(_BY_LINKS, values).all() if wanted else ()

    def _note_names(self, fighter: Fighter, chatter: Chatter) -> None:
        if chatter.platform == DISCORD:
            self.discord.note_names(fighter, chatter)
        elif (fighter.login_key, fighter.chat_name) != (fold(chatter.login), chatter.name):
            _name(fighter, chatter.login, chatter.name)
            self.discord.make_way(fighter, (fighter.login_key, fighter.chat_key))

    def _add_chatter(self, fighter: Fighter, chatter: Chatter) -> Fighter:
        self._note_names(fighter, chatter)
        return self._save(fighter)

    def _by_nick(self, chatter: Chatter, old_login: str | None) -> Fighter | None:
        """Whom we have seen on this visit; else who last had the nick; else who had it first."""
        seen = self._first(_BY_VISIT, visit=chatter.visit) or self._first(
            _BY_LAST_NICK, nick=fold(old_login or chatter.login), account=chatter.account
        )
        if seen:
            return seen
        first = self.by_account(chatter.account)
        return None if first and self._is_about(first.login_key) else first

    def _first(self, query: Select[Fighter], **values: str) -> Fighter | None:
        return self._db.scalar(query, {"channel": self._channel_id, **values})

    def _add(self, fighter: Fighter, login: str, name: str) -> Fighter:
        _name(fighter, login, name)
        return self._save(fighter)

    def _save(self, fighter: Fighter) -> Fighter:
        fighter.channel_id = self._channel_id
        self._db.add(fighter)
        self._db.flush()
        set_committed_value(fighter, "link", None)  # Or its first reading would cost a query.
        self._expected.pop(fighter.account, None)
        return fighter


def keys_of(fighters: Iterable[Fighter]) -> frozenset[str]:
    """The `Chatter.key` of each of their accounts."""
    return frozenset(
        _as_chatter(row).key for fighter in fighters for row in (fighter, fighter.link) if row
    )


def by_their_accounts(fighters: Iterable[Fighter]) -> dict[str, Fighter]:
    return {account: fighter for fighter in fighters for account in fighter.accounts}


def listed_at_the_desk(db: Session, channel_id: int, limit: int) -> Sequence[Fighter]:
    """The fighters for the desk's list, newest first.

    It leaves out the house fighter, and the crowd who have only picked, played or missed a lot.
    """
    fought = exists().where(involving(Fighter.id))
    entered = exists().where(Entrant.fighter_id == Fighter.id, ~Entrant.missed_out)
    marked = Fighter.barred | Fighter.appointed_for.is_not(None) | Fighter.ring_key.is_not(None)
    in_the_crowd = or_(*(exists().where(t.fighter_id == Fighter.id) for t in _CROWD_TABLES))
    wanted = ~in_the_crowd | marked | entered | fought
    people = select(Fighter).filter_by(channel_id=channel_id).where(IS_A_PERSON)
    return db.scalars(people.where(wanted).order_by(Fighter.id.desc()).limit(limit)).all()


def with_waiting_names(db: Session, channel_id: int) -> Sequence[Fighter]:
    waiting = select(Fighter).where(Fighter.waiting_name > "").filter_by(channel_id=channel_id)
    return db.scalars(waiting.order_by(Fighter.id)).all()


def anonymise(fighter: Fighter) -> None:
    """Leave a row that nobody can be recognised as, or named by."""
    fighter.account, fighter.visit = f"{GUEST}{uuid4().hex}", None
    fighter.appointed_for = fighter.link = None
    fighter.drop_chosen_names()
    _name(fighter, "", f"Former fighter {fighter.id}")


def _marks_of(fighter: Fighter) -> dict[str, bool]:
    marks = ("barred", "takes_challenges", "picture_hidden")
    return {mark: getattr(fighter, mark) for mark in marks}


def _as_chatter(row: Fighter | Link) -> Chatter:
    visit = row.visit if isinstance(row, Fighter) else None
    return Chatter(row.account, row.login_key, row.chat_name, visit or "")


def _name(fighter: Fighter, login: str, name: str) -> None:
    if (fighter.login_key, fighter.chat_name) != (fold(login), name):
        fighter.login_key, fighter.chat_name, fighter.chat_key = fold(login), name, fold(name)
