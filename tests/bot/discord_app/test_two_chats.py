"""Discord and Twitch in one ring: whose clock starts when, and what a chat's outage holds up."""

import re

import pytest

from tests.support.tools import until


@pytest.fixture
async def club(new_club):
    club = await new_club(with_twitch=True, declare_seconds=30)
    club.twitch.add_user("cy")
    await club.meet("mira", "kai")
    return club


def is_on_the_clock(club, name):
    return bool(club.bout_of(name)["waiting"]["deadline"])


async def lose_discord(club):
    club.discord.gateway.is_down = True
    club.discord.gateway.drop()
    await until(lambda: club.ring().chats.troubles["discord"])
    await club.settle()


async def test_someone_on_discord_fights_someone_on_twitch(club):
    await club.command("mira", "fight bo")
    await until(lambda: any("mira" in line for line in club.twitch.lines()))
    await club.twitch.chat("bo", "!accept")
    rounds = 0
    while club.bout_of("mira") or not rounds:
        await club.on_the_clock("mira")
        await club.discord.until(lambda: club.discord.latest("<t:", button="Light"))
        assert "Light" in await club.press("mira", "Light")
        await club.twitch.whisper("bo", "light")
        await until(lambda: len(club.bout["rounds"]) > rounds)  # noqa: B023
        rounds += 1
    winner = club.bout[club.bout["winner"]]["name"]
    card = await club.discord.until(f"{winner} wins")
    assert [one for one in club.discord.messages if "mira v Bo" in one.text] == [card]
    assert (card.pinged, card.buttons) == ({"mira"}, [])
    assert sorted(name for name, *_ in await club.table()) == ["Bo", "mira"]
    assert not any("@mira" in line for line in club.twitch.lines())


async def test_a_clock_waits_for_the_slower_of_its_fighters_chats(club):
    club.discord.faults["POST /channels"] = [403] * 10_000
    await club.twitch.chat("mod", "!bout mira bo")
    await until(lambda: any("whisper me" in line for line in club.twitch.lines()))
    await until(lambda: club.ring().chats.troubles["discord"])
    await club.advance(600)
    assert not is_on_the_clock(club, "mira")
    club.discord.faults.clear()
    await club.on_the_clock("mira")
    assert club.bout["rounds"] == []


async def test_a_chat_that_is_down_holds_up_only_the_bouts_with_a_fighter_in_it(club):
    await club.twitch.chat("mod", "!night open single rings 2")
    await until(lambda: club.state["night"])
    await club.command("mod", "for mira join")
    for name in ("ann", "bo", "cy"):
        await club.twitch.chat(name, "!join")
    await until(lambda: club.state["night"]["headcount"] == 4)
    await club.twitch.chat("mod", "!night start")
    await club.twitch.chat("mod", "!next")
    hers = await club.on_the_clock("mira")
    theirs = next(bout for bout in club.state["bouts"] if bout["id"] != hers["id"])
    await club.on_the_clock(theirs["red"]["name"])
    await lose_discord(club)
    assert not is_on_the_clock(club, "mira")
    assert club.bout_of(theirs["red"]["name"])["prompt"] == theirs["prompt"]
    await club.advance(31)
    assert len(club.bout_of(theirs["red"]["name"])["rounds"]) == 1
    await club.advance(600)
    assert club.bout_of("mira")["rounds"] == []
    club.discord.gateway.is_down = False
    await club.on_the_clock("mira")
    assert "Heavy" in await club.press("mira", "Heavy", "mira")


async def test_a_fighter_who_has_moved_needs_their_chat_no_longer(club):
    await club.twitch.chat("mod", "!bout mira bo")
    await club.on_the_clock("mira")
    await club.press("mira", "Heavy")
    await lose_discord(club)
    await club.advance(31)
    assert len(club.bout["rounds"]) == 1
    await club.advance(600)
    assert (len(club.bout["rounds"]), club.bout["status"]) == (1, "live")


async def test_discord_fights_on_while_twitch_is_down(club):
    club.ring().set_chat_trouble("Can't reach Twitch")
    await club.command("mod", "bout mira kai")
    await club.on_the_clock("mira")
    await club.press("mira", "Heavy")
    await club.advance(31)
    assert len(club.bout["rounds"]) == 1


async def test_twitch_is_told_where_discords_fighters_answer(club):
    await club.command("mod", "bout mira kai")
    asked = await until(lambda: [line for line in club.twitch.lines() if "on Discord" in line])
    assert "whisper" not in asked[0]


async def test_a_royales_wave_waits_for_both_chats(club):
    await club.command("mod", "night open royale")
    await club.press("mira", "Join")
    for name in ("ann", "bo", "cy"):
        await club.twitch.chat(name, "!play")
    await until(lambda: club.state["night"]["headcount"] == 4)
    await club.command("mod", "night start")
    await until(lambda: club.state["night"]["royale"]["deadline"])
    await lose_discord(club)
    await club.advance(600)
    assert club.state["night"]["royale"]["wave"] == 1
    club.discord.gateway.is_down = False
    await until(lambda: club.state["night"]["royale"]["deadline"])
    assert "Heavy" in await club.press("mira", "Heavy")


@pytest.mark.parametrize(("policy", "shown"), [("on", "Lady Vex"), ("approve", "vex")])
async def test_a_nickname_is_shown_only_where_ring_names_are_free(club, policy, shown):
    club.discord.user("vex", nick="Lady Vex")
    await club.command("mod", f"ringnames {policy}")
    await club.command("vex", "fight bo")
    await club.twitch.chat("bo", "!accept")
    assert (await until(lambda: club.bout))["red"]["name"] == shown


async def test_twitch_is_told_once_why_a_bout_waits(club):
    await club.command("mod", "bout mira kai")
    await club.on_the_clock("mira")
    await lose_discord(club)
    club.ring().set_chat_trouble("Something else", "discord")
    await club.twitch.chat("mod", "!season new Winter")
    await until(lambda: "Winter" in club.twitch.lines()[-1])
    told = " ".join(club.twitch.lines())
    assert (told.count("dropped out"), told.count("mira and kai on Discord")) == (1, 2)


async def test_a_linked_fighter_in_a_side_ring_can_answer_from_twitch_after_a_miss(club):
    code = re.search(r"\d{4}-\d{4}", (await club.command("rex", "link bo")).text)[0]
    await club.twitch.chat("bo", f"!link {code}")
    await until(lambda: any("rex" in line for line in club.twitch.lines()))
    await club.command("mod", "night open single rings 2")
    for name in ("mira", "kai", "rex", "sam"):
        await club.press(name, "Join")
    await club.command("mod", "night start")
    await club.command("mod", "next")
    theirs = await club.on_the_clock("Bo")
    other = next(bout for bout in club.state["bouts"] if bout["id"] != theirs["id"])
    await club.command("mod", f"feature {other['id']}")
    await club.on_the_clock("Bo")
    await club.advance(31)
    await club.on_the_clock("Bo")
    await club.twitch.whisper("bo", "heavy")
    await until(lambda: any(club.bout_of("Bo")["board"]["locked_in"]))
