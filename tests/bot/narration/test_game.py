"""The announcer's lines, as a host copies them into the game's chat."""

import random
import re

import pytest

from ringside_bot.narration import game
from ringside_bot.narration.catalogue import placeholders_of
from ringside_bot.narration.rewording import read_wording
from ringside_bot.narration.yells import Piece, sayable, split, yells_of
from tests.support.game import GUESTS, answer, copy_all, game_view, mark_copied, open_night

NOT_FOR_THE_GAME = re.compile(r"^\W*/|[@<>\n–]|(?<!\w)!\w|(?i:whisper|\bpicks?\b|desk|\bbot\b)")
JAPANESE = [f"{name}・ヴァレンタインシュタインベルクの剣聖姫" for name in "アイウエオカキク"]
LONG = pytest.mark.long
TELL = "Send your move in a tell"


def check(text):
    assert text
    assert len(f"/yell {text}".encode()) <= 500
    assert not NOT_FOR_THE_GAME.search(text), text


async def read_and_copy(gym):
    view = await game_view(gym)
    for yells in (*view["calls"], view["waiting"], view["together"]):
        for yell in yells:
            check(yell["text"])
    return await copy_all(gym)


async def start(gym, words="table"):
    await gym.desk(f'bout "Mira Vale" "Bo Ironside" {words}', guests=["Mira Vale", "Bo Ironside"])


async def fight_round(gym, bout, rolls="6 2"):
    for side in ("red", "blue"):
        await gym.desk(f'for "{bout[side]["name"]}" light')
    await gym.desk(f"rolls bout {bout['id']} {rolls}")


@pytest.mark.parametrize(
    ("terms", "names"),
    [
        ("single rings 2 roughhousing table", GUESTS[:4]),
        ("double roughhousing noref table", GUESTS[:2]),
        pytest.param("single rings 4 roughhousing stamina table called", JAPANESE, marks=LONG),
        pytest.param("single rings 2 fightnight table", GUESTS[:4], marks=LONG),
        pytest.param("roundrobin grindstone table", GUESTS[:3], marks=LONG),
        ("single grindstone hp", GUESTS[:2]),
    ],
)
async def test_a_whole_night_fits_the_games_chat(new_gym, terms, names):
    gym, rng = await new_gym(channels=("local-ring",)), random.Random(1)
    await open_night(gym, terms, names)
    await gym.desk("night start")
    night = await read_and_copy(gym)
    while gym.night["status"] != "over":
        await gym.desk("next")
        night += await read_and_copy(gym)
        while live := gym.state["bouts"]:
            for bout in live:
                await answer(gym, bout, rng)
            copied = await read_and_copy(gym)
            assert copied
            night += copied
    assert "Send the referee a tell to enter." in night[0]
    assert re.search(f"{gym.night['champion']} is tonight's|belongs to", " ".join(night[-3:]))


async def test_chatters_go_by_their_ring_names_and_picks_are_left_out(gym):
    await gym.type("ann: !ringname Mira Vale")
    await gym.start_night("single", "ann", "bo")
    await gym.type("mod: !next", "cy: !red", "dee: !blue")
    night = []
    while (waiting := gym.bout["waiting"]) is not None:
        night += await read_and_copy(gym)
        if waiting["for"] == "declaration":
            await gym.type("ann> light")
            await gym.wait(31)  # Long enough for a warning.
            await gym.type("bo> light")
        else:
            await gym.wait(waiting["seconds"])
    night = " ".join(night + await read_and_copy(gym))
    assert "earn" in gym.said_since(0)
    assert "[Mira Vale v bo]" in night or "[bo v Mira Vale]" in night
    assert not re.search(r"\bann\b|points", night)


async def test_a_royale_asks_for_tells(gym):
    await open_night(gym, "royale hearts 1")
    await gym.desk("night start")
    night = await read_and_copy(gym)
    assert "signature +3, heavy +2" in night[-1]
    while not gym.state["bouts"]:
        await gym.wait(10)
        night += await read_and_copy(gym)
    assert "The last two are" in " ".join(night)


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("table", "once both have, roll /random 6."),
        ("stamina table", "roll /random 10."),
        ("table called", "Wait for the referee to call round 1."),
        ("fightnight table", "Both roll /random 20."),
        ("grindstone table", "Both roll /random (no number)."),
    ],
)
async def test_the_bell_and_what_to_do_are_one_copy(gym, words, asked):
    await start(gym, words)
    [yell] = await copy_all(gym)
    assert yell.startswith("Bout 1: Mira Vale (red) v Bo Ironside (blue)!")
    assert yell.endswith(asked)


async def test_nobody_is_asked_ahead_for_a_roll_that_may_not_come(gym):
    await start(gym, "fightnight table")
    await gym.desk("rolls 12 4")
    assert (await copy_all(gym))[-1].endswith("a tell: attack or defend.")


async def test_an_injury_and_the_next_attack_are_one_copy(gym):
    await start(gym, "grindstone table")
    for command in ("rolls 900 100", 'for "Mira Vale" attack', "rolls 800 200"):
        await gym.desk(command)
    assert (await copy_all(gym))[-1].endswith(
        "Bo Ironside, emote how it hurt. After that: Bo Ironside, emote your attack. "
        "Then both roll /random (no number)."
    )


async def test_a_round_is_one_copy_without_the_prompts_that_it_overtook(gym):
    await start(gym)
    await copy_all(gym)
    await fight_round(gym, gym.bout)
    [yell] = await copy_all(gym)
    assert re.fullmatch(rf"\[Mira Vale v Bo Ironside] .*7 to 3.*1-0.* Round 2! {TELL}\. .*", yell)
    assert yell.count("/random") == 1
    view = await game_view(gym)
    assert (view["waiting"], view["copied"][0]["text"]) == ([], yell)
    assert [one["text"] for one in view["calls"][0]] == [yell]


async def test_side_rings_get_their_rounds_and_share_what_they_are_asked(gym):
    await open_night(gym, "single rings 3 table")
    await gym.desk("night start")
    await gym.desk("next")
    await gym.desk("call bout 1")
    assert re.search(r"/random 6\. \| Get ready", " ".join(await copy_all(gym)))
    for bout, rolls in zip(gym.state["bouts"], ("6 2", "1 4"), strict=True):
        await fight_round(gym, bout, rolls)
    view = await game_view(gym)
    [together], (first, second) = view["together"], view["waiting"]
    assert ("7 to 3" in first["text"], "5 to 2" in second["text"]) == (True, True)
    assert (together["bouts"], together["text"].count(TELL)) == ([1, 2], 1)
    await mark_copied(gym, first)
    assert (await game_view(gym))["together"] == [second]


async def test_a_secret_move_changes_nothing(new_gym):
    views = []
    for move in ("signature", "rally"):
        gym = await new_gym(channels=(f"gym-{move}",))
        await start(gym)
        await gym.desk(f'for "Mira Vale" {move}')
        await gym.desk("pause")
        await gym.desk("resume")
        await gym.desk(f'for "Bo Ironside" {move}')
        views.append(re.sub(r"\b[12]\b", "", " ".join(await copy_all(gym))))
        await gym.desk("void")
        await gym.stop()
    assert views[0] == views[1]
    assert not re.search("(?i)signature|rally", views[0])


async def test_a_hosts_words_are_used_and_made_safe(gym):
    words = read_wording(
        "bout.opening_bell = /em rings for {red} and {blue} <se.1> 🔔. Type !red now!\n"
        "game.round_begins = Round {round}, so type !heavy\n"
        "game.first_tell = Mutter {moves} to the barkeep.\n"
    )
    gym.ring().config.hosts_words = lambda: words
    await start(gym)
    [yell] = await copy_all(gym)
    assert yell.startswith("em rings for Mira Vale and Bo Ironside (se.1)")
    assert ("Round 1! Mutter signature +3" in yell, "now" in yell) == (True, False)


async def test_a_forgotten_name_is_gone_from_what_waits(gym):
    await gym.type("mod: !bout ann bo", "bo: !yield")
    await gym.type("host: !forget ann", "host: !forget ann confirm")
    assert not re.search(r"\bann\b", str(await game_view(gym)))


async def test_marking_needs_the_key_and_a_list(gym):
    assert (await gym.request("POST", "/desk/api/copied", json={"pieces": [1]}))[0] == 401
    status, why = await gym.request("POST", "/desk/api/copied", json={}, headers=gym.credential)
    assert (status, b"pieces" in why) == (400, True)


@pytest.mark.parametrize(
    ("channel", "awaited"), [("local-ring", "declaration"), ("gym", "roleplay")]
)
async def test_guests_walk_out_only_where_someone_could_pick(new_gym, channel, awaited):
    gym = await new_gym(channels=(channel,))
    await open_night(gym, "single", GUESTS[:2])
    await gym.desk("night start")
    await gym.desk("next")
    assert gym.bout["waiting"]["for"] == awaited


def test_the_games_own_lines_have_only_blanks_that_are_filled():
    for usual, own in game.IN_PLACE_OF:
        assert set(placeholders_of(own)) <= set(placeholders_of(usual))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Mira Vale (@mira) v @bo, 2–1", "Mira Vale v bo, 2-1"),
        (" ／／logout ＜t＞", "logout (t)"),
        ("𝓜ira 🔥\ufe0f K’tula\nÉloïse ミラ\ue03c", "Mira K'tula Éloïse ミラ"),
    ],
)
def test_only_what_the_chat_box_takes_is_left(text, said):
    assert sayable(text) == said


def test_a_line_too_long_for_one_yell_loses_no_words():
    text = "あ" * 200 + " /logout " + "Well fought. " * 60 + "End."
    yells = [yell.text for yell in yells_of(split(Piece(1, text, 1, "[A v B]")), str)]
    for yell in yells:
        check(yell)
    assert [" ".join(yells).count(word) for word in ("あ", "Well fought.", "End.")] == [200, 60, 1]
