import asyncio
import threading

import pytest

from tests.support.taps import on_screen, press, rewrite_next, ring, start_bout

OUT_OF_DATE = "That button is out of date, so nothing was done. Use the latest ones."


def actions(hall):
    return [one["actions"] for one in hall.bout["board"]["scenes"]]


async def test_a_move_is_confirmed_by_name_and_the_first_tap_stands(hall):
    await start_bout(hall, "mira", "tor")
    card = await on_screen(hall, "Heavy")
    assert await press(hall, "mira", card, "Heavy") == "Locked in: Heavy."
    for label in ("Heavy", "Light"):
        said = await press(hall, "mira", card, label)
        assert said == "You've already chosen Heavy, and that stands."
    assert await press(hall, "tor", card, "Light") == "Locked in: Light."
    assert actions(hall) == [["heavy", "light"]]


async def test_of_two_taps_at_once_only_the_first_counts(hall):
    await start_bout(hall, "mira", "tor")
    card = await on_screen(hall, "Heavy")
    await press(hall, "tor", card, "Light")
    said = await asyncio.gather(*(press(hall, "mira", card, one) for one in ("Heavy", "Signature")))
    assert said == ["Locked in: Heavy.", OUT_OF_DATE]
    assert actions(hall) == [["heavy", "light"]]
    assert hall.bout["waiting"]["sides"] == ["red", "blue"]


async def test_a_button_from_an_earlier_bout_does_nothing(hall):
    await start_bout(hall, "mira", "tor")
    card = await on_screen(hall, "Heavy")
    await ring(hall, "tor", "yield")
    await start_bout(hall, "mira", "tor")
    before = hall.state
    assert await press(hall, "mira", card, "Heavy") == OUT_OF_DATE
    assert hall.bout["waiting"]["sides"] == before["bout"]["waiting"]["sides"] == ["red", "blue"]


async def test_a_button_from_a_round_that_was_undone_does_nothing(hall):
    await start_bout(hall, "mira", "tor")
    card = await on_screen(hall, "Heavy")
    for login in ("mira", "tor"):
        await press(hall, login, card, "Heavy")
    await hall.type("mod: !undo")
    assert not actions(hall)
    assert await press(hall, "mira", card, "Heavy") == OUT_OF_DATE


async def test_someone_elses_tap_moves_no_bout(hall):
    await hall.type("mod: !night open knockout rings 2")
    for login in ("mira", "tor", "uma", "vic"):
        await ring(hall, login, "join")
    await hall.type("mod: !night start", "mod: !next")
    one, other = ([b["red"]["name"], b["blue"]["name"]] for b in hall.state["bouts"])
    card = await on_screen(hall, "Heavy", one[0])
    for login in (other[0], "bystander"):
        said = await press(hall, login, card, "Heavy")
        assert said == f"That bout is between {one[0]} and {one[1]}, so nothing was done."
    assert [b["waiting"]["sides"] for b in hall.state["bouts"]] == [["red", "blue"]] * 2


async def test_a_button_outlives_a_restart_and_a_pause(hall):
    await start_bout(hall, "mira", "tor")
    card = await on_screen(hall, "Heavy")
    await press(hall, "mira", card, "Heavy")
    await hall.restart()
    assert "already chosen Heavy" in await press(hall, "mira", card, "Light")
    await hall.type("mod: !pause")
    assert "paused" in await press(hall, "tor", card, "Light")
    await hall.type("mod: !resume")
    assert await press(hall, "tor", card, "Light") == "Locked in: Light."
    await hall.restart()
    assert await press(hall, "tor", card, "Light") == OUT_OF_DATE
    assert actions(hall) == [["heavy", "light"]]


async def test_a_renamed_move_is_confirmed_by_the_clubs_name(hall):
    rules = hall.settings.data_dir / "rules"
    rules.mkdir(exist_ok=True)
    (rules / "barn.toml").write_text('base = "roughhousing"\n[moves.signature]\nname = "Haymaker"')
    await start_bout(hall, "mira", "tor", "barn")
    card = await on_screen(hall, "Haymaker")
    assert await press(hall, "mira", card, "Haymaker") == "Locked in: Haymaker."
    assert await hall.server.user("tor").complete("move", move="hay") == ["Haymaker"]
    assert await ring(hall, "tor", "haymaker") == "Locked in: Haymaker."


async def test_each_fighter_rolls_once(hall):
    await start_bout(hall, "mira", "tor", "selfroll")
    for login in ("mira", "tor"):
        await ring(hall, login, "light")
    card = await on_screen(hall, "Roll")
    assert await press(hall, "mira", card, "Roll") == "Your die is rolled."
    assert await press(hall, "mira", card, "Roll") == "That die is already in."
    assert "is between" in await press(hall, "uma", card, "Roll")
    assert await press(hall, "tor", card, "Roll") == "Your die is rolled."
    assert await press(hall, "tor", card, "Roll") == OUT_OF_DATE


async def test_a_viewer_picks_once_until_the_first_roll(hall):
    await start_bout(hall, "mira", "tor")
    card = await on_screen(hall, "Pick")
    assert await press(hall, "uma", card, "Pick tor") == "You're backing tor."
    assert "already backing tor" in await press(hall, "uma", card, "Pick mira")
    assert "in the fight yourself" in await press(hall, "mira", card, "Pick mira")
    for login in ("mira", "tor"):
        await ring(hall, login, "light")
    assert "until its first roll" in await press(hall, "vic", card, "Pick tor")
    assert hall.bout["picks"] == [0, 1]


async def test_only_the_one_called_out_answers_a_challenge_and_only_that_one(hall):
    await ring(hall, "tor", "help")
    await ring(hall, "mira", "fight tor")
    first = await on_screen(hall, "Accept")
    assert "is for tor" in await press(hall, "uma", first, "Accept")
    assert "your own" in await press(hall, "mira", first, "Decline")
    assert await press(hall, "tor", first, "Decline") == "You've turned the challenge down."
    await hall.server.until(lambda: not hall.server.latest(button="Accept"))
    await ring(hall, "mira", "fight tor stamina")
    second = await on_screen(hall, "Accept")
    assert "no longer open" in await press(hall, "tor", first, "Accept")
    await hall.restart()
    assert "Your bout with mira is on" in await press(hall, "tor", second, "Accept")
    assert "stamina" in hall.bout["rules"]


async def test_join_and_leave_are_for_their_own_night(hall):
    await hall.type("mod: !night open knockout")
    card = await on_screen(hall, "Join")
    assert "aren't in" in await press(hall, "mira", card, "Leave")
    assert await press(hall, "mira", card, "Join") == "You're in, as mira."
    assert "already" in await press(hall, "mira", card, "Join")
    assert len(hall.night["entrants"]) == 1
    assert "mira" in await press(hall, "mira", card, "Leave")
    assert not hall.night["entrants"]
    await hall.type("mod: !night cancel", "mod: !night open knockout")
    assert "That night is over" in await press(hall, "mira", card, "Join")
    assert not hall.night["entrants"]


async def test_a_royale_takes_one_move_a_wave_from_those_who_stand(hall):
    await hall.type("mod: !night open royale hearts 3")
    sign_up = await on_screen(hall, "Join")
    for login in ("mira", "tor", "uma", "vic"):
        assert await press(hall, login, sign_up, "Join") == f"You're in, as {login}."
    assert await press(hall, "mira", sign_up, "Join") == "You're already in."
    await hall.type("mod: !night start")
    card = await on_screen(hall, "Signature")
    assert await press(hall, "mira", card, "Signature") == "Locked in: Signature."
    assert "already chosen Signature" in await press(hall, "mira", card, "Light")
    assert "aren't standing" in await press(hall, "wes", card, "Light")
    assert await ring(hall, "wes", "pick tor") == "You're backing tor."
    assert "still standing" in await ring(hall, "wes", "pick nobody")
    await hall.restart()
    for login in ("tor", "uma", "vic"):
        assert await press(hall, login, card, "Light") == "Locked in: Light."
    assert hall.night["royale"]["wave"] == 2
    assert await press(hall, "tor", card, "Heavy") == OUT_OF_DATE
    assert (await ring(hall, "mira", "signature")).startswith("No Signature left.")
    assert "hearts, and can play" in await press(hall, "mira", card, "How am I doing?")
    assert "too late" in await press(hall, "wes", sign_up, "Join")


async def test_a_barred_viewer_is_told_so(hall):
    await ring(hall, "mira", "help")
    await ring(hall, "mod", "bar mira")
    await hall.type("mod: !night open knockout")
    assert "barred" in await press(hall, "mira", await on_screen(hall, "Join"), "Join")


@pytest.mark.parametrize(
    "custom_id",
    ["", "other", "ring:dance:1:1:", "ring:move:1:1:yield", "ring:pick:1:0:", "ring:wave:1:1:x"],
)
async def test_an_unknown_button_is_answered(hall, custom_id):
    await start_bout(hall, "mira", "tor")
    card = await on_screen(hall, "Heavy")
    rewrite_next(hall, lambda sent: sent["data"].update(custom_id=custom_id))
    assert "I don't know that button" in await press(hall, "mira", card, "Heavy")
    assert hall.bout["status"] == "live"


async def test_a_slow_ring_is_no_bar_to_a_prompt_acknowledgement(hall):
    await start_bout(hall, "mira", "tor")
    card, disk = await on_screen(hall, "Heavy"), threading.Event()
    busy = asyncio.ensure_future(hall.ring().database.in_turn(lambda: disk.wait(10)))
    tap = asyncio.ensure_future(hall.server.user("mira").press(card, "Heavy"))
    await hall.server.until(lambda: (last := hall.server.replies[-1]).source and last.response)
    assert await hall.server.user("uma").complete("record", fighter="mi") == ["mira"]
    disk.set()
    reply, _ = await asyncio.gather(tap, busy)
    assert reply.seconds < 1
    assert (reply.text, reply.is_private) == ("Locked in: Heavy.", True)
