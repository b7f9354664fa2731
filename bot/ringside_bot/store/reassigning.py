"""Changing whom rows belong to, when fighters are merged or erased."""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from ringside_bot.store import bouts, tales
from ringside_bot.store.tables import (
    Booking,
    Contender,
    Entrant,
    Entry,
    Fighter,
    Merge,
    Night,
    Pick,
    Rating,
    RoyalePick,
    Ruling,
    Substitution,
)


def give_rows(db: Session, old: Fighter, heir: Fighter) -> None:
    """Give the heir all else that names `old`, once the bouts themselves have been given."""
    for ruling in db.scalars(select(Ruling).filter_by(fighter_id=old.id)).all():
        ruling.fighter = heir
    for entrant in db.scalars(select(Entrant).filter_by(fighter_id=old.id)).all():
        entrant.fighter = heir
    for entrant in db.scalars(select(Entrant).filter_by(namesake_id=old.id)).all():
        entrant.namesake = None
    for night in db.scalars(select(Night).filter_by(champion_id=old.id)).all():
        night.champion = heir
    for column in (Substitution.old_id, Substitution.new_id, Merge.heir_id):
        db.execute(update(column.class_).where(column == old.id).values({column: heir.id}))
    db.add(Merge(fighter_id=old.id, heir_id=heir.id))
    _give_picks(db, old, heir)
    _give_royales(db, old, heir)
    for account in old.accounts:
        sign_over(db, account, heir)
    db.execute(update(Rating).filter_by(fighter_id=old.id).values(fighter_id=heir.id))


def sign_over(db: Session, account: str, to: Fighter) -> None:
    """Put another name to all that the account did in this channel."""
    here = bouts.is_in_channel(Entry.bout_id, to.channel_id)
    db.execute(update(Entry).where(Entry.by == account, here).values(by=to.account))
    for tale in tales.written_by(db, account, to.channel_id):
        tale.author = to.account
    rulings = update(Ruling).filter_by(by=account, channel_id=to.channel_id)
    db.execute(rulings.values(by=to.account, by_name=to.chat_name))


def drop_picks(db: Session, fighter: Fighter) -> None:
    db.execute(delete(Pick).filter_by(fighter_id=fighter.id))
    db.execute(delete(RoyalePick).filter_by(fighter_id=fighter.id))


def _give_picks(db: Session, old: Fighter, heir: Fighter) -> None:
    """Give the heir their picks. One person has one pick in a bout, and none in their own."""
    theirs = Pick.fighter_id.in_((old.id, heir.id))
    own = select(Booking.id).where(bouts.involving(heir.id))
    twice = db.scalars(select(Pick.bout_id).filter_by(fighter_id=heir.id)).all()
    db.execute(delete(Pick).where(theirs, Pick.bout_id.in_(own)))
    db.execute(delete(Pick).where(Pick.fighter_id == old.id, Pick.bout_id.in_(twice)))
    db.execute(update(Pick).filter_by(fighter_id=old.id).values(fighter_id=heir.id))


def _give_royales(db: Session, old: Fighter, heir: Fighter) -> None:
    """Give the heir their royales. If both picked in one, the heir's pick stands."""
    for contender in db.scalars(select(Contender).filter_by(fighter_id=old.id)).all():
        contender.fighter = heir
    twice = db.scalars(select(RoyalePick.night_id).filter_by(fighter_id=heir.id)).all()
    db.execute(
        delete(RoyalePick).filter_by(fighter_id=old.id).where(RoyalePick.night_id.in_(twice))
    )
    db.execute(update(RoyalePick).filter_by(fighter_id=old.id).values(fighter_id=heir.id))
    db.execute(update(RoyalePick).filter_by(backed_id=old.id).values(backed_id=heir.id))
