"""Role-play by form, and a referee's eye on it."""

from copy import copy

import pytest

WORDS = "zqx **loses** a tooth @everyone"


async def brawl(hall, rules="fightnight table"):
    """Ann against Bo, both on Discord. With table dice, it is Bo's turn to move."""
    ann, bo, mod = map(hall.server.user, ("ann", "bo", "mod"))
    await ann.slash("ring", command="optin")
    await bo.slash("ring", command="optin")
    await mod.slash("ring", command=f"bout #1 #2 {rules}")
    await mod.slash("ring", command="rolls 15 8")
    return ann, bo, mod


@pytest.fixture
async def hit(new_hall):
    """The bout holds for Bo's injury."""
    hall = await new_hall(pace=1, stream_delay_seconds=0)
    ann, bo, mod = await brawl(hall)
    await bo.slash("move", move="attack")
    await ann.slash("move", move="attack")
    await mod.slash("ring", command="rolls 15 10")
    return hall


async def form_for(hall, who, label="Tell it"):
    return await hall.server.user(who).press(await hall.server.until_button(label), label)


def told(hall):
    return [(tale["round"], tale["text"]) for tale in hall.bout["tales"] if tale["text"]]


def ever_public(hall):
    return str([message.text for _, message in hall.server.history]) + str(hall.chat.public)


async def test_an_injury_goes_by_form_past_a_moderator_to_the_stream(hit):
    bo, mod = hit.server.user("bo"), hit.server.user("mod")
    form = await form_for(hit, "bo")
    assert form.inputs[0]["placeholder"].startswith("Wounded means")
    reply = await bo.submit(form, WORDS.replace(" ", "\n", 1))
    assert reply.is_private
    assert "wait for a referee" in reply
    assert "zqx" in reply
    assert hit.bout["waiting"]["for"] == "rolls"
    card = await hit.server.until("await a referee")
    assert "zqx" not in ever_public(hit) + str(hit.state)
    assert "zqx" not in await hit.server.user("cy").press(card, "Referee")

    panel = await mod.press(card, "Referee")
    assert panel.is_private
    assert "zqx \\*\\*loses" in panel
    await mod.press(panel, "Approve")
    assert told(hit) == [(1, WORDS)]
    assert "zqx" in (await hit.server.until("approved bo's injury")).text
    await hit.server.until(lambda: "zqx" in card.text and "await a referee" not in card.text)
    assert not any("@everyone" in pinged for pinged in hit.server.pings)


async def test_words_changed_since_the_panel_was_drawn_are_shown_and_not_passed(hit):
    bo, mod = hit.server.user("bo"), hit.server.user("mod")
    reply = await bo.submit(await form_for(hit, "bo"), "winded")
    panel = await mod.press(await mod.slash("desk"), "Words to check (1)")
    await bo.submit(await bo.press(reply, "Write it again"), WORDS)
    panel = await mod.press(panel, "Approve")
    assert "nothing was done" in panel
    assert "zqx" in panel
    assert told(hit) == []
    await mod.press(panel, "Refuse")
    await hit.server.until("turned down the words of bo's injury")
    assert "zqx" not in ever_public(hit)


async def test_a_form_outlives_a_restart_and_fills_the_round_that_it_was_opened_for(hit):
    form = await form_for(hit, "bo")
    await hit.restart()
    await hit.type("mod: !call", "mod: !rolls 1 9", "mod: !call", "mod: !rolls 15 8")
    await hit.type("mod: !for #2 defend", "mod: !for #1 attack", "mod: !rolls 19 2")
    assert hit.bout["waiting"]["cue"] == "injury"
    await hit.server.user("bo").submit(form, "winded")
    assert hit.bout["waiting"]["cue"] == "injury"
    await hit.desk(f"approve words {(await hit.desk_view())['waiting_tales'][0]['code']}")
    assert told(hit) == [(1, "winded")]


@pytest.mark.parametrize(
    ("who", "why"), [("ann", "nothing for you to tell"), ("cy", "between ann and bo")]
)
async def test_anyone_else_is_told_why_there_is_no_form(hit, who, why):
    reply = await form_for(hit, who)
    assert not reply.modal
    assert reply.is_private
    assert why in reply


async def test_a_stale_button_opens_no_form(hit):
    screen = copy(await hit.server.until_button("Tell it"))
    await hit.type("mod: !call")
    reply = await hit.server.user("bo").press(screen, "Tell it")
    assert not reply.modal
    assert "out of date" in reply
    assert "/ring injury" in reply


@pytest.mark.parametrize("ruling", ["pause", "undo"])
async def test_words_that_cannot_be_taken_are_handed_back(hit, ruling):
    form = await form_for(hit, "bo")
    await hit.type(f"mod: !{ruling}")
    reply = await hit.server.user("bo").submit(form, "a split lip")
    assert reply.is_private
    assert "were not kept\na split lip" in reply


async def test_a_move_is_chosen_and_told_in_one_form_and_only_once(new_hall):
    hall = await new_hall(discord_trust="on", stream_delay_seconds=0)
    _, bo, _ = await brawl(hall)
    assert "isn't your turn" in await form_for(hall, "ann", "Say how")
    form, twin = [await form_for(hall, "bo", "Say how") for _ in range(2)]
    attack, defend = form.modal["components"][0]["component"]["options"]
    attack["default"], defend["default"] = False, True
    assert "Locked in: Defend" in await bo.submit(form, "not an attack, a duck")
    assert (hall.bout["board"]["declared"][1], told(hall)) == (
        "defend",
        [(1, "not an attack, a duck")],
    )
    late = await bo.submit(twin, "a hook")
    assert "wasn't made" in late
    assert "a hook" in late
    assert len(told(hall)) == 1


async def test_the_longest_words_reach_the_referee_whole(hit):
    words = "*<" * 249 + "zq"
    await hit.server.user("bo").submit(await form_for(hit, "bo"), words)
    mod = hit.server.user("mod")
    panel = await mod.press(await mod.slash("desk"), "Words")
    assert words in panel.text.replace("\\", "")


async def test_a_ring_name_is_approved_from_the_panel(hall):
    ann, mod = hall.server.user("ann"), hall.server.user("mod")
    assert "waits for a referee" in await ann.slash("ringname", name="Zqx")
    await hall.server.until("A ring name awaits a referee")
    assert "Zqx" not in ever_public(hall)
    panel = await mod.press(await mod.slash("desk"), "Words")
    assert "Zqx" in panel
    await mod.press(panel, "Approve")
    await hall.server.until("now fights as Zqx")


async def test_where_ring_names_need_approval_a_new_nickname_is_not_shown(hall):
    await hall.type("mod: !night open single")
    await hall.server.user("ann", nick="Iron Ann").slash("join")
    await hall.type("mod: !ringnames approve")
    await hall.server.user("bo", nick="Zqx").slash("join")
    assert [one["name"] for one in hall.night["entrants"]] == ["Iron Ann", "bo"]
    await hall.server.user("ann", nick="Zqx Too").slash("when")
    assert "Zqx" not in ever_public(hall) + str(hall.state)


async def test_a_finish_that_waits_ends_the_bout_and_is_shown_once_approved(new_hall):
    hall = await new_hall(pace=1, stream_delay_seconds=0)
    ann, _, mod = await brawl(hall)
    for _ in range(5):
        await hall.type("mod: !for #2 defend", "mod: !for #1 defend", "mod: !rolls 9 1")
    await ann.submit(await form_for(hall, "ann"), "zqx lights out")
    assert hall.bout["winner"] == "red"
    card = await hall.server.until("await a referee")
    await hall.type("mod: !bout cy dee")
    await mod.press(await mod.press(await mod.slash("desk"), "Words"), "Approve")
    await hall.server.until(lambda: "zqx" in card.text and "await a referee" not in card.text)
    assert (await hall.get("/bouts/1.json"))["tales"][-1]["text"] == "zqx lights out"


async def test_a_system_with_one_told_move_needs_no_menu(hall):
    await brawl(hall, "grindstone table")
    form = await form_for(hall, "ann", "Say how")
    assert len(form.modal["components"]) == 1
    assert "wait for a referee" in await hall.server.user("ann").submit(form, "a thrust")
