"""The referees' panel, used only by its buttons and forms."""

from copy import copy

import pytest


class Remote:
    """A referee with one panel open."""

    def __init__(self, hall, name="mod"):
        self.hall, self.user = hall, hall.server.user(name)

    async def open(self):
        self.message = (await self.user.slash("desk")).message
        assert self.message.only_for
        return self

    async def tap(self, *labels, typing=None, choosing=None):
        for label in labels:
            reply = await self.user.press(self.message, label)
            if reply.modal:
                for option in reply.modal["components"][0].get("component", {}).get("options", ()):
                    option["default"] = option["label"] == choosing
                reply = await self.user.submit(reply, *typing)
            await self.hall.server.until(reply.answered.is_set)
            assert reply.messages == [self.message], "The panel is updated in place."
        return self.message.text

    @property
    def buttons(self):
        return self.message.buttons

    def offers(self, start):
        return [label for label in self.buttons if label.startswith(start)]

    async def open_night(self, names, format="Single elimination", rules="", rings=""):
        await self.tap("Open a night", choosing=format, typing=(rules, rings))
        await self.tap("Add guests", typing=("\n".join(names),))
        await self.tap("Start")


@pytest.fixture
async def remote(hall):
    return await Remote(hall).open()


@pytest.fixture
async def ringside(remote):
    """At a table bout between two guests."""
    for name in ("Mira Vale", "Tor Ash"):
        await remote.tap("Add a guest", typing=(name,))
    await remote.tap("Start a bout", typing=("Mira Vale", "Tor Ash", "table"))
    await remote.tap("Bout 1")
    return remote


async def log_of(hall):
    return [(one["by"], one["what"]) for one in (await hall.desk_view())["rulings"]]


async def test_a_whole_night_is_run_by_buttons_alone(hall, remote):
    await remote.tap("Open a night", choosing="Single elimination", typing=("table", "2"))
    await remote.tap("Add guests", typing=("Mira Vale\nTor Ash\nIla Fen\nOsk Rune\nLate Lou",))
    await remote.tap("Withdraw", "Withdraw Late", "Yes")
    await remote.tap("Start", "Next")
    assert (hall.night["headcount"], len(hall.state["bouts"])) == (4, 2)
    await remote.tap("Bout 2", "Feature")
    assert hall.bout["id"] == 2
    await remote.tap("Rulings", "Disqualify", "Yes", "The night", "Run itself", "Bout 1")
    red, blue = (hall.state["bouts"][0][side]["name"] for side in ("red", "blue"))
    paste = "[20:0{}] Random! {} rolls a 6 (out of 6).\n[20:0{}] Random! {} rolls a 1 (out of 6)."
    for number in range(9):
        if not remote.offers("Light"):
            break
        await remote.tap(f"Light for {red}", f"Light for {blue}")
        await remote.tap("Paste", typing=(paste.format(number, red, number, blue),))
    assert f"{red} won" in remote.message.text
    await hall.wait(60)
    await remote.tap("The night", "Bout 3")
    champion = hall.bout["red"]["name"]
    while remote.offers("Light"):
        await remote.tap("Light for", "Light for")
        await remote.tap("Enter dice", typing=("6", "1"))
    assert f"{champion} won the last" in await remote.tap("The night")
    assert (hall.night["status"], hall.night["champion"]) == ("over", champion)
    assert {by for by, _ in await log_of(hall)} <= {"mod", "Ringside"}


async def test_only_referees_get_a_panel_and_a_dismissed_ones_stops_working(hall, ringside):
    cy, card = hall.server.user("cy"), await hall.server.until_button("Referee")
    for reply in (await cy.slash("desk"), await cy.press(card, "Referee")):
        assert reply.is_private
        assert "referee" in reply.text.lower()
        assert not reply.buttons
    await ringside.user.slash("ring", command=f"appoint {cy.mention}")
    panel = await cy.press(card, "Referee")
    assert panel.is_private
    assert "Pause" in panel.buttons
    assert "Referee" in card.buttons
    await ringside.user.slash("ring", command=f"dismiss {cy.mention}")
    assert "referee" in (await cy.press(panel, "Pause")).text.lower()
    assert hall.bout["status"] == "live"


async def test_no_panel_tells_one_secret_move_from_another(hall, ringside):
    seen = []
    for move in ("Heavy", "Light"):
        await ringside.tap(f"{move} for Mira")
        seen.append((ringside.message.text, ringside.buttons))
        await ringside.tap("Rulings", "Void", "Yes", "The night")
        await ringside.tap("Start a bout", typing=("Mira Vale", "Tor Ash", "table"))
        await ringside.tap("Bout")
    assert str(seen[0]).replace("Bout 1", "Bout 2") == str(seen[1])


@pytest.mark.parametrize("label", ["Undo", "+30 s", "Light for Tor", "Pause"])
async def test_two_taps_on_one_button_act_once(hall, remote, label):
    await remote.tap("Add a guest", typing=("Tor Ash",))
    await hall.type("mod: !bout ann #1 table")
    for _ in range(2):
        await hall.type("ann> light", "mod: !for #1 light", "mod: !rolls 1 1")
    await remote.tap("Refresh", "Bout 1")
    screen = copy(remote.message)
    await remote.tap(label)
    await hall.wait(6)
    state, log = hall.state, await log_of(hall)
    assert "nothing was done" in await remote.user.press(screen, label)
    assert (hall.state, await log_of(hall)) == (state, log)


async def test_dice_typed_for_a_roll_that_has_passed_are_not_used(hall, ringside):
    await ringside.tap("Light for", "Light for")
    form = await ringside.user.press(ringside.message, "Enter dice")
    assert "⚠️" in await ringside.tap("Enter dice", typing=("9", "x"))
    await hall.type("mod: !rolls 6 1", "mod: !for #1 light", "mod: !for #2 light")
    assert "wasn't used" in await ringside.user.submit(form, "6", "1")
    assert len(hall.bout["rounds"]) == 1


async def test_a_grave_act_asks_first_and_spares_a_later_bout(hall, ringside):
    assert "Disqualify Mira Vale?" in await ringside.tap("Rulings", "Disqualify Mira")
    await ringside.tap("No")
    assert hall.bout["status"] == "live"
    await ringside.tap("Disqualify Mira")
    await hall.type("mod: !void", "mod: !bout #1 #2")
    assert "nothing was done" in await ringside.tap("Yes")
    assert (hall.bout["id"], hall.bout["status"]) == (2, "live")


async def test_a_panel_works_after_a_restart_and_shows_only_what_applies(hall, ringside):
    assert not {"Undo", "+30 s", "Feature", "Resume", "Enter dice…"} & set(ringside.buttons)
    await hall.restart()
    await ringside.tap("Heavy for Mira", "Pause")
    assert hall.bout["board"]["locked_in"] == [True, False]
    assert "Resume" in ringside.buttons
    assert not ringside.offers(("Pause", "Light"))
    await ringside.tap("Resume", "Hold each round", "Light for Tor")
    await ringside.tap("Enter dice", typing=("6", "1"))
    await ringside.tap("Call the round")
    assert hall.bout["waiting"]["for"] == "declaration"


async def test_a_moderator_gets_no_ruling_on_their_own_bout(hall, remote):
    await remote.tap("Add a guest", typing=("Tor Ash",))
    await remote.user.slash("ring", command=f'bout {remote.user.mention} "Tor Ash"')
    assert "another referee" in await remote.tap("Refresh", "Bout 1")
    assert not remote.offers(("Rulings", "Light", "Undo"))


async def test_a_correction_offers_its_rollback(hall, remote):
    await remote.open_night(["Ann A", "Bo B", "Cy C", "Dee D"])
    await remote.tap("Report a result")
    for _ in range(2):
        await remote.tap(remote.buttons[0], "Yes")
    await remote.tap("Back", "Next", "All bouts", "Bout 1")
    loser = hall.night["pairings"][0]["blue"]
    asked = await remote.tap(f"Give it to {loser}", "Yes")
    assert "bout 3 depended on it. Void it too?" in asked
    assert hall.bout["status"] == "live"
    await remote.tap("Yes: roll back")
    assert hall.night["pairings"][0]["winner"] == loser
    assert ("mod", "rolled back the bout") in await log_of(hall)
    await remote.tap("The night", "End the night", "Yes")
    assert hall.night["status"] == "over"


async def test_undoing_an_ending_twice_takes_back_no_more(hall, ringside):
    await ringside.tap("Rulings", "Mira Vale beat", "Yes", "Give it to Tor", "Yes", "Undo")
    screen = copy(ringside.message)
    await ringside.tap("Yes")
    await hall.wait(6)
    assert "nothing was done" in await ringside.user.press(screen, "Yes")
    assert hall.bout["winner"] == "red"


async def test_a_guests_role_play_is_told_smacked_and_cleared(new_hall):
    hall = await new_hall(pace=1)
    remote = await Remote(hall).open()
    await hall.type("mod: !guest Mira", "mod: !guest Tor", "mod: !bout Mira Tor fightnight table")
    await hall.type("mod: !rolls 15 8")
    await remote.tap("Refresh", "Bout 1", "Defend for Tor", "Attack for Mira")
    await remote.tap("Enter dice", typing=("15", "10"))
    await remote.tap("Tell it for Tor", typing=("loses\nan arm",))
    assert hall.bout["tales"][0]["text"] == "loses an arm"
    await remote.tap("Rulings", "Smack Tor")
    await remote.tap("Tell it for Tor", typing=("winded",))
    await remote.tap("Rulings", "Clear Tor", "Yes")
    assert [tale["status"] for tale in hall.bout["tales"]] == ["cleared", "cleared"]


async def test_a_royale_is_run_from_the_panel(hall, remote):
    await remote.open_night(["Ann A", "Bo B", "Cy C", "Dee D"], "Chat royale")
    await remote.tap("Heavy for", "+30 s", "Pause")
    assert (hall.night["royale"]["declared"], hall.night["royale"]["status"]) == (1, "paused")
    await remote.tap("Resume")
    await remote.tap("Withdraw", typing=("dee d",))
    assert (hall.night["royale"]["standing"], hall.night["royale"]["status"]) == (3, "moves")


async def test_bad_terms_open_nothing_and_say_why(hall, remote):
    said = await remote.tap("Open a night", choosing="Round robin", typing=("", "99"))
    assert "64" in said
    assert hall.night is None


async def test_a_refused_form_opens_again_as_it_was_left_for_its_own_referee(hall, remote):
    await remote.tap("Open a night", choosing="Round robin", typing=("table", "99"))
    await hall.server.user("cy").slash("score")
    await remote.user.slash("ring", command="appoint cy")
    other = await Remote(hall, "cy").open()
    blank = await other.user.press(other.message, "Open a night")
    assert not any(box.get("value") for box in blank.inputs)
    form = await remote.user.press(remote.message, "Open a night")
    assert [box.get("value") for box in form.inputs] == ["table", "99", None]
    await remote.user.submit(form, None, "2")
    await hall.server.until(lambda: hall.night)
    assert hall.night["format"] == "roundrobin"


async def test_a_refused_paste_is_not_kept(ringside):
    assert "⚠️" in await ringside.tap("Paste", typing=("Someone Else >> heavy",))
    form = await ringside.user.press(ringside.message, "Paste")
    assert not form.inputs[0].get("value")


async def test_a_full_house_with_awkward_names_fits_discords_limits(hall, remote):
    names = [f"x{'_*' * 14}{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(64)]
    await remote.open_night(names, rings="32")
    await remote.tap("Report a result", "Next page", "Back", "Next bouts", "All bouts", "Next page")
    assert remote.offers("Bout 30")
    await remote.tap("Back", "Withdraw", *["Next page"] * 4)
    await remote.tap(remote.buttons[0], "Yes")
    assert ("mod", "withdrew for") in await log_of(hall)


async def test_a_paste_counts_once_unless_it_is_called_new(hall, ringside):
    lines = "Random! Mira Vale rolls a 6 (out of 6).\nRandom! Tor Ash rolls a 1 (out of 6)."
    await ringside.tap("Light for", "Light for", "Paste", typing=(lines,))
    assert "⚠️" in await ringside.tap("Light for", "Light for", "Paste", typing=(lines,))
    assert len(hall.bout["rounds"]) == 1
    await ringside.tap("Paste", typing=(f"new\n{lines}",))
    assert len(hall.bout["rounds"]) == 2


async def test_one_paste_plays_a_round_from_its_tells_and_rolls(hall, ringside):
    shown = await ringside.tap("Paste", typing=("[20:01]Mira Vale >> heavy",))
    assert "Mira Vale" in shown
    assert "heavy" not in shown.lower()
    lines = (
        "[20:02]Tor Ash >> light",
        "[20:02]Random! Mira Vale rolls a 3 (out of 6).",
        "[20:02]Random! Tor Ash rolls a 3 (out of 6).",
    )
    await ringside.tap("Paste", typing=("\n".join(lines),))
    assert hall.score == [1, 0]
