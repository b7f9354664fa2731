import asyncio

import pytest

from ringside_bot.commands import COMMANDS
from ringside_bot.discord_app.interactions.caller import Caller
from ringside_bot.discord_app.interactions.menu import MENU
from ringside_bot.ring import limits
from tests.support.discord_interactions import AUTOCOMPLETE
from tests.support.taps import private, rewrite_next, ring, slash, start_bout


def corners(club):
    return club.bout["red"]["name"], club.bout["blue"]["name"]


async def offered(club, login, name, **typed):
    """What is shown, and what each would send."""
    await club.server.user(login).complete(name, **typed)
    reply = club.server.replies[-1]
    assert reply.kind == AUTOCOMPLETE
    return {choice["name"]: choice["value"] for choice in reply.choices}


async def test_the_menu_is_sent_once_and_stands_for_real_commands(club):
    assert club.server.commands.keys() == MENU.keys()
    assert club.server.interactions.syncs == 1
    assert {one.word for one in MENU.values()} - {""} <= COMMANDS.keys()


@pytest.mark.parametrize("typed", ["spar", "!spar", " SPAR ", "/spar", "/ring spar", "！spar"])
async def test_ring_takes_a_command_however_it_is_begun(club, typed):
    assert "Your bout with Sandbag is on" in await ring(club, "mira", typed)


async def test_no_viewers_command_is_met_with_silence_or_advice_for_another_chat(club):
    viewers = {one.name: one for one in COMMANDS.values() if not one.access.role}
    for scene in ("", "bout ann bo", "void", "night open royale"):
        await club.type(f"mod: !{scene}")
        for name, command in viewers.items():
            for example in command.examples:
                said = await ring(club, f"u{len(club.server.replies)}", f"{name} {example}")
                assert said != "Done."
                assert "whisper" not in said
                assert name == "link" or not any(word[0] in "!@" for word in said.split()[:-2])
        await club.type("mod: !ring close", "mod: !ring open")


async def test_what_is_no_command_is_answered(club):
    assert await ring(club, "mira", "what is this") == "I didn't catch that. Try /help."
    assert "/challenge" in await ring(club, "mira", " ")
    assert "mention them with @" in await slash(club, "mira", "challenge", fighter="nobody")
    assert await ring(club, "mira", "pause") == "Only a referee can do that."
    rewrite_next(club, lambda sent: sent["data"].update(name="dance"))
    assert "I don't know that" in await ring(club, "mira", "score")


async def test_a_bout_with_someone_in_the_stream_by_friendly_commands(club):
    said = await slash(club, "mira", "challenge", fighter="ann", rules="stamina")
    assert said.startswith("Your challenge to ann is up.")
    await club.type("ann: !accept")
    assert await slash(club, "uma", "pick", fighter="ann") == "You're backing ann."
    assert "Name one of the fighters" in await slash(club, "uma", "pick", fighter="vic")
    assert await slash(club, "mira", "move", move="Heavy") == "Locked in: Heavy."
    assert await ring(club, "mira", "I go light") == "Locked in: Light."
    await club.type("ann> heavy")
    assert club.bout["board"]["scenes"][0]["actions"] == ["light", "heavy"]
    assert "round 2" in await slash(club, "uma", "score")
    assert "%" in await slash(club, "uma", "odds", fighter="mira")
    assert await slash(club, "mira", "yield") == "You've given up the bout."
    assert "ann" in await slash(club, "mira", "versus", fighter="ann")
    assert "ann" in await slash(club, "uma", "top")
    assert "ann" in await slash(club, "uma", "record", fighter="“ann”")


async def test_a_mention_names_someone_who_has_never_spoken(club):
    tor = club.server.user("tor", nick="Tor the Bold")
    member = tor.member.json()
    resolved = {"users": {str(tor.id): member.pop("user")}, "members": {str(tor.id): member}}
    rewrite_next(club, lambda sent: sent["data"].update(resolved=resolved))
    said = await slash(club, "mira", "challenge", fighter=tor.mention)
    assert said.startswith("Your challenge to Tor the Bold is up.")
    await slash(club, "tor", "accept")
    assert await ring(club, "uma", f"pick {tor.mention}") == "You're backing Tor the Bold."


async def test_names_are_completed_and_what_is_chosen_means_that_fighter(club):
    await club.type(
        "mod: !guest Mira Vale",
        "ann: !ringname Iron Mirage",
        "mod: !ringnames approve",
        "bo: !ringname Miracle",
    )
    await ring(club, "miranda", "help")
    choices = await offered(club, "uma", "challenge", fighter="mira")
    assert choices.keys() == {"Mira Vale", "Iron Mirage", "miranda"}
    for name, value in choices.items():
        assert name in await slash(club, "uma", "challenge", fighter=value)
        await slash(club, "uma", "cancel")
    (value,) = (await offered(club, "uma", "challenge", fighter="dee")).values()
    assert "challenge to dee" in await slash(club, "uma", "challenge", fighter=value)
    lines = await offered(club, "uma", "ring", command="record iron m")
    assert list(lines) == ["record iron m", "record Iron Mirage"]
    assert "Iron Mirage" in await ring(club, "uma", lines["record Iron Mirage"])


async def test_completion_is_bounded(club):
    await club.type(*(f"mod: !guest Guest {number}" for number in range(30)))
    assert len(await offered(club, "uma", "record", fighter="")) == 25
    assert not await offered(club, "uma", "record", fighter="%_")
    assert not await offered(club, "uma", "ring", command="fight " + "x" * 500)


async def test_only_commands_that_they_may_give_are_offered(club):
    assert list(await offered(club, "uma", "ring", command="!p")) == ["pick", "play"]
    assert "pause" in await offered(club, "mod", "ring", command="p")
    await club.type("mod: !turnoff pick")
    assert list(await offered(club, "uma", "ring", command="p")) == ["play"]


async def test_a_look_up_waits_for_the_video_but_a_move_does_not(new_club):
    club = await new_club(pace=0, stream_delay_seconds=10)
    await start_bout(club, "mira", "tor")
    await club.advance(10)
    assert await ring(club, "mira", "heavy") == "Locked in: Heavy."
    assert await ring(club, "tor", "yield") == "You've given up the bout."
    asked = asyncio.gather(slash(club, "uma", "score"), ring(club, "mira", "light"))
    replies = club.server.replies
    await club.server.until(
        lambda: sum(r.response == 5 for r in club.server.replies[len(replies) :]) == 2
    )
    assert not any(reply.text for reply in club.server.replies[-2:])
    await club.advance(10)
    score, refusal = await asked
    assert "mira" in score
    assert refusal == "No bout is on."


async def test_a_name_neither_formats_nor_pings(club):
    await club.type("mod: !guest M **a** <#1> ~~b~~")
    (value,) = (await offered(club, "uma", "record", fighter="**a")).values()
    said = await slash(club, "uma", "record", fighter=value)
    assert said.startswith(r"M \*\*a\*\* \<#1> \~\~b\~\~ has no bouts")


async def test_a_long_reply_is_cut_to_fit(club, monkeypatch):
    for text in ("*" * 1500, "a" + "*" * 1500, "🥊" * 1500):
        monkeypatch.setattr(club.ring().announcer, "reply", lambda *_, text=text: text)
        said = await slash(club, "mira", "score")
        assert 1990 < len(said.encode("utf-16-le")) / 2 <= 2000
        assert said[-2:] in ("*…", "🥊…")


async def test_another_channel_and_a_direct_message_are_shown_the_way(club):
    lounge = await club.server.add_channel("lounge")
    way = f"I don't referee here. Use <#{club.server.channel.id}>."
    mira = club.server.user("mira")
    assert private(await mira.at(lounge).slash("spar")) == way
    assert await mira.at(lounge).complete("record", fighter="") == []

    def in_private(sent):
        sent |= {"user": sent.pop("member")["user"], "channel": {"id": "7", "type": 1}}
        del sent["guild_id"], sent["guild"]

    rewrite_next(club, in_private)
    assert await slash(club, "mira", "spar") == way
    assert not club.bout


async def test_a_sparse_command_with_an_id_of_its_own_works(club):
    def sparse(sent):
        sent["data"] = {
            "id": "1",
            "name": "ring",
            "options": [{"name": "command", "value": "spar"}],
        }
        for key in ("guild", "app_permissions", "context", "locale", "entitlements", "channel"):
            del sent[key]

    rewrite_next(club, sparse)
    await ring(club, "mira", "score")
    assert corners(club) == ("mira", "Sandbag")


async def test_a_redelivery_is_carried_out_and_answered_once(club):
    again = []
    rewrite_next(club, again.append)
    await ring(club, "mod", "guest Mira Vale")
    tasks, requests = asyncio.all_tasks(), len(club.server.requests)
    await club.server.gateway.dispatch("INTERACTION_CREATE", again[0])
    await ring(club, "mira", "help")
    assert len(club.server.requests) == requests + 1
    await club.server.until(lambda: asyncio.all_tasks() <= tasks, seconds=3)


async def test_a_fault_is_answered_and_logged(club, monkeypatch, caplog):
    monkeypatch.setattr(Caller, "order_for", lambda *_: 1 / 0)
    assert "Something went wrong on my side" in await ring(club, "mira", "score")
    assert "ZeroDivisionError" in caplog.text


async def test_the_limits_are_told_in_private(new_club, monkeypatch):
    club = await new_club(cooldown_seconds=5)
    await slash(club, "mira", "score")
    assert "try again in 5s" in await slash(club, "mira", "score")
    monkeypatch.setattr(limits, "MOST_WAITING", 0)
    assert "that didn't count" in await slash(club, "uma", "join")
    assert not club.chat.public
