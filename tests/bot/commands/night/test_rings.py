"""Several bouts at once."""

import random

import pytest

from ringside_bot.store import ledger
from ringside_engine.record import verify

EIGHT = ("ann", "bo", "cy", "dee", "eve", "fin", "gus", "hal")


def live(gym):
    return {bout["id"]: bout for bout in gym.state["bouts"]}


def names(gym, number):
    return tuple(live(gym)[number][side]["name"] for side in ("red", "blue"))


@pytest.fixture
def start(new_gym):
    async def start_with(terms, entrants=EIGHT, **options):
        gym = await new_gym(**{"pace": 0} | options)
        await gym.start_night(terms, *entrants)
        await gym.type("mod: !next")
        return gym

    return start_with


async def test_next_fills_every_free_ring_and_features_the_first(start):
    gym = await start("single rings 3")
    assert (list(live(gym)), gym.bout["id"], gym.night["rings"]) == ([1, 2, 3], 1, 3)
    assert "All 3 rings are busy" in await gym.type("mod: !next")
    await gym.type(f"{names(gym, 2)[0]}: !yield", "mod: !next")
    assert (list(live(gym)), gym.bout["id"]) == ([1, 3, 4], 1)


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ("single 4 rings", "has 4 rings."),
        ("double fightnight 7 rings 2 solo finals", "has 2 rings, and one bout at a time"),
        ("rr rings 64", "has 64 rings"),
        ("single rings 65", "1 to 64 rings"),
        ("single rings 0", "1 to 64 rings"),
        ("single rings", "1 to 64 rings"),
        ("hill rings 2", "Only a knockout or a round robin"),
        ("rr rings 2 solo finals", "Only a knockout has finals"),
    ],
)
async def test_the_words_for_rings(gym, terms, said):
    assert said in await gym.type(f"mod: !night open {terms}")


async def test_a_fighters_command_goes_to_their_own_bout(start):
    gym = await start("single rings 4")
    red, blue = names(gym, 3)
    said = await gym.type(f"{red}> heavy", f"{blue}: rally")
    assert [len(bout["rounds"]) for bout in live(gym).values()] == [0, 0, 1, 0]
    assert (f"@{red}" in said, "rolls" in said) == (True, False)  # A ping, and no commentary.
    assert "Bout 3, round 2" in await gym.type(f"{red}: !score")
    assert "Bout 1, round 1" in await gym.type("mod: !score")
    assert "Bout 3, round 2" in await gym.type(f"mod: !score {blue}")


async def test_a_referee_names_a_fighter_or_a_bout_and_otherwise_means_the_featured_one(start):
    gym = await start("single rings 4")
    await gym.type("mod: !pause", f"mod: !pause {names(gym, 3)[1]}")
    assert [bout["status"] for bout in live(gym).values()] == ["paused", "live", "paused", "live"]
    await gym.type("mod: !resume all", "mod: !extend 12", "mod: !extend bout 2")
    await gym.type(f"mod: !extend {names(gym, 3)[0]} 2m", "mod: !extend 5 for bout 4")
    assert [bout["waiting"]["seconds"] for bout in live(gym).values()] == [57, 75, 165, 50]
    await gym.type("mod: !called on bout 2", f"mod: !dq {names(gym, 4)[0]}")
    assert {n: bout["board"]["called"] for n, bout in live(gym).items()} == {
        1: False,
        2: True,
        3: False,
    }


@pytest.mark.parametrize(
    "command", ["!undo", "!void", "!dq red", "!for blue heavy", "!pause nobody", "!rolls 4 2"]
)
async def test_where_a_wrong_guess_would_do_harm_it_asks(start, command):
    gym = await start("single fightnight table rings 2")
    before = gym.state
    said = await gym.type(f"mod: {command}")
    assert "Which bout?" in said or "could be several" in said
    assert gym.state == before


async def test_with_one_ring_the_words_after_a_ruling_are_still_just_words(gym):
    await gym.type(
        "mod: !bout cy dee", "cy: !yield", "mod: !bout ann bo", "ann> light", "bo> light"
    )
    await gym.type("mod: !undo 1", "mod: !pause cy")
    assert (gym.bout["rounds"], gym.bout["status"]) == ([], "paused")
    assert "like this" in await gym.type("mod: !void oops")
    await gym.type("mod: !void #1")
    assert (gym.bout["status"], await gym.table()) == ("paused", [])


async def test_table_dice_go_by_name_by_number_or_by_who_rolled_them(start):
    gym = await start("single fightnight table rings 4")
    paste = (f"Random! {name} rolls a {die} (out of 20)." for name, die in zip(
        (*names(gym, 1), *names(gym, 4)), (1, 2, 9, 8), strict=True
    ))  # fmt: skip
    await gym.type(f"mod: !rolls {names(gym, 2)[0]} 5 3", "mod: !rolls 6 7 bout 3")
    await gym.type(f"mod: {' '.join(paste)}")
    dice = [bout["board"]["last_roll"]["dice"] for bout in live(gym).values()]
    assert dice == [[1, 2], [5, 3], [6, 7], [9, 8]]


async def test_only_the_featured_bout_walks_out_and_takes_picks(start):
    gym = await start("single rings 2", pace=1)
    await gym.type(f"mod: !pick {names(gym, 2)[0]}", f"host: !pick {names(gym, 1)[1]}")
    waits = [(bout["waiting"]["for"], bout["picks"]) for bout in live(gym).values()]
    assert waits == [("roleplay", [0, 1]), ("declaration", [0, 0])]


async def test_the_overlay_shows_an_ending_and_then_moves_to_a_live_bout(start):
    gym = await start("single rings 3", pace=1)
    assert "On screen now, bout 2" in await gym.type(f"mod: !feature {names(gym, 2)[0]}")
    await gym.type(f"{names(gym, 2)[0]}: !yield")
    await gym.wait(11)
    assert (gym.bout["id"], gym.bout["status"]) == (2, "over")
    assert "Which bout?" in await gym.type("mod: !pause")
    await gym.wait(1)
    assert gym.bout["id"] == 1
    await gym.type(f"{names(gym, 1)[0]}: !yield", f"{names(gym, 3)[0]}: !yield")
    assert (gym.bout["id"], live(gym)) == (3, {})


async def test_results_that_keep_coming_do_not_put_off_the_next_bout(start):
    gym = await start("roundrobin auto rings 2", pace=1)
    await gym.type(f"{names(gym, 1)[0]}: !yield")
    await gym.wait(15)
    await gym.type(f"{names(gym, 2)[0]}: !yield")
    await gym.wait(5)
    assert (list(live(gym)), gym.bout["id"]) == ([3, 4], 3)


async def test_the_semi_finals_onward_can_be_held_to_one_at_a_time(start):
    gym = await start("single rings 4 solo finals")
    for number in (1, 2, 3):
        await gym.type(f"{names(gym, number)[0]}: !yield")
    assert "waiting for those that are live" in await gym.type("mod: !next")
    await gym.type(f"{names(gym, 4)[0]}: !yield", "mod: !next")
    assert list(live(gym)) == [5]
    await gym.type("mod: !night rings 4", "mod: !next")
    assert list(live(gym)) == [5, 6]


async def test_a_side_bout_is_reopened_only_if_it_has_a_ring_and_its_place(start):
    gym = await start("single rings 2")
    loser, _ = names(gym, 2)
    await gym.type(f"{loser}: !yield")
    assert "reopens bout 2" in await gym.type(f"mod: !undo {loser}")
    assert (list(live(gym)), gym.bout["id"], await gym.table()) == ([1, 2], 1, [])
    await gym.type(f"{loser}: !yield", "mod: !next")
    assert "All 2 rings are busy" in await gym.type("mod: !undo bout 2")


async def test_a_rollback_voids_a_live_bout_and_leaves_the_others(start):
    gym = await start("single rings 4")
    loser, _ = names(gym, 1)
    await gym.type(f"{loser}: !yield", f"{names(gym, 2)[0]}: !yield", "mod: !next")
    assert "depend" in await gym.type("mod: !undo bout 1")
    assert "bout 5 depended" in await gym.type(f"mod: !overturn 1 {loser}")
    await gym.type(f"mod: !overturn 1 {loser} rollback", "mod: !next")
    assert (list(live(gym)), names(gym, 6)[0]) == ([3, 4, 6], loser)


async def test_a_restart_resumes_every_bout_and_tells_a_result_that_chat_missed(start):
    gym = await start("single rings 4")
    (red, blue), (loser, winner) = names(gym, 3), names(gym, 2)
    await gym.type("mod: !feature bout 4", f"{red}> signature")
    gym.chat.held = []
    await gym.type(f"{loser}: !yield")
    said = await gym.restart()
    assert f"{winner} wins bout 2" in said
    assert (list(live(gym)), gym.bout["id"]) == ([1, 3, 4], 4)
    assert all(bout["waiting"]["deadline"] for bout in live(gym).values())
    await gym.type(f"{blue}> light")
    assert live(gym)[3]["board"]["last_round"]["actions"] == ["signature", "light"]
    assert "wins bout 2" not in await gym.restart()


async def test_a_tap_for_one_ring_outlasts_a_prompt_in_another(start):
    gym = await start("single rings 2")
    prompt, (red, blue) = live(gym)[2]["prompt"], names(gym, 2)
    await gym.type(*(f"{name}> light" for name in names(gym, 1)))
    for name in (red, blue):
        assert (await gym.desk(f"for {name} light", prompt=prompt))["done"]
    assert (await gym.desk(f"for {red} light", prompt=prompt))["code"] == "stale"


@pytest.mark.parametrize("terms", ["double rings 3", "roundrobin fightnight rings 3"])
async def test_a_night_of_results_in_any_order_ends_with_true_books(start, terms, caplog):
    gym, rng = await start(f"{terms} auto", EIGHT[:5]), random.Random(1)
    steps = 0
    while gym.night["status"] != "over":
        bout = rng.choice(gym.state["bouts"])
        name = bout[bout["waiting"]["sides"][0]]["name"]
        await gym.type(f"{name}: !{'attack' if 'fightnight' in terms else 'light'}")
        if (steps := steps + 1) % 23 == 0:
            await gym.type(f"host: !undo {name}")
        if steps % 40 == 0:
            await gym.restart()
            gym.add_people(*EIGHT)
        await gym.wait(0)
    for number in range(1, gym.bout["id"] + 1):
        verify(await gym.get(f"/bouts/{number}.json"))
    standings = await gym.get("/standings.json")
    with gym.app.database.session() as db, db.begin():
        ledger.rebuild(db, channel_id=1)
    assert await gym.get("/standings.json") == standings
    assert gym.night["champion"]
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


async def test_a_correction_names_who_is_really_up_next(gym):
    await gym.start_night("single rings 2 auto", "ann", "bo", "cy", "dee")
    await gym.type("mod: !next")
    first, second = gym.state["bouts"]
    await gym.type(*(f"{bout['blue']['name']}: !yield" for bout in (first, second)))
    said = await gym.type(f"mod: !overturn {first['id']} {first['blue']['name']}")
    up_next = said[said.index("Up next") :]
    assert first["blue"]["name"] in up_next
    assert first["red"]["name"] not in up_next
