"""What a Discord channel is sent as its ring changes, and what becomes of it when Discord fails."""

import json

import pytest

from ringside_bot.chat.discord import poster
from tests.support.club import open_club
from tests.support.tools import until

EDITS = "PATCH /channels"
POSTS = "POST /channels"


async def ring_the_bell(club, words=""):
    await club.meet("ann", "bo")
    await club.command("mod", f"bout ann bo {words}")
    await club.on_the_clock("ann")
    return await club.discord.until("<t:")


def bout_cards(club):
    return [message for message in club.discord.messages if "ann v bo" in message.text]


async def test_a_restart_edits_the_same_message_and_posts_no_old_news(club):
    card = await ring_the_bell(club)
    await club.restart()
    await club.command("bo", "yield")
    await until(lambda: not card.buttons)
    said = len(club.discord.messages)
    await club.restart()
    await club.command("mod", "season new Winter")
    await club.discord.until("Winter")
    assert (bout_cards(club), len(club.discord.messages)) == ([card], said + 1)


async def test_a_deleted_card_comes_back(club):
    card = await ring_the_bell(club)
    club.discord.delete(card)
    await club.command("ann", "heavy")
    assert (await club.discord.until_button("Heavy")) is not card


@pytest.mark.parametrize("fault", ["lost", "reset"])
async def test_a_post_that_fails_on_its_way_is_made_once(club, fault):
    club.discord.faults[POSTS] = [fault]
    await ring_the_bell(club)
    assert len(bout_cards(club)) == 1
    assert not club.ring().chat_trouble


async def test_a_429_is_waited_out_and_the_clock_starts_after_it(club):
    await club.meet("ann", "bo")
    club.discord.rates.surprise(0.3)
    await club.command("mod", "bout ann bo")
    await until(lambda: club.discord.rates.refused)
    assert not (club.bout["waiting"]["deadline"])
    assert not (bout_cards(club))
    await club.on_the_clock("ann")
    assert len(club.discord.rates.refused) == 1


async def test_a_card_whose_words_are_refused_still_gives_its_buttons(club):
    club.discord.faults[POSTS] = [400]
    await ring_the_bell(club)
    assert club.discord.history[0][1].text == poster.REFUSED
    assert "Heavy" in club.discord.history[0][1].buttons[1]


async def test_only_the_latest_of_a_card_is_sent_after_an_outage(club):
    card = await ring_the_bell(club)
    club.discord.faults[EDITS] = [403] * 10_000
    for command in ("pause", "resume", "pause", "void"):
        await club.command("mod", command)
    versions = len(card.versions)
    club.discord.faults.clear()
    await until(lambda: not card.buttons)
    assert len(card.versions) == versions + 1


async def test_an_old_card_is_still_corrected_in_place(club):
    card = await ring_the_bell(club)
    await club.command("bo", "yield")
    await until(lambda: not card.buttons)
    await club.advance(2 * 3600)
    await club.command("mod", "overturn 1 bo")
    await until(lambda: "Corrected" in card.text)
    assert bout_cards(club) == [card]


async def test_a_result_waits_for_the_stream_delay(new_club, monkeypatch):
    club = await new_club(stream_delay_seconds=9)
    releases, call_later = [], club.clock.call_later
    monkeypatch.setattr(
        club.clock,
        "call_later",
        lambda seconds, call: releases.append(call) if seconds == 9 else call_later(seconds, call),
    )
    card = await ring_the_bell(club)
    await club.command("bo", "yield")
    await club.command("mod", "season new Winter")
    await club.command("mod", "guest Mira")
    assert (club.bout["status"], "Result" in card.text) == ("over", False)
    assert not club.discord.latest("Winter")
    for release in releases:
        release()
    await club.discord.until("Winter")
    await until(lambda: "Result" in card.text)


async def test_the_weekly_reminder_comes_before_sign_up(club):
    await club.command("mod", "night weekly Tuesday 05:00-07:00 UTC")
    await club.advance(2 * 3600 - 60)
    sign_up = await club.discord.until_button("Join")
    earlier = club.discord.messages[: club.discord.messages.index(sign_up)]
    assert "ign-up opens" in earlier[-1].text
    assert not club.discord.pings


async def public_trace(folder, monkeypatch, words, choose):
    """All that anyone but Ann could see on Discord and on stream, once she has chosen."""
    monkeypatch.setattr("ringside_bot.league.bout.dice_seeds.new_seed", lambda: "the same seed")
    async with open_club(folder, with_twitch=True) as club:
        card = await ring_the_bell(club, words)
        await choose(club)
        await club.discord.until("ocked in")
        replies = [await club.command("cy", "score"), await club.press("mod", "Referee")]
        await club.restart()
        await club.on_the_clock("ann")
        state = json.dumps(club.state)
        await club.command("mod", "void")
        await until(lambda: not card.buttons)
        await until(lambda: any("void" in line for line in club.twitch.lines()))
        # A quick change may be overtaken before it is sent, so compare those that were waited for.
        locked = next(one for one in card.versions if "ocked in" in one.text)
        shown = [(m.text, m.components) for m in (locked, card, *(r.message for r in replies))]
        ids = {str(club.discord.user(name).id): name for name in ("ann", "bo")}
        trace = repr((shown, state, len(club.discord.messages), club.twitch.lines()[-1]))
        for number, name in ids.items():
            trace = trace.replace(number, name)
        return trace


@pytest.mark.parametrize("words", ["", "stamina selfroll"])
async def test_different_secret_choices_give_identical_public_output(tmp_path, monkeypatch, words):
    choices = [
        lambda club: club.press("ann", "Light"),
        lambda club: club.press("ann", "Signature"),
        lambda club: club.command("ann", "rally"),
    ]
    first, *others = [
        await public_trace(tmp_path / str(number), monkeypatch, words, choose)
        for number, choose in enumerate(choices)
    ]
    assert others == [first, first]


async def fill_four_rings(club):
    await club.command("mod", "night open single rings 4")
    for name in ("ann", "bo", "cy", "dee", "eve", "fay", "gus", "hal"):
        await club.press(name, "Join")
    await club.command("mod", "night start")
    await club.command("mod", "next")
    bout = await club.on_the_clock("ann")
    return await club.discord.until_button("Light", f"Bout {bout['id']} "), bout


async def test_with_many_rings_a_card_is_edited_through_its_own_taps(club):
    card, bout = await fill_four_rings(club)
    await until(lambda: sum("<t:" in one.text for one in club.discord.messages) == 4)
    club.discord.faults[EDITS] = [403] * 10_000
    for side in ("red", "blue"):
        reply = await club.discord.user(bout[side]["name"]).press(card, "Light")
        await until(lambda: any(m.only_for and "Light" in m.text for m in reply.messages))  # noqa: B023
    await until(lambda: "Round 2" in card.text and "<t:" in card.text)


async def test_a_card_goes_the_usual_way_if_its_tap_cannot_be_answered(club):
    card, _ = await fill_four_rings(club)
    club.discord.faults["PATCH /webhooks"] = [401] * 10_000
    await club.discord.user("ann").press(card, "Light")
    await until(lambda: "ocked in" in card.text)
    assert not club.ring().chat_trouble


async def test_only_whoever_is_late_is_reminded_and_can_answer_there(club):
    card = await ring_the_bell(club)
    assert "**ann and bo**: tap your move" in card.text
    await club.press("bo", "Light")
    await club.advance(club.bout["waiting"]["seconds"] - 10)
    reminder = await club.discord.until("time is up")
    assert reminder.pinged == {"ann"}
    assert "Heavy" in await club.discord.user("ann").press(reminder, "Heavy")
    await until(lambda: reminder.is_deleted)
    assert club.discord.messages == [card]


async def test_a_challenge_that_is_over_says_so(club):
    await club.meet("bo")
    await club.command("ann", "fight bo")
    card = await club.discord.until_button("Decline")
    await club.press("bo", "Decline")
    await until(lambda: "closed" in card.text)
    assert ("<t:" in card.text, card.buttons) == (False, [])


async def test_a_gateway_that_has_fallen_silent_costs_nobody_their_move(club, monkeypatch):
    monkeypatch.setattr("ringside_bot.chat.discord.gateway.LATE_ACK_SECONDS", 0.05)
    await ring_the_bell(club)
    first = club.bout["prompt"]
    club.discord.gateway.fall_silent()
    await club.advance(club.bout["waiting"]["seconds"])
    assert club.bout["rounds"] == []
    assert (await club.on_the_clock("ann"))["prompt"] > first
    monkeypatch.setattr("ringside_bot.chat.discord.gateway.LATE_ACK_SECONDS", 10)
    await club.advance(club.bout["waiting"]["seconds"])
    assert len(club.bout["rounds"]) == 1
