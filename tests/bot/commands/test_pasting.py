"""Game chat pasted at the desk, through its route."""

import json
import logging
import random

import pytest

from ringside_bot.commands.parsing.ffxiv import LONGEST_PASTE
from tests.support.game import copy_all

MIRA, TIA = "Mira Vale", "K'tula Tia"


def roll(name, die, faces=None, at=""):
    return f"{at and f'[{at}]'}Random! {name} rolls a {die}{f' (out of {faces})' if faces else ''}."


def pair(red, blue, faces=None, at=""):
    return [roll(MIRA, red, faces, at), roll(TIA, blue, faces, at)]


def a_round(red, blue, at="", moves=("light", "light")):
    tells = (f"{at and f'[{at}]'}{who} >> {move}" for who, move in zip((MIRA, TIA), moves))  # noqa: B905
    return [*tells, *pair(red, blue, 6, at)]


async def paste(gym, *lines, **answers):
    sent = {"text": "\r\n".join(lines), **answers}
    _, receipt = await gym.request("POST", "/desk/api/paste", json=sent, headers=gym.credential)
    await gym.settle()
    return receipt.get("report", receipt)


async def start(gym, rules, red=MIRA, blue=TIA):
    assert (await gym.desk(f'bout "{red}" "{blue}" {rules}', guests=[red, blue]))["done"]


def thrown(gym):
    return [scene["dice"] for scene in gym.bout["board"]["scenes"]]


def labels(report):
    return [choice["label"] for choice in report["question"]["choices"]]


def answer(report, first):
    new = [choice["value"] for choice in report["question"]["choices"][first:]]
    return {"new": new, "after": report["number"]}


async def test_one_paste_plays_a_round_past_talk_bystanders_and_a_forgery(gym):
    await start(gym, "table called")
    report = await paste(
        gym,
        "[21:03]Odd One: go Mira!",
        f"[21:03]{MIRA}Maduin >> I'll go heavy",
        f"[21:03]>> {MIRA}: got it",
        f"[21:04]{TIA} >> light pls",
        f"[21:04]{TIA}: {roll(TIA, 6, 6)}",
        roll(MIRA, 4, 6, "21:04"),
        roll("Odd One", 1, 6, "21:04"),
        roll(TIA, 2, 6, "21:04"),
    )
    assert gym.bout["rounds"][0]["totals"] == [6, 3]
    assert report["took"] == [f"Bout 1: Both moves. {MIRA} 4, {TIA} 2."]
    assert report["warnings"] == ["A roll inside someone's speech, emote or tell never counts."]
    assert report["passed"] == ["Passed over 1 roll by people who aren't fighting."]
    assert report["awaited"] == ["Bout 1: a move from both."]


async def test_grindstone_needs_no_press_for_an_attack_a_hold_or_a_call(gym):
    await start(gym, "grindstone table called")
    for dice in [(900, 100), (700, 20), (5, 600), (10, 11)]:
        report = await paste(gym, *pair(*dice))
    assert (thrown(gym), gym.score) == ([[900, 100], [700, 20], [5, 600], [10, 11]], [1, 1])
    assert report["awaited"] == ["Bout 1: /random from both."]


async def test_a_roll_that_is_not_taken_ends_no_hold(gym):
    await start(gym, "grindstone table")
    await paste(gym, *pair(900, 100), *pair(700, 20))
    state = gym.state
    report = await paste(gym, roll(MIRA, 4, 20))
    assert report["warnings"] == [
        f"{MIRA}: That roll is out of 20. This one needs /random with no number."
    ]
    assert (gym.state, gym.bout["waiting"]["cue"]) == (state, "injury")


async def test_a_prompt_that_the_paste_answered_is_not_announced(gym):
    await start(gym, "table")
    before = len(gym.chat.public)
    await paste(gym, *a_round(4, 2))
    assert len(gym.chat.public) == before + 1


async def test_fight_night_takes_its_moves_in_turn(gym):
    await start(gym, "fightnight table")
    tells = f"{TIA} >> defend", f"{MIRA} >> attack"
    await paste(gym, *pair(15, 3, 20), *tells, *pair(18, 2, 20))
    assert gym.bout["rounds"][0]["strikes"] == [{"by": "red", "result": "mauled"}]


async def test_with_the_bots_dice_a_late_tell_is_not_the_next_rounds(gym):
    await start(gym, "roughhousing")
    report = await paste(gym, f"{MIRA} >> heavy", f"{TIA} >> light", f"{MIRA} >> rally")
    assert (len(gym.bout["rounds"]), gym.bout["board"]["locked_in"]) == (1, [False, False])
    assert "no move of theirs was due" in report["warnings"][0]


@pytest.mark.parametrize(
    ("lines", "why", "dice"),
    [
        ([roll(MIRA, 1, 6), roll(MIRA, 6, 6), roll(TIA, 2, 6)], "first roll stands", [[1, 2]]),
        ([roll(MIRA, 600), *pair(1, 2, 6)], "needs a d6: /random 6", [[1, 2]]),
        ([f"({MIRA}) Random! (1-6) 9", roll(TIA, 2, 6)], "9 can't come from a d6", []),
        (
            [f"{MIRA} hat mit dem 6-seitigen Würfel eine 6 gewürfelt!", *pair(1, 2, 6)],
            "emote",
            [[1, 2]],
        ),
        ([roll("Mira Vail", 1, 6), roll("Mira Vales", 1, 6)], "nearly Mira Vale", []),
        ([f"{MIRA} >> rally", *pair(1, 2, 6)], "after both moves were in", [[1, 2]]),
    ],
)
async def test_what_does_not_count_is_explained(gym, lines, why, dice):
    await start(gym, "table")
    await paste(gym, *a_round(0, 0)[:2])
    assert why in " ".join((await paste(gym, *lines))["warnings"])
    assert thrown(gym) == dice


async def test_a_roll_made_before_the_moves_never_counts_later(gym):
    await start(gym, "table")
    early = "[21:03]Odd One: go", roll(MIRA, 6, 6, "21:03")
    assert "before the moves" in (await paste(gym, *early))["warnings"][0]
    await paste(gym, *early, *a_round(1, 2, "21:04"))
    assert thrown(gym) == [[1, 2]]


async def test_a_shortened_name_that_fits_two_says_so(gym):
    await start(gym, "grindstone table", blue="Milo Voss")
    report = await paste(gym, roll("M. V.", 5), roll("Milo V.", 7))
    assert report["took"] == ["Bout 1: Milo Voss rolled 7."]
    assert "fits Mira Vale and Milo Voss" in report["warnings"][0]


@pytest.mark.parametrize(("you", "dice"), [(MIRA, [[5, 7]]), ("", [])])
async def test_it_asks_who_you_is(gym, you, dice):
    await start(gym, "grindstone table")
    lines, state = ("Random! You roll a 5.", roll(TIA, 7)), gym.state
    assert labels(await paste(gym, *lines)) == [MIRA, TIA, "Nobody who is fighting"]
    assert gym.state == state
    await paste(gym, *lines, you=you)
    assert thrown(gym) == dice


@pytest.mark.parametrize(("language", "dice"), [("German", [[5, 7]]), ("English", [])])
async def test_a_roll_that_could_be_an_emote_counts_only_in_its_own_language(gym, language, dice):
    await start(gym, "grindstone table")
    lines = f"{MIRA} würfelt eine 5.", f"{TIA} würfelt eine 7."
    assert (await paste(gym, *lines))["question"]["about"] == "language"
    await paste(gym, *lines, language=language)
    assert thrown(gym) == dice


async def test_a_tell_shows_nowhere(new_gym, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    gym, seen = await new_gym(), []
    await start(gym, "table")
    await paste(gym, *a_round(4, 2, "21:00", ("sig", "light")))
    for minute, words in enumerate(["heavy zebra", "rally"], 1):
        report = await paste(gym, f"[21:0{minute}]{MIRA} >> {words}")
        seen.append((report | {"number": 0}, gym.state, list(gym.chat.public)))
    assert seen[0] == seen[1]
    assert seen[0][0]["took"] == [f"Bout 1: {MIRA}'s move is in."]
    spent = await paste(gym, f"[21:04]{MIRA} >> sig")
    assert spent["warnings"] == [f"{MIRA} has used up the move in their tell. Ask for another."]
    assert "zebra" not in json.dumps([seen, await gym.desk_view()]) + caplog.text
    files = [path for path in gym.settings.data_dir.rglob("*") if path.is_file()]
    assert files
    assert not any(b"zebra" in path.read_bytes() for path in files)


@pytest.mark.parametrize("timed", [True, False])
@pytest.mark.parametrize("seed", [1, 32, 47, 89, 92])
async def test_overlapping_pastes_play_each_roll_once(gym, seed, timed):
    """The referee copies from anywhere before the last paste's end, and answers truthfully."""
    chance, log, dice = random.Random(seed), [], []
    await start(gym, "table first to 9")
    for number in range(8):
        at = f"{(23 + (116 + number) // 120) % 24}:{(116 + number) // 2 % 60:02}" if timed else ""
        dice.append([chance.randint(1, 3), chance.randint(1, 3)])
        log += a_round(*dice[-1], at)
        log.insert(len(log) - chance.randint(0, 3), f"{at and f'[{at}]'}Odd One: wow {number}")
    read = 0
    while read < len(log):
        first, end = max(0, read - chance.choice([0, 1, 3, 7, 40])), read + chance.randint(2, 7)
        report = await paste(gym, *log[first:end])
        if report["question"] and report["question"]["about"] == "new":
            new = range(read - first, end - first)
            await paste(gym, *log[first:end], new=list(new), after=report["number"])
        read = end
    assert thrown(gym) == dice


async def test_times_and_neighbours_need_no_question(gym):
    await start(gym, "table first to 9")
    log = [*a_round(4, 2, "21:04"), *a_round(4, 2, "21:04"), *a_round(4, 2, "21:05")]
    log.insert(0, "[21:03]Odd One: go")
    for end, rounds in [(5, 1), (5, 1), (9, 2), (13, 3), (9, 3)]:
        report = await paste(gym, *log[:end])
        assert len(thrown(gym)) == rounds
    assert report["passed"] == ["Passed over 8 lines from before."]


async def test_it_asks_when_the_same_lines_may_be_new_and_an_answer_acts_once(gym):
    await start(gym, "table")
    await paste(gym, *a_round(4, 2))
    report = await paste(gym, *a_round(4, 2))
    assert labels(report)[1:3] == [f"{TIA} sends a move", f"{MIRA} rolls 4"]
    assert len(thrown(gym)) == 1
    for _ in range(2):
        await paste(gym, *a_round(4, 2), **answer(report, 0))
    assert len(thrown(gym)) == 2


async def test_it_does_not_ask_about_a_line_that_could_not_count(gym):
    await start(gym, "table")
    log = [*a_round(4, 2, "21:04"), *a_round(1, 5, "21:05")]
    await paste(gym, *log[:4])
    await paste(gym, *log[3:])
    assert thrown(gym) == [[4, 2], [1, 5]]


async def test_a_decided_bout_keeps_its_finish_and_says_so(gym):
    await start(gym, "grindstone table first to 1")
    report = await paste(gym, *pair(9, 1), *pair(8, 2), *pair(3, 7))
    assert (thrown(gym), gym.bout["status"]) == ([[9, 1], [8, 2]], "live")
    assert report["awaited"][0].startswith("Bout 1: decided.")


async def test_after_a_restart_it_asks_once(gym):
    await start(gym, "grindstone table")
    log = [*pair(9, 1, at="21:04"), *pair(8, 2, at="21:05"), *pair(3, 7, at="21:06")]
    await paste(gym, *log[:2])
    await gym.restart()
    report = await paste(gym, *log[:4])
    assert (labels(report)[2], thrown(gym)) == (f"21:05 {MIRA} rolls 8", [[9, 1]])
    await paste(gym, *log[:4], **answer(report, 2))
    await paste(gym, *log)
    assert thrown(gym) == [[9, 1], [8, 2], [3, 7]]


@pytest.mark.parametrize("at", ["21:04", ""])
async def test_a_paste_of_talk_after_a_restart_does_not_end_the_doubt(gym, at):
    await start(gym, "grindstone table")
    lines = roll(MIRA, 9, at=at), roll(TIA, 1, at=at), roll(MIRA, 8, at=at)
    await paste(gym, *lines)
    await gym.restart()
    await paste(gym, f"{at and f'[{at}]'}Odd One: hello")
    report = await paste(gym, *lines[1:])
    assert (labels(report)[0].endswith(f"{TIA} rolls 1"), thrown(gym)) == (True, [[9, 1]])


async def test_after_a_restart_another_rings_old_rolls_are_asked_about(gym):
    await gym.start_night("single grindstone table rings 2", *(f"fighter{n}" for n in range(4)))
    await gym.type("mod: !next")
    names = [bout[side]["name"] for bout in gym.state["bouts"] for side in ("red", "blue")]
    log = [roll(names[2], 5, at="21:04"), roll(names[0], 9, at="21:04")]
    await paste(gym, log[0], roll(names[3], 4, at="21:04"))
    await gym.desk("undo bout 2")
    await gym.restart()
    await paste(gym, log[1], **answer(await paste(gym, log[1]), 0))
    assert f"21:04 {names[2]} rolls 5" in labels(await paste(gym, "[21:03]Odd One: go", *log))


async def test_rolls_that_were_typed_in_are_not_counted_again_unasked(gym):
    await start(gym, "grindstone table")
    await gym.desk("rolls 9 1")
    log = [*pair(9, 1, at="21:04"), *pair(8, 2, at="21:05")]
    await paste(gym, *log, **answer(await paste(gym, *log), 2))
    await paste(gym, *log)
    assert thrown(gym) == [[9, 1], [8, 2]]


async def test_copying_from_further_back_brings_no_warm_up_rolls_in(gym):
    await start(gym, "grindstone table")
    await paste(gym, *pair(9, 1, at="21:04"))
    await paste(gym, *pair(5, 5, at="21:01"), *pair(9, 1, at="21:04"), *pair(8, 2, at="21:05"))
    assert thrown(gym) == [[9, 1], [8, 2]]


async def test_lines_that_met_a_paused_bout_can_be_counted_after_all(gym):
    await start(gym, "grindstone table")
    await gym.desk("pause")
    lines = pair(9, 1, at="21:04")
    assert "paused" in (await paste(gym, *lines))["warnings"][0]
    await gym.desk("resume")
    await paste(gym, *lines, **answer(await paste(gym, *lines), 0))
    assert thrown(gym) == [[9, 1]]


async def test_one_paste_serves_four_rings(gym):
    await gym.start_night("single grindstone table rings 4", *(f"fighter{n}" for n in range(8)))
    await gym.type("mod: !next")
    names = [bout[side]["name"] for side in ("red", "blue") for bout in gym.state["bouts"]]
    report = await paste(gym, *(roll(name, 10 + n) for n, name in enumerate(names[:-1])))
    dice = [bout["board"]["last_roll"]["dice"] for bout in gym.state["bouts"][:3]]
    assert dice == [[10, 14], [11, 15], [12, 16]]
    assert report["took"][3] == f"Bout 4: {names[3]} rolled 13."
    assert report["awaited"] == [
        "Bouts 1, 2 and 3: /random from both.",
        f"Bout 4: /random from {names[-1]}.",
    ]


async def test_limits_and_bad_requests(gym):
    assert (await paste(gym, roll(MIRA, 1)))["warnings"] == [
        "No bout is on, so none of that counts."
    ]
    assert "over 100,000 characters" in (await paste(gym, "x" * (LONGEST_PASTE + 1)))["replies"][0]
    post = "POST", "/desk/api/paste"
    status, body = await gym.request(*post, json={"text": ["A B >> heavy"]}, headers=gym.credential)
    assert (status, b"heavy" in body) == (400, False)
    assert (await gym.request(*post, json={"text": ""}))[0] == 401


@pytest.mark.parametrize(
    "line",
    [
        f"!rolls {roll(MIRA, 9)} {roll('Odd One', 3)} {roll(TIA, 1)}",
        f"!rolls bout 1 {MIRA} würfelt eine 9. {TIA} würfelt eine 1.",
        f"!rolls {roll(MIRA, 9)} {roll(TIA, 1)} for bout 1",
        f"ダイス！ {MIRA}は、９を出した！ ダイス！ K. T.は、１を出した！",
        f"!rolls {roll(MIRA, 9)}\nOdd One: {roll(TIA, 999)}\n{roll(TIA, 1)}",
    ],
)
async def test_the_rolls_command_reads_them_the_same_way(gym, line):
    await start(gym, "grindstone table")
    await gym.type(f"mod: {line}")
    assert thrown(gym) == [[9, 1]]


async def test_in_chat_a_roll_after_talk_is_not_trusted_and_a_repeat_is_asked_about(gym):
    await start(gym, "grindstone table")
    assert "may be part of them" in await gym.type(f"mod: !rolls {TIA}: {roll(TIA, 999)}")
    lines = " ".join(pair(9, 1))
    assert "!rolls new" in await gym.type(f"mod: {lines}", f"mod: {lines}")
    await gym.type(f"mod: !rolls new {lines}")
    assert thrown(gym) == [[9, 1], [9, 1]]


@pytest.mark.parametrize("red", [9, 500])
async def test_in_chat_a_whole_pair_replaces_a_die_that_is_in(gym, red):
    await start(gym, "grindstone table")
    await gym.type(f"mod: {roll(MIRA, 9)}", f"mod: {' '.join(pair(red, 1))}")
    assert thrown(gym) == [[red, 1]]


@pytest.mark.parametrize("talk", ["bet she goes heavy", "heavy hitters everywhere tonight"])
async def test_talk_in_a_tell_never_replaces_a_move(gym, talk):
    await start(gym, "table")
    first, *rest = a_round(3, 3)
    report = await paste(gym, first, f"{MIRA} >> {talk}", *rest)
    assert gym.bout["rounds"][0]["totals"] == [4, 4]
    assert "the earlier one stands" in report["warnings"][0]


@pytest.mark.parametrize("slip", ["hevy", "same again", "heavy or light"])
async def test_a_tell_that_gives_no_move_is_asked_for_again(gym, slip):
    await start(gym, "table")
    await copy_all(gym)
    report = await paste(gym, *a_round(4, 2, moves=(slip, "light")))
    assert f"{MIRA}'s tell" in report["warnings"][-1]
    [again] = await copy_all(gym)
    assert f"{MIRA}, send your move again" in again
    assert "both roll again" in again


async def test_a_slip_that_its_sender_mends_needs_no_warning(gym):
    await start(gym, "table")
    report = await paste(gym, f"{MIRA} >> hevy", f"{TIA} >> heavy or light", *a_round(4, 2))
    assert (report["warnings"], thrown(gym)) == ([], [[4, 2]])


async def test_the_game_is_not_asked_for_a_die_that_is_in_already(gym):
    await start(gym, "grindstone table")
    await copy_all(gym)
    await paste(gym, *pair(100, 150), roll(TIA, 950))
    asked = " ".join(await copy_all(gym))
    assert f"{MIRA}, roll" in asked
    assert "oth roll" not in asked


async def test_the_last_blow_names_the_winner_in_the_game(gym):
    await start(gym, "grindstone table first to 1")
    await paste(gym, *pair(9, 1), *pair(8, 2))
    assert f"{MIRA}, you've won!" in " ".join(await copy_all(gym))
