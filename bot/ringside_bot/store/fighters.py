"""Finding and enrolling a channel's fighters."""

from uuid import uuid4

from sqlalchemy import select
from sqlalchemy.orm import Session

from ringside_bot.chat.model import Chatter
from ringside_bot.chat.text import fold
from ringside_bot.store.tables import GUEST, Fighter


class Roster:
    def __init__(self, db: Session, channel_id: int) -> None:
        self._db = db
        self._channel_id = channel_id
        self._all = select(Fighter).filter_by(channel_id=channel_id)

    def by_id(self, fighter_id: int) -> Fighter | None:
        return self._db.scalar(self._all.filter_by(id=fighter_id))

    def by_account(self, account: str) -> Fighter | None:
        return self._db.scalar(self._all.filter_by(account=account))

    def by_ring_name(self, name: str) -> Fighter | None:
        return self._db.scalar(self._all.filter_by(ring_key=fold(name)))

    def by_chat_name(self, name: str) -> Fighter | None:
        """Names change hands, so the latest holder is the likeliest."""
        latest = self._all.where(Fighter.login_key != "").order_by(Fighter.id.desc()).limit(1)
        return self._db.scalar(latest.filter_by(login_key=fold(name))) or self._db.scalar(
            latest.filter_by(chat_key=fold(name))
        )

    def recognise(self, chatter: Chatter) -> Fighter | None:
        """Their row if they have one, with any change of name noted."""
        fighter = self.by_account(chatter.account)
        if not fighter and chatter.visit:
            # A nick change is followed only while we watch; afterwards the new nick is all we have.
            fighter = self._db.scalar(
                self._all.filter_by(known_by_nick=True, login_key=fold(chatter.login)).limit(1)
            )
        if fighter:
            _name(fighter, chatter.login, chatter.name)
        return fighter

    def enrol(self, chatter: Chatter) -> Fighter:
        newcomer = Fighter(account=chatter.account, known_by_nick=bool(chatter.visit))
        return self.recognise(chatter) or self._add(newcomer, chatter.login, chatter.name)

    def enrol_guest(self, name: str) -> Fighter:
        guest = Fighter(account=f"{GUEST}{uuid4().hex}", ring_name=name, ring_key=fold(name))
        return self._add(guest, "", "Guest")

    def _add(self, fighter: Fighter, login: str, name: str) -> Fighter:
        fighter.channel_id = self._channel_id
        _name(fighter, login, name)
        self._db.add(fighter)
        self._db.flush()
        return fighter


def anonymise(fighter: Fighter) -> None:
    """Leave a row that nobody can be recognised as, or named by."""
    fighter.account, fighter.known_by_nick = f"{GUEST}{uuid4().hex}", False
    fighter.appointed_for = None
    fighter.drop_ring_name()
    _name(fighter, "", f"Former fighter {fighter.id}")


def _name(fighter: Fighter, login: str, name: str) -> None:
    if (fighter.login_key, fighter.chat_name) != (fold(login), name):
        fighter.login_key, fighter.chat_name, fighter.chat_key = fold(login), name, fold(name)
