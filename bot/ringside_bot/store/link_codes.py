"""Codes that are out for linking accounts, and wrong guesses at them."""

import hashlib
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from ringside_bot.store.tables import Fighter, LinkCode, WrongCodes

LIFETIME = timedelta(minutes=10)


def digest_of(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def issued_to(db: Session, fighter: Fighter, now: datetime) -> LinkCode | None:
    issued = db.get(LinkCode, fighter.id)
    return issued if issued and is_fresh(issued.at, now) else None


def unspent(db: Session, channel_id: int, code: str, now: datetime) -> LinkCode | None:
    here = select(LinkCode).filter_by(digest=digest_of(code)).join(LinkCode.fighter)
    found = db.scalars(here.where(Fighter.channel_id == channel_id))
    return next((issued for issued in found if is_fresh(issued.at, now)), None)


def issue(db: Session, fighter: Fighter, code: str, named: str | None, now: datetime) -> None:
    """Give them this code, in place of any earlier one."""
    db.execute(delete(LinkCode).where(LinkCode.at < now - LIFETIME))
    db.execute(delete(WrongCodes).where(WrongCodes.since < now - LIFETIME))
    issued = db.get(LinkCode, fighter.id) or LinkCode(fighter=fighter)
    issued.digest, issued.named, issued.typed_by, issued.at = digest_of(code), named, None, now
    db.add(issued)


def wrong_guesses(db: Session, fighter: Fighter | None, now: datetime) -> int:
    wrong = db.get(WrongCodes, fighter.id) if fighter else None
    return wrong.count if wrong and is_fresh(wrong.since, now) else 0


def note_wrong_guess(db: Session, fighter: Fighter, now: datetime) -> None:
    if wrong_guesses(db, fighter, now):
        db.get_one(WrongCodes, fighter.id).count += 1
    else:
        db.merge(WrongCodes(fighter_id=fighter.id, count=1, since=now))


def drop(db: Session, fighter: Fighter) -> bool:
    """Call off any link that they have begun, from either side. Returns whether there was one."""
    theirs = (LinkCode.fighter_id == fighter.id) | (LinkCode.typed_by_id == fighter.id)
    begun = db.scalars(select(LinkCode).where(theirs)).all()
    for issued in begun:
        db.delete(issued)
    return bool(begun)


def is_fresh(since: datetime, now: datetime) -> bool:
    """It is stale too if the computer's clock has been set far back."""
    return abs(now - since) < LIFETIME
