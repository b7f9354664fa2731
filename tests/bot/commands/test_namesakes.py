"""Names, where the stream's chat and Discord each have their own people."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.royale import fans, start_royale
from tests.support.two_chats import FIRST_ID, Server, roster


@pytest.fixture
async def server(gym):
    return await Server(gym).join_the_ring()


@pytest.fixture
async def two_anns(gym, server):
    await server.say("ann: !optin")
    await gym.type("ann: !optin")


def corners(gym):
    return gym.bout["red"]["name"], gym.bout["blue"]["name"]


@pytest.mark.parametrize("discord_first", [True, False])
async def test_namesakes_are_shown_apart_whoever_came_first(gym, server, discord_first):
    for on_discord in (discord_first, not discord_first):
        await (server.say if on_discord else gym.type)("ann: !optin")
    assert await roster(gym) == {("ann", "ann", None), ("ann (Discord)", None, "ann")}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ann", "ann"),
        ("@ann", "ann"),
        ("ann (Discord)", "ann (Discord)"),
        ("@Ann discord", "ann (Discord)"),
        ("ann on Discord", "ann (Discord)"),
        ("#1", "ann (Discord)"),
    ],
)
async def test_in_the_streams_chat_a_name_means_its_own_unless_told(gym, two_anns, typed, meant):
    await gym.type(f"mod: !bout {typed} bo")
    assert corners(gym) == (meant, "bo")


async def test_a_name_said_to_be_on_discord_never_means_someone_who_is_not(gym, server):
    assert "can't find" in await gym.type("mod: !bar @bo (Discord)")
    await server.link("vale", "bo")
    assert "bo is barred" in await gym.type("mod: !bar @bo (Discord)")


async def test_discord_and_the_desk_are_asked_which(gym, server, two_anns):
    question = "Say #2 for ann or #1 for ann (Discord)."
    assert question in await server.say("mod: !bar ann")
    assert question in (await gym.desk("forget ann confirm"))["replies"][0]
    await server.say("mod: !bout @ann #2")
    assert corners(gym) == ("ann (Discord)", "ann")
    for line in ("mod: !dq ann", "kit: !pick ann"):
        assert question in await server.say(line)
    await gym.type("bo: !pick ann", "cy: !pick ann (Discord)", "dee: !pick ann discord go")
    assert gym.bout["picks"] == [2, 1]
    await gym.type("mod: !dq ann")
    assert (await gym.table())[0] == ("ann (Discord)", 1, 0, 0)


async def test_one_doubtful_name_holds_up_no_other_on_a_list(gym, server, two_anns):
    kit = server.member("kit")
    said = await server.say("mod: !night open single", f"mod: !night add ann, bo {kit} and <@5>")
    assert "More than one person" in said
    assert "<@" not in said
    assert [entrant["name"] for entrant in gym.night["entrants"]] == ["bo", "kit"]


async def test_a_moderator_links_two_namesakes_by_naming_them(gym, two_anns):
    await gym.type("mod: !merge ann ann")
    assert await roster(gym) == {("ann", "ann", "ann")}


@pytest.mark.parametrize(
    "nickname",
    ["Iron Mira", "BO", "Kael", "kit", "ann (Discord)", "#1", "!bar bo", "free.example", "blue"],
)
async def test_a_nickname_that_is_taken_or_unfit_gives_way_to_the_username(gym, server, nickname):
    await gym.type("bo: !ringname Iron Mira", "mod: !guest Kael")
    await server.say("kit: !optin")
    server.member("vale", nickname)
    await server.say("vale: !optin")
    assert ("vale", None, "vale") in await roster(gym)
    await server.say("mod: !bout Iron Mira vale")
    assert corners(gym) == ("Iron Mira", "vale")


async def test_a_nickname_is_given_up_when_its_rightful_holder_comes(gym, server):
    server.member("vale", "bo")
    server.member("tam", "kit")
    await server.say("vale: !optin", "tam: !optin")
    assert {name for name, *_ in await roster(gym)} == {"bo", "kit"}
    await gym.type("bo: !optin")
    await server.say("kit: !optin", "mod: !bout bo kit")
    assert {name for name, *_ in await roster(gym)} == {"bo", "kit", "vale", "tam"}
    await gym.type("bo: !yield")
    assert "1 win" in await server.say("kit: !record")


async def test_a_name_with_spaces_or_a_dotted_username_is_found(gym, server):
    server.member("mv", "Mira Vale")
    await server.say("mv: !optin", "kit.tv: !optin")
    await gym.type("mod: !bout mira vale kit.tv stamina")
    assert corners(gym) == ("Mira Vale", "kit tv")


async def test_no_ring_name_passes_for_someone_on_discord(gym, server):
    await server.say("kit: !optin")
    for name in ("kit", "ann (Discord)"):
        assert "already goes by" in await gym.type(f"bo: !ringname {name}")


@pytest.mark.parametrize("form", ["<@{id}>", "<@!{id}>", "#1"])
@pytest.mark.parametrize("linked", [False, True])
async def test_a_mention_or_a_number_is_a_name_to_every_command(gym, server, form, linked):
    await (gym.type if linked else server.say)("ann: !ringname Viper", "mod: !approve Viper")
    if linked:
        await server.link("ann", "ann")
    who = form.format(id=FIRST_ID)
    assert "yourself" in await server.say(f"ann: !fight{who}")
    await server.say(f"mod: !bout {who} vs bo", f"kit: !pick {who}", f"mod: !for {who} heavy")
    assert (corners(gym), gym.bout["picks"][0]) == (("Viper", "bo"), 1)
    await server.say(f"mod: !dq {who}", "mod: !night open single", f"mod: !night add {who}, cy")
    assert [entrant["name"] for entrant in gym.night["entrants"]] == ["Viper", "cy"]
    for line in ("record {}", "versus bo {}", "when {}", "erase {}", "appoint {}", "bar {}!"):
        assert "Viper" in await server.say(f"mod: !{line.format(who)}"), line


async def test_a_mention_enrols_a_newcomer_and_never_makes_a_guest(gym, server):
    assert "can't find" in await server.say("mod: !bout <@5> bo")
    await server.say(f"kit: !fight {server.member('vale', 'Viper')}", "vale: !accept")
    assert corners(gym) == ("kit", "Viper")


async def test_a_royales_audience_backs_the_namesake_that_it_means(gym, server, two_anns):
    await start_royale(gym, ["ann", *fans(3)])
    await server.say("ann: !play")
    assert "More than one person" in await server.say("kit: !pick ann")
    await server.say(f"kit: !pick {server.member('ann')}", "tam: !pick #1")
    await gym.type("bo: !pick ann", "cy: !pick ann (Discord)")
    with closing(sqlite3.connect(gym.settings.data_dir / "ringside.db")) as db:
        backed = db.execute("SELECT backed_id FROM royale_picks ORDER BY 1").fetchall()
    assert backed == [(1,), (1,), (1,), (2,)]


async def test_a_namesake_in_a_bout_makes_nobody_else_a_fighter(gym, server, two_anns):
    await gym.type("mod: !bout #1 bo")
    assert gym.ring().snapshot.fighting == {server.people["ann"].key, "bo"}


async def test_a_referee_acts_for_the_namesake_meant_and_not_the_one_in_the_ring(gym, two_anns):
    await gym.type("mod: !bout #1 bo", "mod: !for ann ringname Anvil")
    assert corners(gym) == ("ann (Discord)", "bo")
    assert ("Anvil", "ann", None) in await roster(gym)


async def test_the_desk_finds_people_by_their_names_on_discord(gym, server):
    async def search(name):
        path = f"/desk/api/fighters?q={name}"
        return (await gym.request("GET", path, headers=gym.credential))[1]

    await server.link("vale", "ann")
    assert [one["name"] for one in (await search("val"))["fighters"]] == ["ann"]
    server.member("ann", "Viper")
    await gym.type("mod: !guest Kael")
    await gym.desk(f"merge Kael @{(await search('Viper'))['in_chat']}")
    assert await roster(gym) == {("ann", "ann", "vale"), ("Kael", None, "ann")}


async def test_with_discord_alone_a_nickname_takes_nobodys_name(new_gym):
    gym = await new_gym(channels=("discord-1",))
    server = await Server(gym).join_the_ring()
    gym.ring().config.discord, gym.chat.nearby = gym.chat, server.nearby
    await server.say("kit: !ringname Iron Mira", "mod: !approve Iron Mira")
    server.member("vale", "Iron Mira")
    await server.say("vale: !optin", "mod: !bout Iron Mira vale")
    assert corners(gym) == ("Iron Mira", "vale")
    assert "nothing to link" in await server.say("vale: !link")
