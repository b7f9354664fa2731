"""The cards of a challenge and of its bout."""

from datetime import datetime

import pytest

from ringside_bot.discord_app.taps import Tap
from tests.support.cards import (
    Cards,
    add_hostile,
    buttons_on,
    stray_markup_in,
    user_of,
    words_in,
)
from tests.support.gym import answer_prompt, open_gym

ANN, BO = user_of("ann"), user_of("bo")
SYSTEMS = [
    "roughhousing",
    "roughhousing stamina",
    "roughhousing noreferee",
    "roughhousing selfroll",
    "fightnight",
    "fightnight selfroll",
    "grindstone",
    "grindstone selfroll",
]


@pytest.fixture
async def cards(gym):
    """Every card that a test leads to must be within the limits."""
    drawn = Cards(gym)
    yield drawn
    drawn.check_limits()


async def fight_on_discord(gym, rules=""):
    await gym.discord(f"ann: !fight {rules}")
    await gym.discord("bo: !accept")


async def test_a_challenge_pings_only_its_target(gym, cards):
    await gym.discord("bo: !optout")  # So that the league knows them.
    await gym.discord("bo: !optin")
    await gym.discord("ann: !fight bo")
    card = cards["challenge"]
    assert card.post.pings == (BO,)
    assert "ann calls out bo!" in words_in(card)
    assert f"<t:{round(gym.clock.now().timestamp()) + 60}:R>" in words_in(card)
    await gym.discord("bo: !accept")
    about = gym.bout["red"]["id"], card.prompt
    assert buttons_on(card) == {"Accept": Tap("accept", *about), "Decline": Tap("decline", *about)}
    assert card.key not in [one.key for one in cards.current]


async def test_an_open_challenge_has_nobody_to_ping_or_to_decline_it(gym, cards):
    await gym.discord("ann: !fight")
    assert cards["challenge"].post.pings == ()
    assert list(buttons_on(cards["challenge"])) == ["Accept"]


async def test_keys_differ_where_a_restore_would_reuse_numbers(tmp_path):
    keys = []
    for hours in (0, 1):
        async with open_gym(tmp_path / str(hours)) as gym:
            await gym.restart(downtime=3600 * hours)
            drawn = Cards(gym)
            await gym.type("ann: !fight bo", "bo: !accept", "ann: !yield")
            await gym.start_night("single", "ann", "bo")
            await gym.next_bout()
            keys.append(set(drawn.latest))
    assert len(keys[0]) == len(keys[1]) == 7
    assert keys[0].isdisjoint(keys[1])


async def test_both_are_called_at_first_and_then_whoever_is_up(gym, cards):
    await fight_on_discord(gym, "fightnight")
    assert cards.first[cards["bout"].key].post.pings == (ANN, BO)
    first, second = ("ann", "bo") if gym.bout["waiting"]["sides"] == ["red"] else ("bo", "ann")
    await gym.discord(f"{first}: !attack")
    assert cards["bout"].post.pings == (user_of(second),)
    assert f"{first} declares Attack." in words_in(cards["bout"])
    await gym.discord(f"{first}: !yield")
    assert (cards["bout"].post.text, cards["bout"].post.buttons) == ("", ())


async def test_the_buttons_are_the_moves_left_to_whoever_is_awaited(gym, cards):
    rules = gym.settings.data_dir / "rules"
    rules.mkdir(exist_ok=True)
    (rules / "club.toml").write_text("base = 'roughhousing'\nmoves.signature.name = 'Haymaker'")
    await gym.type("mod: !bout ann bo club table")
    prompt = gym.bout["prompt"]
    assert cards["bout"].prompt == prompt
    assert buttons_on(cards["bout"]) == {
        "Haymaker +3": Tap("move", 1, prompt, "signature"),
        "Heavy +2": Tap("move", 1, prompt, "heavy"),
        "Light +1": Tap("move", 1, prompt, "light"),
        "Rally (+2 next roll)": Tap("move", 1, prompt, "rally"),
        "Pick ann": Tap("pick", 1, 0, "red"),
        "Pick bo": Tap("pick", 1, 0, "blue"),
        "Referee": Tap("referee", 1),
    }
    await gym.table_round("haymaker", "light", "4 2")
    assert "Haymaker +3" in buttons_on(cards["bout"])
    await gym.type("bo> light")
    assert list(buttons_on(cards["bout"])) == [
        "Heavy +2",
        "Light +1",
        "Rally (+2 next roll)",
        "Referee",
    ]
    words = words_in(cards["bout"])
    assert "🔴 Haymaker 🎲4 +3 = 7\n🔵 Light 🎲2 +1 = 3\n➜ Round to ann · 1–0" in words
    assert "bo has locked in" in words


@pytest.mark.parametrize("rules", ["roughhousing", "roughhousing table", "roughhousing selfroll"])
async def test_no_card_depends_on_a_secret_choice(tmp_path, rules):
    shown = []
    for moves in (["light"], ["signature", "rally", "heavy"]):
        async with open_gym(tmp_path / moves[0]) as gym:
            drawn = Cards(gym)
            await gym.type(f"mod: !bout ann bo {rules}", *(f"ann> {move}" for move in moves))
            if rules != "roughhousing":  # Both are in, and the dice are still to come.
                await gym.type(f"bo> {moves[-1]}")
            shown.append(drawn.changes)
    assert shown[0] == shown[1]
    assert "ann has locked in" in words_in(shown[0][-1])


@pytest.mark.parametrize("rules", SYSTEMS)
async def test_a_whole_bout_between_hostile_names_is_one_message_of_text(new_gym, rules):
    gym = await new_gym(pace=1)
    drawn, logins = Cards(gym), dict(zip(("red", "blue"), add_hostile(gym, 2), strict=True))
    tale = "@everyone [a](https://a.example) " + "*|🥊" * 200
    await gym.type(f"fan0: !fight {rules}", "fan1: !accept")
    while (bout := gym.bout)["status"] != "over":
        waiting, verbs = bout["waiting"], {tap.verb for tap in buttons_on(drawn["bout"]).values()}
        deadline = round(datetime.fromisoformat(waiting["deadline"]).timestamp())
        assert f"<t:{deadline}:R>" in words_in(drawn["bout"])
        is_told = waiting["for"] == "declaration" and bout["board"]["moves"][0]["told"]
        assert ("move" in verbs) == (waiting["for"] == "declaration")
        assert ("roll" in verbs) == (waiting["for"] == "rolls")
        assert ("tell" in verbs) == bool(is_told or (waiting.get("cue") and waiting["sides"]))
        if "tell" in verbs:
            await gym.type(f"{logins[waiting['sides'][0]]}: !{waiting.get('cue', 'attack')} {tale}")
            assert "*|🥊" * 100 in words_in(drawn["bout"])
        else:
            await answer_prompt(bout, gym.type, gym.advance)
    drawn.check_limits()
    (card,) = drawn.all("bout")
    assert card.ended_at == gym.clock.now()
    assert " wins " in card.post.embed.sections[-1].text
    assert not any(map(stray_markup_in, drawn.changes))


async def test_a_missed_move_stays_with_its_round_until_that_is_undone(gym, cards):
    await gym.type("mod: !bout ann bo", "ann> heavy")
    assert "Then it's Light." in words_in(cards["bout"])
    await gym.wait(45)
    assert "Round 1\n⌛ bo ran out of time." in words_in(cards["bout"])
    assert "bo: miss this and you forfeit." in words_in(cards["bout"])
    await gym.type("ann> light", "bo> light")
    await gym.restart()
    cards.attach()
    await gym.type("mod: !undo")
    assert "bo ran out of time." in words_in(cards["bout"])
    assert "The referee took back round 2." in words_in(cards["bout"])
    await gym.wait(10)
    await gym.type("mod: !undo", "ann> light", "bo> light")
    assert "ran out of time" not in words_in(cards["bout"])
    assert "took back" not in words_in(cards["bout"])


async def test_a_brisk_night_warns_that_a_no_show_forfeits(gym, cards):
    await gym.start_night("single brisk", "ann", "bo")
    await gym.type("mod: !next", "mod: !call", "ann> light")
    assert "⚠️ bo: miss this and you forfeit." in words_in(cards["bout"])
    assert "Then it's" not in words_in(cards["bout"])
    await gym.wait(15)
    assert "ann wins by forfeit" in words_in(cards["bout"])


async def test_a_paused_bout_has_no_clock_and_no_moves(gym, cards):
    await gym.type("mod: !bout ann bo", "mod: !pause")
    assert "Paused" in words_in(cards["bout"])
    assert "<t:" not in words_in(cards["bout"])
    assert {tap.verb for tap in buttons_on(cards["bout"]).values()} == {"pick", "referee"}


async def test_a_guests_move_is_asked_of_the_referee(gym, cards):
    await gym.desk('bout ann "Mira Vale"', guests=["Mira Vale"])
    assert "Waiting for ann, in the stream's chat." in words_in(cards["bout"])
    assert "The referee declares for Mira Vale." in words_in(cards["bout"])


async def test_struck_words_leave_the_card(gym, cards):
    await gym.type("mod: !bout ann bo fightnight table", "mod: !rolls 9 3")
    await gym.type("bo: !defend", "ann: !attack a left hook", "mod: !rolls 20 1")
    await gym.type("bo: !injury barely felt it")
    assert "> a left hook" in words_in(cards["bout"])
    assert "bo: Injury (Mauled)\n> barely felt it" in words_in(cards["bout"])
    await gym.type("mod: !smack bo")
    assert "barely" not in words_in(cards["bout"])
    assert "Smack!" in words_in(cards["bout"])


async def test_the_belt_and_the_picks_follow_a_correction_of_an_earlier_bout(gym, cards):
    await gym.type("mod: !titlebout ann bo", "cy: !red", "dee: !red", "bo: !yield")
    assert "ann takes the belt!" in words_in(cards["bout 1"])
    assert "🔴 2 · 🔵 0\n2 of 2 picks earn 10 points." in words_in(cards["bout 1"])
    await gym.type("mod: !titlebout ann cy", "cy: !yield")
    assert "ann keeps the belt, with 1 defence." in words_in(cards["bout 2"])
    await gym.type("mod: !overturn 1 bo")
    words = words_in(cards["bout 1"])
    assert "Corrected result\nBout 1 is overturned: bo has the win over ann." in words
    assert "bo takes the belt!" in words
    assert "Nobody picked bo!" in words
    await gym.type("mod: !void 1")
    assert "counts for nobody" in words_in(cards["bout 1"])
    assert "takes the belt" not in words_in(cards["bout 1"])


async def test_only_the_featured_bout_takes_picks_and_waits_for_the_video(gym, cards):
    await gym.start_night("single rings 2", "ann", "bo", "cy", "dee")
    await gym.type("mod: !next")
    featured, aside = cards.all("bout")
    assert (featured.is_aside, aside.is_aside) == (False, True)
    assert [tap.verb for tap in buttons_on(featured).values()].count("pick") == 2
    assert "pick" not in [tap.verb for tap in buttons_on(aside).values()]
    assert "Semi-final" in words_in(aside)
    await gym.type(f"{gym.state['bouts'][1]['red']['name']}: !yield")
    assert not cards["bout 2"].is_aside
    assert "yields!" in words_in(cards["bout 2"])
