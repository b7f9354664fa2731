import asyncio

import pytest

from ringside_bot.commands import COMMANDS
from ringside_bot.discord_app.interactions.caller import Caller
from ringside_bot.discord_app.interactions.menu import MENU
from ringside_bot.ring import limits
from tests.support.discord_interactions import AUTOCOMPLETE
from tests.support.taps import private, rewrite_next, ring, slash, start_bout


def corners(hall):
    return hall.bout["red"]["name"], hall.bout["blue"]["name"]


async def offered(hall, login, name, **typed):
    """What is shown, and what each would send."""
    await hall.server.user(login).complete(name, **typed)
    reply = hall.server.replies[-1]
    assert reply.kind == AUTOCOMPLETE
    return {choice["name"]: choice["value"] for choice in reply.choices}


async def test_the_menu_is_sent_once_and_stands_for_real_commands(hall):
    assert hall.server.commands.keys() == MENU.keys()
    assert hall.server.interactions.syncs == 1
    assert {one.word for one in MENU.values()} - {""} <= COMMANDS.keys()


@pytest.mark.parametrize("typed", ["spar", "!spar", " SPAR ", "/spar", "/ring spar", "！spar"])
async def test_ring_takes_a_command_however_it_is_begun(hall, typed):
    assert "Your bout with Sandbag is on" in await ring(hall, "mira", typed)


async def test_no_viewers_command_is_met_with_silence_or_advice_for_another_chat(hall):
    viewers = {one.name: one for one in COMMANDS.values() if not one.access.role}
    for scene in ("", "bout ann bo", "void", "night open royale"):
        await hall.type(f"mod: !{scene}")
        for name, command in viewers.items():
            for example in command.examples:
                said = await ring(hall, f"u{len(hall.server.replies)}", f"{name} {example}")
                assert said != "Done."
                assert "whisper" not in said
                assert name == "link" or not any(word[0] in "!@" for word in said.split()[:-2])
        await hall.type("mod: !ring close", "mod: !ring open")


async def test_what_is_no_command_is_answered(hall):
    assert await ring(hall, "mira", "what is this") == "I didn't catch that. Try /help."
    assert "/challenge" in await ring(hall, "mira", " ")
    assert "mention them with @" in await slash(hall, "mira", "challenge", fighter="nobody")
    assert await ring(hall, "mira", "pause") == "Only a referee can do that."
    rewrite_next(hall, lambda sent: sent["data"].update(name="dance"))
    assert "I don't know that" in await ring(hall, "mira", "score")


async def test_a_bout_with_someone_in_the_stream_by_friendly_commands(hall):
    said = await slash(hall, "mira", "challenge", fighter="ann", rules="stamina")
    assert said.startswith("Your challenge to ann is up.")
    await hall.type("ann: !accept")
    assert await slash(hall, "uma", "pick", fighter="ann") == "You're backing ann."
    assert "Name one of the fighters" in await slash(hall, "uma", "pick", fighter="vic")
    assert await slash(hall, "mira", "move", move="Heavy") == "Locked in: Heavy."
    assert await ring(hall, "mira", "I go light") == "Locked in: Light."
    await hall.type("ann> heavy")
    assert hall.bout["board"]["scenes"][0]["actions"] == ["light", "heavy"]
    assert "round 2" in await slash(hall, "uma", "score")
    assert "%" in await slash(hall, "uma", "odds", fighter="mira")
    assert await slash(hall, "mira", "yield") == "You've given up the bout."
    assert "ann" in await slash(hall, "mira", "versus", fighter="ann")
    assert "ann" in await slash(hall, "uma", "top")
    assert "ann" in await slash(hall, "uma", "record", fighter="“ann”")


async def test_a_mention_names_someone_who_has_never_spoken(hall):
    tor = hall.server.user("tor", nick="Tor the Bold")
    member = tor.member.json()
    resolved = {"users": {str(tor.id): member.pop("user")}, "members": {str(tor.id): member}}
    rewrite_next(hall, lambda sent: sent["data"].update(resolved=resolved))
    said = await slash(hall, "mira", "challenge", fighter=tor.mention)
    assert said.startswith("Your challenge to Tor the Bold is up.")
    await slash(hall, "tor", "accept")
    assert await ring(hall, "uma", f"pick {tor.mention}") == "You're backing Tor the Bold."


async def test_names_are_completed_and_what_is_chosen_means_that_fighter(hall):
    await hall.type(
        "mod: !guest Mira Vale",
        "ann: !ringname Iron Mirage",
        "mod: !ringnames approve",
        "bo: !ringname Miracle",
    )
    await ring(hall, "miranda", "help")
    choices = await offered(hall, "uma", "challenge", fighter="mira")
    assert choices.keys() == {"Mira Vale", "Iron Mirage", "miranda"}
    for name, value in choices.items():
        assert name in await slash(hall, "uma", "challenge", fighter=value)
        await slash(hall, "uma", "cancel")
    (value,) = (await offered(hall, "uma", "challenge", fighter="dee")).values()
    assert "challenge to dee" in await slash(hall, "uma", "challenge", fighter=value)
    lines = await offered(hall, "uma", "ring", command="record iron m")
    assert list(lines) == ["record iron m", "record Iron Mirage"]
    assert "Iron Mirage" in await ring(hall, "uma", lines["record Iron Mirage"])


async def test_completion_is_bounded(hall):
    await hall.type(*(f"mod: !guest Guest {number}" for number in range(30)))
    assert len(await offered(hall, "uma", "record", fighter="")) == 25
    assert not await offered(hall, "uma", "record", fighter="%_")
    assert not await offered(hall, "uma", "ring", command="fight " + "x" * 500)


async def test_only_commands_that_they_may_give_are_offered(hall):
    assert list(await offered(hall, "uma", "ring", command="!p")) == ["pick", "play"]
    assert "pause" in await offered(hall, "mod", "ring", command="p")
    await hall.type("mod: !turnoff pick")
    assert list(await offered(hall, "uma", "ring", command="p")) == ["play"]


async def test_a_look_up_waits_for_the_video_but_a_move_does_not(new_hall):
    hall = await new_hall(pace=0, stream_delay_seconds=10)
    await start_bout(hall, "mira", "tor")
    await hall.advance(10)
    assert await ring(hall, "mira", "heavy") == "Locked in: Heavy."
    assert await ring(hall, "tor", "yield") == "You've given up the bout."
    asked = asyncio.gather(slash(hall, "uma", "score"), ring(hall, "mira", "light"))
    replies = hall.server.replies
    await hall.server.until(
        lambda: sum(r.response == 5 for r in hall.server.replies[len(replies) :]) == 2
    )
    assert not any(reply.text for reply in hall.server.replies[-2:])
    await hall.advance(10)
    score, refusal = await asked
    assert "mira" in score
    assert refusal == "No bout is on."


async def test_a_name_neither_formats_nor_pings(hall):
    await hall.type("mod: !guest M **a** <#1> ~~b~~")
    (value,) = (await offered(hall, "uma", "record", fighter="**a")).values()
    said = await slash(hall, "uma", "record", fighter=value)
    assert said.startswith(r"M \*\*a\*\* \<#1> \~\~b\~\~ has no bouts")


async def test_a_long_reply_is_cut_to_fit(hall, monkeypatch):
    for text in ("*" * 1500, "a" + "*" * 1500, "🥊" * 1500):
        monkeypatch.setattr(hall.ring().announcer, "reply", lambda *_, text=text: text)
        said = await slash(hall, "mira", "score")
        assert 1990 < len(said.encode("utf-16-le")) / 2 <= 2000
        assert said[-2:] in ("*…", "🥊…")


async def test_another_channel_and_a_direct_message_are_shown_the_way(hall):
    lounge = await hall.server.add_channel("lounge")
    way = f"I don't referee here. Use <#{hall.server.channel.id}>."
    mira = hall.server.user("mira")
    assert private(await mira.at(lounge).slash("spar")) == way
    assert await mira.at(lounge).complete("record", fighter="") == []

    def in_private(sent):
        sent |= {"user": sent.pop("member")["user"], "channel": {"id": "7", "type": 1}}
        del sent["guild_id"], sent["guild"]

    rewrite_next(hall, in_private)
    assert await slash(hall, "mira", "spar") == way
    assert not hall.bout


async def test_a_sparse_command_with_an_id_of_its_own_works(hall):
    def sparse(sent):
        sent["data"] = {
            "id": "1",
            "name": "ring",
            "options": [{"name": "command", "value": "spar"}],
        }
        for key in ("guild", "app_permissions", "context", "locale", "entitlements", "channel"):
            del sent[key]

    rewrite_next(hall, sparse)
    await ring(hall, "mira", "score")
    assert corners(hall) == ("mira", "Sandbag")


async def test_a_redelivery_is_carried_out_and_answered_once(hall):
    again = []
    rewrite_next(hall, again.append)
    await ring(hall, "mod", "guest Mira Vale")
    tasks, requests = asyncio.all_tasks(), len(hall.server.requests)
    await hall.server.gateway.dispatch("INTERACTION_CREATE", again[0])
    await ring(hall, "mira", "help")
    assert len(hall.server.requests) == requests + 1
    await hall.server.until(lambda: asyncio.all_tasks() <= tasks, seconds=3)


async def test_a_fault_is_answered_and_logged(hall, monkeypatch, caplog):
    monkeypatch.setattr(Caller, "order_for", lambda *_: 1 / 0)
    assert "Something went wrong on my side" in await ring(hall, "mira", "score")
    assert "ZeroDivisionError" in caplog.text


async def test_the_limits_are_told_in_private(new_hall, monkeypatch):
    hall = await new_hall(cooldown_seconds=5)
    await slash(hall, "mira", "score")
    assert "try again in 5s" in await slash(hall, "mira", "score")
    monkeypatch.setattr(limits, "MOST_WAITING", 0)
    assert "that didn't count" in await slash(hall, "uma", "join")
    assert not hall.chat.public
