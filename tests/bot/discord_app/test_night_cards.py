"""The cards of a night: its sign-up, bracket or royale, recap and standings."""

import pytest

from ringside_bot.discord_app.taps import Tap
from tests.support.cards import (
    Cards,
    add_hostile,
    buttons_on,
    stray_markup_in,
    words_in,
)
from tests.support.royale import all_type, fans, fight_to_the_final, start_royale

FOUR = ("ann", "bo", "cy", "dee")
HOSTILE_BILLING = ("mod: !night title __" + "|" * 36 + "__", "mod: !night prize **1,000** `gil`")


@pytest.fixture
async def cards(gym):
    """Every card that a test leads to must be within the limits."""
    drawn = Cards(gym)
    yield drawn
    drawn.check_limits()


async def fight_the_night_out(gym):
    while gym.night["status"] != "over":
        await gym.next_bout()


async def test_sign_up_is_one_message_until_the_draw_closes_it(gym, cards):
    await gym.type("mod: !night title The Winter Cup", "mod: !night prize 100,000 gil")
    await gym.type("mod: !night open double fightnight 90m max 8 rings 2")
    assert buttons_on(cards["sign-up"]) == {
        "Join": Tap("join", 1),
        "Leave": Tap("leave", 1),
        "Referee": Tap("desk"),
    }
    await gym.type("ann: !join", "bo: !join", "cy: !join", "bo: !leave")
    words = words_in(cards["sign-up"])
    for wanted in ("The Winter Cup", "100,000 gil", "Double elimination · Fight Night", "2 rings"):
        assert wanted in words
    assert "90 minutes from the draw. 8 places" in words
    assert "2 signed up\ncy, ann" in words
    await gym.type("mod: !night start")
    (card,) = cards.all("sign-up")
    assert "Sign-up is closed" in words_in(card)
    assert list(buttons_on(card)) == ["Referee"]


async def test_a_scheduled_sign_up_gives_its_start_and_one_called_off_says_so(gym, cards):
    start = round(gym.clock.now().timestamp()) + 3600
    await gym.type("mod: !night weekly Tuesday 04:00-06:00 UTC")
    await gym.wait(1801)
    assert f"Starts at <t:{start}:t>" in words_in(cards["sign-up"])
    await gym.type("mod: !night end")
    assert "called off" in words_in(cards["sign-up"])
    assert cards["sign-up"].post.buttons == ()
    assert not cards.all("recap")


async def test_a_knockout_shows_its_rounds_and_who_is_next(gym, cards):
    await gym.start_night("single", "ann", "bo", "cy")
    assert "has a bye" in words_in(cards["bracket"])
    assert buttons_on(cards["bracket"]) == {"Referee": Tap("desk")}
    winner, loser = await gym.next_bout()
    assert f"{winner} beat {loser}" in words_in(cards["bracket"])
    assert f"Up next\n{gym.night['to_come'][0]['text']}" in words_in(cards["bracket"])
    champion, _ = await gym.next_bout()
    assert f"{champion} is the champion." in words_in(cards["bracket"])
    assert cards["bracket"].post.buttons == ()
    kinds = [key.split()[0] for key in cards.latest]
    assert kinds == ["sign-up", "bracket", "bout", "bout", "recap", "standings"]


async def test_the_hill_can_be_joined_from_its_table(gym, cards):
    await gym.start_night("hill", "ann", "bo", "cy")
    winner, _ = await gym.next_bout()
    assert f"{winner} · 1–0–0" in words_in(cards["bracket"])
    assert list(buttons_on(cards["bracket"])) == ["Join", "Leave", "Referee"]
    assert "Join" in buttons_on(cards["sign-up"])


@pytest.mark.parametrize("terms", ["single", "double", "roundrobin"])
async def test_the_recap_says_all_that_the_webhooks_does(gym, cards, terms):
    sent = []
    gym.ring().on_night_over = sent.append
    await gym.start_night(terms, *FOUR)
    await gym.type("mod: !next")
    await gym.play_out()
    await fight_the_night_out(gym)
    headline, *rest = cards["recap"].post.embed.body.split("\n")
    assert f"{gym.night['champion']} is tonight's champion!" in headline
    assert len(rest) == 3
    assert sent[0].partition("! ")[2] == " ".join(rest)


async def test_a_correction_reaches_a_night_that_another_has_followed(gym, cards):
    await gym.start_night("single", "ann", "bo")
    winner, loser = await gym.next_bout()
    assert f"1. {winner} · 3 points · 1–0–0" in words_in(cards["standings"])
    for champion in (loser, winner):
        await gym.wait(60)
        await gym.type(f"mod: !overturn 1 {champion}")
        assert f"{champion} is the champion." in words_in(cards["bracket 1"])
        assert f"{champion} is tonight's champion!" in words_in(cards["recap 1"])
        assert f"1. {champion} · 3 points" in words_in(cards["standings 1"])
        await gym.type("mod: !night open single")


async def test_an_undo_takes_the_champion_off_the_recap(gym, cards):
    await gym.start_night("single", "ann", "bo")
    winner, loser = await gym.next_bout()
    await gym.type("mod: !undo")
    assert "champion" not in words_in(cards["recap"])
    assert "reopened this bout" in words_in(cards["bout"])
    await gym.type(f"{winner}: !yield")
    (recap,) = cards.all("recap")
    assert f"{loser} is tonight's champion!" in words_in(recap)


async def test_standings_change_only_with_their_own_seasons_results(gym, cards):
    def versions():
        return sum(card.key.startswith("standings") for card in cards.changes)

    await gym.start_night("single", *FOUR)
    await fight_the_night_out(gym)
    await gym.type("ann: !fight bo", "bo: !accept", "cy: !red", "ann> heavy", "bo> light")
    assert versions() == 1
    await gym.type("bo: !yield")
    assert versions() == 2
    await gym.type("mod: !season new Spring")
    assert gym.state["standings"]["season"] == "Spring"
    assert versions() == 2


@pytest.mark.parametrize(
    "terms", ["single rings 20", "double rings 20", "roundrobin rings 20", "hill"]
)
async def test_128_hostile_names_stay_text_and_within_the_limits(gym, cards, terms):
    await gym.type(*HOSTILE_BILLING, f"mod: !night open {terms}")
    await all_type(gym, add_hostile(gym, 128), "!join")
    assert "128 signed up" in words_in(cards["sign-up"])
    assert "**1,000** `gil`" in cards["sign-up"].post.embed.body.replace("\\", "")
    await gym.type("mod: !night start", "mod: !next")
    assert "128 fighters" in words_in(cards["bracket"])
    for bout in gym.state["bouts"][:3]:
        await gym.type(f"mod: !result #{bout['red']['id']}")
    assert terms == "hill" or " more" in words_in(cards["bracket"])
    assert not any(map(stray_markup_in, cards.changes))


@pytest.mark.long
async def test_a_long_double_elimination_keeps_to_its_latest_rounds(gym, cards):
    await gym.type(*HOSTILE_BILLING, "mod: !night open double rings 16")
    await all_type(gym, add_hostile(gym, 24), "!join")
    await gym.type("mod: !night start")
    while gym.night["status"] != "over":
        await gym.type("mod: !next")
        await gym.type(*(f"mod: !dq #{bout['blue']['id']}" for bout in gym.state["bouts"]))
    embed = cards["bracket"].post.embed
    assert embed.sections[-1].heading == "Grand final"
    assert "Earlier rounds are left out" in embed.footer
    assert cards.all("standings")
    assert not any(map(stray_markup_in, cards.changes))


async def test_a_royale_is_edited_by_the_wave_and_not_by_the_move(gym, cards):
    await start_royale(gym, fans(6), "hearts 1")
    card = cards["royale"]
    assert buttons_on(card) == {
        "Signature +3": Tap("wave", 1, card.prompt, "signature"),
        "Heavy +2": Tap("wave", 1, card.prompt, "heavy"),
        "Light +1": Tap("wave", 1, card.prompt, "light"),
        "Rally (+2 next roll)": Tap("wave", 1, card.prompt, "rally"),
        "Join": Tap("join", 1),
        "How am I doing?": Tap("mine", 1),
        "Referee": Tap("desk"),
    }
    await all_type(gym, fans(5), "!heavy")
    assert cards["royale"] == card
    await gym.type("fan5: !light")
    royale, words = gym.night["royale"], words_in(cards["royale"])
    assert cards["royale"].prompt > card.prompt
    assert f"Out in wave 1\n{', '.join(royale['just_fell'])}" in words
    assert f"{royale['standing']} standing" in words
    assert "fan5 (Light, " in words
    assert "Join" not in {*buttons_on(cards["royale"]), *buttons_on(cards["sign-up"])}
    await fight_to_the_final(gym)
    assert list(buttons_on(cards["royale"])) == ["How am I doing?", "Referee"]
    while gym.night["status"] != "over":
        await gym.wait(15)
    assert f"{gym.night['champion']} wins!" in words_in(cards["royale"])
    assert "Royale: 6 fighters" in words_in(cards["recap"])
    assert not cards.all("bracket")


async def test_a_crowded_royale_of_hostile_names_stays_within_the_limits(gym, cards):
    await gym.type(*HOSTILE_BILLING, "mod: !night open royale hearts 2")
    await all_type(gym, add_hostile(gym, 400), "!play")
    assert "400 signed up\n[399]" in words_in(cards["sign-up"])
    await gym.type("mod: !night start")
    assert "400 with 2 hearts" in words_in(cards["royale"])
    while gym.night["royale"]["status"] != "final":
        await gym.wait(15)
    assert "2 standing" in words_in(cards["royale"])
    assert not any(map(stray_markup_in, cards.changes))
