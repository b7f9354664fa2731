import asyncio
import threading

import pytest

from tests.support.taps import on_screen, press, rewrite_next, ring, start_bout

OUT_OF_DATE = "That button is out of date, so nothing was done. Use the latest ones."


def actions(club):
    return [one["actions"] for one in club.bout["board"]["scenes"]]


async def test_a_move_is_confirmed_by_name_and_the_first_tap_stands(club):
    await start_bout(club, "mira", "tor")
    card = await on_screen(club, "Heavy")
    assert await press(club, "mira", card, "Heavy") == "Locked in: Heavy."
    for label in ("Heavy", "Light"):
        said = await press(club, "mira", card, label)
        assert said == "You've already chosen Heavy, and that stands."
    assert await press(club, "tor", card, "Light") == "Locked in: Light."
    assert actions(club) == [["heavy", "light"]]


async def test_of_two_taps_at_once_only_the_first_counts(club):
    await start_bout(club, "mira", "tor")
    card = await on_screen(club, "Heavy")
    await press(club, "tor", card, "Light")
    said = await asyncio.gather(*(press(club, "mira", card, one) for one in ("Heavy", "Signature")))
    assert said == ["Locked in: Heavy.", OUT_OF_DATE]
    assert actions(club) == [["heavy", "light"]]
    assert club.bout["waiting"]["sides"] == ["red", "blue"]


async def test_a_button_from_an_earlier_bout_does_nothing(club):
    await start_bout(club, "mira", "tor")
    card = await on_screen(club, "Heavy")
    await ring(club, "tor", "yield")
    await start_bout(club, "mira", "tor")
    before = club.state
    assert await press(club, "mira", card, "Heavy") == OUT_OF_DATE
    assert club.bout["waiting"]["sides"] == before["bout"]["waiting"]["sides"] == ["red", "blue"]


async def test_a_button_from_a_round_that_was_undone_does_nothing(club):
    await start_bout(club, "mira", "tor")
    card = await on_screen(club, "Heavy")
    for login in ("mira", "tor"):
        await press(club, login, card, "Heavy")
    await club.type("mod: !undo")
    assert not actions(club)
    assert await press(club, "mira", card, "Heavy") == OUT_OF_DATE


async def test_someone_elses_tap_moves_no_bout(club):
    await club.type("mod: !night open knockout rings 2")
    for login in ("mira", "tor", "uma", "vic"):
        await ring(club, login, "join")
    await club.type("mod: !night start", "mod: !next")
    one, other = ([b["red"]["name"], b["blue"]["name"]] for b in club.state["bouts"])
    card = await on_screen(club, "Heavy", one[0])
    for login in (other[0], "bystander"):
        said = await press(club, login, card, "Heavy")
        assert said == f"That bout is between {one[0]} and {one[1]}, so nothing was done."
    assert [b["waiting"]["sides"] for b in club.state["bouts"]] == [["red", "blue"]] * 2


async def test_a_button_outlives_a_restart_and_a_pause(club):
    await start_bout(club, "mira", "tor")
    card = await on_screen(club, "Heavy")
    await press(club, "mira", card, "Heavy")
    await club.restart()
    assert "already chosen Heavy" in await press(club, "mira", card, "Light")
    await club.type("mod: !pause")
    assert "paused" in await press(club, "tor", card, "Light")
    await club.type("mod: !resume")
    assert await press(club, "tor", card, "Light") == "Locked in: Light."
    await club.restart()
    assert await press(club, "tor", card, "Light") == OUT_OF_DATE
    assert actions(club) == [["heavy", "light"]]


async def test_a_renamed_move_is_confirmed_by_the_clubs_name(club):
    rules = club.settings.data_dir / "rules"
    rules.mkdir(exist_ok=True)
    (rules / "barn.toml").write_text('base = "roughhousing"\n[moves.signature]\nname = "Haymaker"')
    await start_bout(club, "mira", "tor", "barn")
    card = await on_screen(club, "Haymaker")
    assert await press(club, "mira", card, "Haymaker") == "Locked in: Haymaker."
    assert await club.server.user("tor").complete("move", move="hay") == ["Haymaker"]
    assert await ring(club, "tor", "haymaker") == "Locked in: Haymaker."


async def test_each_fighter_rolls_once(club):
    await start_bout(club, "mira", "tor", "selfroll")
    for login in ("mira", "tor"):
        await ring(club, login, "light")
    card = await on_screen(club, "Roll")
    assert await press(club, "mira", card, "Roll") == "Your die is rolled."
    assert await press(club, "mira", card, "Roll") == "That die is already in."
    assert "is between" in await press(club, "uma", card, "Roll")
    assert await press(club, "tor", card, "Roll") == "Your die is rolled."
    assert await press(club, "tor", card, "Roll") == OUT_OF_DATE


async def test_a_viewer_picks_once_until_the_first_roll(club):
    await start_bout(club, "mira", "tor")
    card = await on_screen(club, "Pick")
    assert await press(club, "uma", card, "Pick tor") == "You're backing tor."
    assert "already backing tor" in await press(club, "uma", card, "Pick mira")
    assert "in the fight yourself" in await press(club, "mira", card, "Pick mira")
    for login in ("mira", "tor"):
        await ring(club, login, "light")
    assert "until its first roll" in await press(club, "vic", card, "Pick tor")
    assert club.bout["picks"] == [0, 1]


async def test_only_the_one_called_out_answers_a_challenge_and_only_that_one(club):
    await ring(club, "tor", "help")
    await ring(club, "mira", "fight tor")
    first = await on_screen(club, "Accept")
    assert "is for tor" in await press(club, "uma", first, "Accept")
    assert "your own" in await press(club, "mira", first, "Decline")
    assert await press(club, "tor", first, "Decline") == "You've turned the challenge down."
    await club.server.until(lambda: not club.server.latest(button="Accept"))
    await ring(club, "mira", "fight tor stamina")
    second = await on_screen(club, "Accept")
    assert "no longer open" in await press(club, "tor", first, "Accept")
    await club.restart()
    assert "Your bout with mira is on" in await press(club, "tor", second, "Accept")
    assert "stamina" in club.bout["rules"]


async def test_join_and_leave_are_for_their_own_night(club):
    await club.type("mod: !night open knockout")
    card = await on_screen(club, "Join")
    assert "aren't in" in await press(club, "mira", card, "Leave")
    assert await press(club, "mira", card, "Join") == "You're in, as mira."
    assert "already" in await press(club, "mira", card, "Join")
    assert len(club.night["entrants"]) == 1
    assert "mira" in await press(club, "mira", card, "Leave")
    assert not club.night["entrants"]
    await club.type("mod: !night cancel", "mod: !night open knockout")
    assert "That night is over" in await press(club, "mira", card, "Join")
    assert not club.night["entrants"]


async def test_a_royale_takes_one_move_a_wave_from_those_who_stand(club):
    await club.type("mod: !night open royale hearts 3")
    sign_up = await on_screen(club, "Join")
    for login in ("mira", "tor", "uma", "vic"):
        assert await press(club, login, sign_up, "Join") == f"You're in, as {login}."
    assert await press(club, "mira", sign_up, "Join") == "You're already in."
    await club.type("mod: !night start")
    card = await on_screen(club, "Signature")
    assert await press(club, "mira", card, "Signature") == "Locked in: Signature."
    assert "already chosen Signature" in await press(club, "mira", card, "Light")
    assert "aren't standing" in await press(club, "wes", card, "Light")
    assert await ring(club, "wes", "pick tor") == "You're backing tor."
    assert "still standing" in await ring(club, "wes", "pick nobody")
    await club.restart()
    for login in ("tor", "uma", "vic"):
        assert await press(club, login, card, "Light") == "Locked in: Light."
    assert club.night["royale"]["wave"] == 2
    assert await press(club, "tor", card, "Heavy") == OUT_OF_DATE
    assert (await ring(club, "mira", "signature")).startswith("No Signature left.")
    assert "hearts, and can play" in await press(club, "mira", card, "How am I doing?")
    assert "too late" in await press(club, "wes", sign_up, "Join")


async def test_a_barred_viewer_is_told_so(club):
    await ring(club, "mira", "help")
    await ring(club, "mod", "bar mira")
    await club.type("mod: !night open knockout")
    assert "barred" in await press(club, "mira", await on_screen(club, "Join"), "Join")


@pytest.mark.parametrize(
    "custom_id",
    ["", "other", "ring:dance:1:1:", "ring:move:1:1:yield", "ring:pick:1:0:", "ring:wave:1:1:x"],
)
async def test_an_unknown_button_is_answered(club, custom_id):
    await start_bout(club, "mira", "tor")
    card = await on_screen(club, "Heavy")
    rewrite_next(club, lambda sent: sent["data"].update(custom_id=custom_id))
    assert "I don't know that button" in await press(club, "mira", card, "Heavy")
    assert club.bout["status"] == "live"


async def test_a_slow_ring_is_no_bar_to_a_prompt_acknowledgement(club):
    await start_bout(club, "mira", "tor")
    card, disk = await on_screen(club, "Heavy"), threading.Event()
    busy = asyncio.ensure_future(club.ring().database.in_turn(lambda: disk.wait(10)))
    tap = asyncio.ensure_future(club.server.user("mira").press(card, "Heavy"))
    await club.server.until(lambda: (last := club.server.replies[-1]).source and last.response)
    assert await club.server.user("uma").complete("record", fighter="mi") == ["mira"]
    disk.set()
    reply, _ = await asyncio.gather(tap, busy)
    assert reply.seconds < 1
    assert (reply.text, reply.is_private) == ("Locked in: Heavy.", True)
