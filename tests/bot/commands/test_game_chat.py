"""Reading copied Final Fantasy XIV chat, apart from any bout."""

import time

import pytest

from ringside_bot.commands.parsing.ffxiv import LONGEST_PASTE, Roll, Tell, Unsound, lines_in
from ringside_bot.commands.parsing.game_names import those_called
from ringside_bot.commands.parsing.tells import move_in

BARE, D6 = range(1000), range(1, 7)
FIGHTERS = {"mira": ["Mira Vale"], "ktula": ["K'tula Sun-Tia"], "bo": ["bo"]}
RANDOM = [
    ("Random! {} rolls a 5.", BARE),
    ("Random! {} rolls a 5 (out of 6).", D6),
    ("{} würfelt eine 5.", BARE),
    ("{} hat mit dem 6-seitigen Würfel eine 5 gewürfelt!", D6),
    ("{} jette les dés et obtient 5 !", BARE),
    ("{} jette les dés et obtient 5!", BARE),
    ("Lancer d'un dé 6 ! {} obtient un 5 !", D6),
    ("Lancer d’un dé 6\u202f! {} obtient un 5\u00a0!", D6),
    ("Lancer d'un dé 6! {} obtient un 5!", D6),
    ("ダイス！ {}は、5を出した！", BARE),
    ("6面ダイス！ {}は、5を出した！", D6),
    ("６面ダイス！\u3000{}は、５を出した！", D6),
]
OWN = [
    ("Random! You roll a 5.", BARE),
    ("Random! You roll a 5 (out of 6).", D6),
    ("Du würfelst eine 5.", BARE),
    ("Du hast mit dem 6-seitigen Würfel eine 5 gewürfelt!", D6),
    ("Vous jetez les dés et obtenez 5 !", BARE),
    ("Lancer d'un dé 6 ! Vous obtenez un 5 !", D6),
]
DICE = [
    ("Random! (1-6) 5", D6),
    ("Würfeln! (1-6) 5", D6),
    ("Lancer d'un dé 6 ! 5", D6),
    ("ダイス！ MAX6  5", D6),
    ("Random! 5", BARE),
    ("Würfeln! 5", BARE),
    ("Lancer de dé ! 5", BARE),
    ("ダイス！ 5", BARE),
]
CHANNELS = ["({}) ", "(({})) ", "[FC]<{}> ", "[1]<{}> ", "[CWLS1]<{}> ", "[LSIM 2]<{}> "]
CHANNELS += ["[NOVICE]{}: ", "[RdN]{} : "]
TIMES = ["", "[21:04]", "[21:04] ", "[9:04 p.m.]", "[9:04 PM] ", "[21:04:59]", "［２１：０４］"]
TIMES += ["[午後9:04]", "[\ue06e9:04]", "21:04 ", "9:04 pm "]
NAMES = ["Mira Vale", "★Mira Vale", "\ue090♥Mira Vale", "Mira ValeMaduin", "Mira Vale\ue05dGolem"]
NAMES += ["Mira Vale@Golem", "Mira V.", "M. Vale", "M. V.", "M. V.Golem"]
EVERY_FORM = RANDOM + [(channel + dice, die) for channel in CHANNELS for dice, die in DICE]


def meanings(text, **options):
    return [line.meaning for line in lines_in(text, **options)]


@pytest.mark.parametrize(("form", "numbers"), EVERY_FORM)
def test_every_form_with_every_time_name_and_icon(form, numbers):
    for stamp in TIMES:
        for name in NAMES:
            for icon in ("", "\ue03e"):
                text = stamp + form.replace("5", f"{icon}5").format(name) + "\r\n"
                [line] = lines_in(text)
                roll = line.meaning
                assert (roll.die, roll.numbers) == (5, numbers), text
                assert those_called(roll.who, FIGHTERS) == ["mira"], text
                assert line.minute == (9 * 60 + 4 if stamp else None), text


@pytest.mark.parametrize(("text", "numbers"), OWN)
def test_the_logs_owner(text, numbers):
    [roll] = meanings(text)
    assert (roll.who, roll.die, roll.numbers) == (None, 5, numbers)


@pytest.mark.parametrize("form", [form for form, _ in RANDOM + OWN])
@pytest.mark.parametrize(
    "speech",
    [
        *(channel.format("Mira Vale") for channel in CHANNELS),
        "Mira Vale: ",
        "Mira Vale : ",
        "Mira Vale >> ",
        ">> Mira Vale: ",
        "Mira Vale grins. ",
        "Mira Vale: ha [21:05]",
        "Mira Vale: ha\u2028",
        "Mira Vale: ha\x0b\x85",
        "(Mira Vale) Random! (1-6) 2 ",
        "Mira Vale würfelt eine 2. ",
    ],
)
def test_a_roll_inside_someones_words_is_nobodys(speech, form):
    for said in meanings(f"[21:04]{speech}{form.format('Mira Vale')}"):
        assert said is Unsound.SPOKEN or not (said.who and those_called(said.who, FIGHTERS))


@pytest.mark.parametrize("speech", ["Mira Vale: ", "Mira Vale >> ", "Mira Vale ", "(Bo Tia) ha "])
@pytest.mark.parametrize("dice", ["Random! (1-6) 6", "(Mira Vale) Random! (1-6) 6"])
def test_dice_counts_only_straight_after_its_own_speaker(speech, dice):
    assert meanings(speech + dice) == [Unsound.SPOKEN]


def test_a_line_with_no_time_is_the_rest_of_someones_message():
    text = "[21:04]Bo Tia: look\nRandom! Bo Tia rolls a 999.\nMira Vale >> rally"
    assert meanings(text) == [None, Unsound.UNTIMED, Unsound.UNTIMED]


@pytest.mark.parametrize("text", ["Random! Mira Vale rolls a 45", "Random! (1-6) 4"])
def test_a_roll_that_the_selection_cut_short(text):
    assert meanings(text) == [Unsound.CUT]


def test_only_forms_that_start_with_a_name_could_be_emotes():
    forms = [form for form, _ in RANDOM + OWN if meanings(form.format("A B"))[0].could_be_an_emote]
    assert forms == [form for form, _ in RANDOM if form.startswith("{}")]


def test_lines_that_chat_has_joined():
    text = "[9:04]Random! Mira Vale rolls a 4. Bo Tia würfelt eine 2. (Bo Tia) Random! 7 A B: hi"
    *rolls, talk = meanings(text, joined=True)
    assert ([roll.die for roll in rolls], talk) == ([4, 2, 7], None)
    assert isinstance(rolls[0], Roll)


def test_only_a_tell_that_was_received_is_one():
    text = "Mira Vale >> heavy\n>> Mira Vale: heavy?\nBo Tia: Mira Vale >> light\nMira Vale: heavy"
    assert meanings(text) == [Tell("Mira Vale", "heavy"), None, None, None]
    assert "heavy" not in repr(lines_in(text))


@pytest.mark.parametrize(
    ("shown", "fit"),
    [
        ("K’tula Sun-TiaGolem", ["ktula"]),
        ("K. Sun-Tia", ["ktula"]),
        ("M. V.", ["mira", "milo"]),
        ("Mira V.", ["mira"]),
        ("Mira Valentine", []),
        ("Mira", []),
        ("Bo Jackson", []),
        ("Mira Vale never", []),
        ("Odd One Mira Vale", []),
    ],
)
def test_names(shown, fit):
    assert those_called(shown, FIGHTERS | {"milo": ["Milo Voss"]}) == fit


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("heavy", "heavy"),
        ("HEAVY!!", "heavy"),
        ("!heavy", "heavy"),
        ("((going heavy this round, ty))", "heavy"),
        ("I'll use my sig", "signature"),
        ("Haymaker please", "signature"),
        ("heavyでお願いします", "heavy"),
        ("ich nehme heavy", "heavy"),
        ("ok je prends le heavy", "heavy"),
        ("次はheavyで", "heavy"),
        ("heavy, and she's going down", "heavy"),
        ("saving my signature for later hehe", None),
        ("bet she goes light", None),
        ("brb 1 sec, need to turn the light on", None),
        ("heavy is scary", None),
        ("heavy or light", None),
        ("not heavy", None),
        ("nicht heavy", None),
        ("do I have a heavy left?", None),
        ("ouch, that heavy hurt", None),
        ("nice haymaker", None),
    ],
)
def test_the_move_in_a_tell(words, action):
    actions, renamed = ("signature", "heavy", "light"), {"haymaker": "signature"}
    assert move_in(words, actions, renamed).action == action
    assert move_in("brb, delighted to be here", actions, renamed) is None


@pytest.mark.parametrize(
    "piece", ["Random! ", "(", "[1]<", "a ", "\n", "a\n", " würfelt eine", "Random! A rolls a 1. "]
)
def test_the_longest_paste_is_read_in_linear_time(piece):
    def seconds(length):
        began = time.process_time()
        lines_in(piece * (length // len(piece)))
        return time.process_time() - began

    assert seconds(LONGEST_PASTE) < 30 * seconds(LONGEST_PASTE // 10) + 0.1
