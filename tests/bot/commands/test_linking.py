"""One person, with an account in the stream's chat and another on Discord."""

import json
import logging
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.gym import open_gym
from tests.support.royale import fans, standing, start_royale
from tests.support.servers import postgresql
from tests.support.sheets import ringside
from tests.support.two_chats import FIRST_ID, Server, roster

LINKED = "are now one fighter"


def text_of(pattern):
    files = list(Path().glob(pattern))
    assert files
    return "".join(file.read_text("utf-8", "replace") for file in files)


@pytest.fixture
async def server(gym):
    return await Server(gym).join_the_ring()


async def test_a_code_and_then_the_owners_word_make_one_record(gym, server):
    await gym.type("mod: !bout ann bo", "bo: !yield")
    await server.say("vale: !fight cy")
    await gym.type("cy: !accept", "cy: !yield")
    said = await gym.type(f"ann: !link {await server.code_for('vale')}")
    assert "from vale on Discord" in said
    assert "1 win" in await gym.type("ann: !record")
    assert "ann typed your code" in await server.say("vale: !link confirm")
    assert LINKED in await server.say("vale: !link @Ann")
    assert (await gym.table())[0] == ("ann", 2, 0, 0)
    await gym.restart()
    await server.join_the_ring()
    assert "2 wins" in await server.say("vale: !record")
    assert "2 wins" in await gym.type("bo: !record vale")


@pytest.mark.parametrize(
    "typed",
    [
        "!link 0123-4567",
        "!LINK 01234567 please",
        "!link 0123 4567.",
        "!link `0123 – 4567` Kappa",
        "!link code: Ol23-4567 \U000e0000",
        "！link ０１２３－４５６７",
        "@Ringside link 0123-4567",
    ],
)
async def test_a_code_is_taken_as_people_type_it(gym, server, monkeypatch, typed):
    monkeypatch.setattr("secrets.randbelow", lambda most: 1234567)
    await server.code_for("vale", "https://www.twitch.tv/Ann")
    assert LINKED in await gym.type(f"ann: {typed}")


async def test_a_code_is_spent_by_being_typed(gym, server):
    code = await server.code_for("vale")
    await gym.type(f"ann: !link {code}")
    assert "wrong, used or too old" in await gym.type(f"bo: !link {code}")
    assert LINKED in await server.say("vale: !link ann")


async def test_someone_who_types_anothers_code_first_gains_nothing(gym, server):
    code = await server.code_for("vale")
    await gym.type(f"bo: !link {code}", f"ann: !link {code}")
    assert "typed by bo, so here is a new one" in await server.say("vale: !link ann")
    code = await server.code_for("vale", "ann")
    assert "for another name" in await gym.type(f"bo: !link {code}")
    assert "wrong, used or too old" in await gym.type(f"ann: !link {code}")
    assert ("vale", None, "vale") in await roster(gym)


async def test_a_code_typed_by_mistake_can_be_called_off(gym, server):
    await gym.type(f"ann: !link {await server.code_for('vale')}")
    assert "called off" in await gym.type("ann: !unlink")
    assert LINKED not in await server.say("vale: !link ann")


async def test_a_code_lasts_ten_minutes_and_a_new_one_replaces_it(gym, server):
    first, second = [await server.code_for("vale", "ann") for _ in range(2)]
    assert "stream's chat" in await server.say(f"vale: !link {second}")
    assert "too old" in await gym.type(f"ann: !link {first}")
    await gym.advance(600)
    assert "too old" in await gym.type(f"ann: !link {second}")


async def test_five_wrong_guesses_stop_even_a_right_one_for_a_while(gym, server):
    await gym.type(*(f"ann: !link 0000-00{n}" for n in range(5)))
    assert "too many wrong codes" in await server.link("vale", "ann")
    await gym.advance(600)
    assert LINKED in await server.link("vale", "ann")


async def test_no_code_is_given_in_the_streams_chat(gym):
    assert await gym.type("ann: !link", "ann: !link 1234-5678", "ann: !unlink") == ""
    await Server(gym).join_the_ring()
    assert "Start on Discord" in await gym.type("ann: !link")


async def test_a_mere_nick_takes_neither_a_link_nor_an_appointment(gym, server):
    gym.chat.people["ann"] = replace(gym.chat.people["ann"], visit="1")
    await server.say("vale: !optin", "mod: !appoint vale")
    assert "log in to your IRC account" in await server.link("vale", "ann")
    assert "one fighter" not in await gym.type("mod: !merge vale ann")
    assert "referee" in await gym.type("ann: !bout bo cy")
    assert (gym.bout, await roster(gym)) == (None, {("ann", "ann", None)})


async def test_codes_and_ids_reach_no_log_and_nothing_public(gym, server, caplog):
    caplog.set_level(logging.DEBUG)
    waiting, code = await server.code_for("kit"), await server.code_for("vale", "ann")
    await gym.type(f"ann: !link {code}", "mod: !bout ann kit grindstone")
    for who in ("vale", "kit"):
        await gym.type(f"mod: !for {who} attack swings at {server.member('kit')} and <@5>")
    seen = json.dumps([gym.state, await gym.desk_view()])
    assert "swings at kit and someone" in seen
    await gym.type("ann: !yield")
    ringside("site", "site")
    ringside("export", "out")
    seen += "".join([*gym.chat.public, caplog.text, text_of("site/**/*.*"), text_of("out/*.csv")])
    assert not [secret for secret in (code, waiting, str(FIRST_ID)[:-1]) if secret in seen]
    assert json.loads(text_of("out/ringside.json"))["tables"]["link_codes"] == []


async def test_a_link_is_exported_and_restored(gym, server):
    await server.link("vale", "ann")
    ringside("export", "league.json")
    await gym.type("ann: !unlink")
    await gym.stop()
    ringside("restore", "league.json")
    await gym.start()
    assert await roster(gym) == {("ann", "ann", "vale")}


async def test_they_are_told_things_where_they_last_gave_an_order(gym, server):
    await server.link("vale", "ann")
    assert "@ann" in await gym.type("bo: !fight ann")
    await server.say("vale: !decline")
    said = await gym.type("cy: !fight ann")
    assert "ann" in said
    assert "@ann" not in said


async def test_they_cannot_fight_or_pick_as_two(gym, server):
    await server.link("vale", "ann")
    assert "yourself" in await server.say("vale: !fight ann")
    assert "yourself" in await gym.type("ann: !fight vale")
    await gym.type("ann: !fight")
    await server.say("vale: !accept")
    assert gym.bout is None
    await gym.type("mod: !bout bo cy", "ann: !pick bo")
    await server.say("vale: !pick cy")
    assert gym.bout["picks"] == [0, 1]
    await gym.type("bo: !yield", "mod: !bout ann dee")
    await server.say("vale: !pick ann")
    assert gym.bout["picks"] == [0, 0]


async def test_one_cooldown_one_appointment_and_one_bar(new_gym):
    gym = await new_gym(cooldown_seconds=5)
    server = await Server(gym).join_the_ring()
    await server.link("vale", "ann")
    await gym.type("ann: !ringname Mira")
    assert "5s" in await server.say("vale: !ringname Mara")
    await server.say("kit: !optin", "mod: !appoint kit")
    await server.link("kit", "bo")
    await gym.type("bo: !bar ann")
    assert "barred" in await server.say("vale: !fight cy")
    await gym.type("mod: !for ann unlink")
    assert "barred" in await server.say("vale: !fight cy")
    await gym.type("bo: !unlink")
    assert "referee" in await server.say("kit: !unbar ann")


async def test_two_places_on_a_card_become_one(gym, server):
    await gym.type("mod: !night open single", "ann: !join")
    await server.say("vale: !join")
    assert "one place" in await server.link("vale", "ann")
    await server.say("vale: !join")
    assert [entrant["name"] for entrant in gym.night["entrants"]] == ["ann"]
    assert "Try again afterwards" in await server.say("vale: !unlink")


@pytest.mark.parametrize(("in_chat", "picks"), [("!pick bo", (1, 0)), ("!score", (0, 1))])
async def test_one_pick_is_kept_in_a_live_bout(gym, server, in_chat, picks):
    await gym.type("mod: !bout bo cy", f"ann: {in_chat}")
    await server.say("vale: !pick cy")
    await server.link("vale", "ann")
    assert tuple(gym.bout["picks"]) == picks
    await server.say("vale: !pick bo")
    assert gym.bout["picks"] == [1, 0]


async def test_a_link_waits_for_the_bout_to_end(gym, server):
    await gym.type(f"mod: !bout {server.member('vale')} bo")
    assert "is in the ring" in await server.link("vale", "ann")
    await gym.type("bo: !yield")
    assert LINKED in await server.say("vale: !link ann")


async def test_opponents_cannot_link_and_a_queued_pair_is_called_off(gym, server):
    await gym.type(f"mod: !bout {server.member('vale')} ann", "ann: !yield")
    said = await server.link("vale", "ann")
    assert said.endswith("fought each other, so they can't be one person.")
    await gym.type("mod: !bout cy dee")
    await server.say("kit: !fight bo")
    await gym.type("bo: !accept")
    assert len(gym.state["queue"]) == 1
    assert LINKED in await server.link("kit", "bo")
    assert not gym.state["queue"]


async def test_a_royale_holds_them_once_and_takes_their_move_from_either_chat(gym, server):
    await server.link("vale", "ann")
    await start_royale(gym, ["ann", *fans(3)])
    await server.say("vale: !play", "kit: !play", "vale: !heavy")
    assert sorted(await standing(gym)) == ["ann", *fans(3), "kit"]
    assert "royale" in await server.link("kit", "bo")
    assert "Try again afterwards" in await gym.type("ann: !unlink")


async def test_unlinking_leaves_the_record_in_the_streams_chat(gym, server):
    await server.link("vale", "ann")
    await gym.type("mod: !bout ann bo", "bo: !yield")
    assert "already" not in await server.say("kit: !link ann")
    assert "!unlink first" in await server.link("kit", "ann")
    assert "ann keeps the record" in await server.say("vale: !unlink")
    assert "1 win" in await gym.type("ann: !record")
    assert "1 win" not in await server.say("vale: !record")
    assert LINKED in await server.link("vale", "ann")


@pytest.mark.parametrize(("typed", "name"), [("vale ann", "Anvil"), ("ann vale", "Viper")])
async def test_a_moderators_merge_links_either_way_round(gym, server, typed, name):
    await server.say("vale: !ringname Viper", "mod: !approve Viper", "mod: !bout vale bo")
    await gym.type("bo: !yield", "ann: !ringname Anvil", "mod: !appoint cy")
    assert "takes a moderator" in await gym.type(f"cy: !merge {typed}")
    assert "Both accounts" in await gym.type(f"mod: !merge {typed}")
    assert (name, "ann", "vale") in await roster(gym)
    assert "1 win" in await server.say("vale: !record")


async def test_a_merge_moves_a_link_to_a_new_account_in_either_chat(gym, server):
    await server.link("vale", "ann")
    await gym.type("mod: !merge ann bo")
    assert await roster(gym) == {("bo", "bo", "vale")}
    await gym.type(f"mod: !merge bo {server.member('kit')}")
    assert await roster(gym) == {("bo", "bo", "kit")}


async def test_a_guest_is_claimed_by_the_member_with_that_nickname(gym, server):
    await gym.type("mod: !guest Mira Vale", "mod: !bout Mira Vale bo", "bo: !yield")
    server.member("ann", "Mira Vale")
    await gym.type("mod: !night open single", "ann: !optin")
    before = len(gym.chat.public)
    await server.say("ann: !join")
    command = '!merge "Mira Vale" @ann (Discord)'
    assert command in gym.said_since(before)
    await gym.type(f"mod: {command}")
    assert ("Mira Vale", None, "ann") in await roster(gym)


@pytest.mark.parametrize("line", ["mod: !forget vale confirm", "vale: !forgetme confirm"])
async def test_forgetting_forgets_both_accounts(gym, server, line):
    server.member("vale", "Viper")
    await server.link("vale", "ann")
    await gym.type("mod: !bout ann bo fight night")
    for _ in range(2):  # Whoever is to go first.
        await server.say("vale: !attack a jab")
        await gym.type("bo: !attack at Viper, or vale")
    ringside("backup", "before.db")
    assert "at Viper" in text_of("before.db")
    await server.say("vale: !yield", line)
    ringside("export", "league.json")
    kept = text_of("league.json")
    assert not [word for word in ("vale", "Viper", str(FIRST_ID), "gym:ann") if word in kept]


async def test_a_ban_in_either_chat_takes_their_words_and_name(gym, server):
    await server.link("vale", "ann")
    await gym.type("ann: !ringname Rude", "mod: !bout ann bo fight night")
    await gym.type("ann: !attack rudely", "bo: !attack", "ann: !attack rudely")
    assert "rudely" in json.dumps(gym.state)
    gym.chat.listener.chatter_banned("gym-ring", server.people["vale"].account)
    await gym.settle()
    assert "rude" not in json.dumps(gym.state).lower()


async def test_linking_works_on_postgresql(tmp_path):
    async with postgresql() as url, open_gym(tmp_path / "server", database_url=url) as gym:
        server = await Server(gym).join_the_ring()
        await server.say("ann: !optin", "mod: !titlebout ann bo")
        await gym.type("bo: !yield", "ann: !link 0000-0000")
        assert LINKED in await server.link("ann", "ann")
        assert "ann 1" in await server.say("ann: !top titles")
        assert "Done" in await server.say("ann: !forgetme confirm")
