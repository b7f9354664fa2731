"""A fighter's accounts, as the ring reads them."""

import pytest
from sqlalchemy import event, select
from sqlalchemy.orm import Session

from ringside_bot.store.backup import file_engine
from ringside_bot.store.migrate import migrate
from ringside_bot.store.tables import Channel, Fighter, Link

NAMES = {"channel_id": 1, "login_key": "ann", "chat_name": "ann", "chat_key": "ann"}


@pytest.mark.parametrize(
    ("account", "platform", "user"),
    [("twitch:7", "twitch", None), ("discord:7", "discord", "7"), ("guest:7", None, None)],
)
def test_a_fighter_with_one_account_is_told_things_there(account, platform, user):
    fighter = Fighter(account=account)
    assert (fighter.platform, fighter.user_on("discord")) == (platform, user)


def test_a_crowds_links_come_with_the_query_that_reads_the_crowd(tmp_path):
    migrate(engine := file_engine(tmp_path / "league.db"))
    with Session(engine) as db:
        db.add(Channel(id=1, key="twitch-ann"))
        for n in range(4):
            link = Link(account=f"discord:{n}", used_last=n == 2, **NAMES) if n else None
            db.add(Fighter(account=f"twitch:{n}", link=link, **NAMES))
        db.commit()
    queries = []
    event.listen(engine, "before_cursor_execute", lambda *sent: queries.append(sent[2]))
    with Session(engine) as db:
        crowd = db.scalars(select(Fighter).order_by(Fighter.account)).all()
        assert [one.platform for one in crowd] == ["twitch", "twitch", "discord", "twitch"]
        assert [one.user_on("discord") for one in crowd] == [None, "1", "2", "3"]
    assert len(queries) == 1
