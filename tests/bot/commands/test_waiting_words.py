"""Words from Discord have passed no filter, so they wait for a referee."""

import re
import zlib

import pytest

from ringside_bot.store.tables import Tale
from ringside_bot.triggers.chat_events import ChatterBanned

WORDS = "zqx unfiltered"


async def open_brawl(gym):
    """Ann has wounded Bo, both from Discord, and his own attack is still to be rolled."""
    await gym.discord("ann: !optin")
    await gym.discord("bo: !optin")
    await gym.type("mod: !bout #1 #2 fightnight table", "mod: !rolls 15 8")
    await gym.discord("bo: !attack")
    await gym.discord("ann: !attack")
    await gym.type("mod: !rolls 15 10")
    assert gym.bout["waiting"]["cue"] == "injury"
    return gym


@pytest.fixture
async def hit(gym):
    return await open_brawl(gym)


async def waiting(gym):
    return (await gym.desk_view())["waiting_tales"]


def told(bout):
    return [tale["text"] for tale in bout["tales"] if tale["text"]]


async def all_that_is_public(gym):
    pages = ["/state.json", "/standings.json"]
    if gym.bout and gym.bout["status"] == "over":
        pages += ["/bouts/1.json", "/results/gym-ring/bout-1.html"]
    files = (gym.settings.data_dir / "overlay").rglob("*.txt")
    return str(
        [
            [await gym.get(page) for page in pages],
            [file.read_text("utf-8") for file in files],
            gym.chat.public,
            (await gym.desk_view())["calls"],
            (await gym.desk_view())["rulings"],
        ]
    )


async def test_words_wait_unseen_while_play_goes_on_and_a_late_approval_is_recorded(hit):
    assert "wait for a referee" in await hit.discord(f"bo: !injury {WORDS}")
    assert hit.bout["waiting"]["for"] == "rolls"
    await hit.discord("bo: !yield")
    await hit.restart()
    assert "1 waiting" in await hit.type("mod: !review")
    assert "zqx" not in await all_that_is_public(hit)
    (words,) = await waiting(hit)
    assert (words["heading"], words["text"]) == ("bo's injury (Wounded) in bout 1", WORDS)
    assert (await hit.desk(f"approve words {words['code']}"))["done"]
    assert told(hit.bout) == told(await hit.get("/bouts/1.json")) == [WORDS]
    assert await waiting(hit) == []


async def test_a_move_counts_at_once_and_its_words_show_nothing_until_approved(hit):
    await hit.type("mod: !call", "mod: !rolls 1 9", "mod: !call", "mod: !rolls 15 8")
    before = hit.bout["tales"]
    await hit.discord(f"bo: !attack {WORDS}")
    assert (hit.bout["board"]["declared"][1], hit.bout["tales"]) == ("attack", before)
    await hit.type("mod> review")
    shown, how = (text for _, text in hit.chat.private[-2:])
    assert WORDS in shown
    await hit.type("mod: " + re.search(r"!approve words \w+", how)[0])
    assert told(hit.bout) == [WORDS]


async def test_an_approval_passes_only_the_words_that_it_names(hit):
    await hit.discord("bo: !injury winded")
    (seen,) = await waiting(hit)
    await hit.discord(f"bo: !injury {WORDS}")
    assert (await hit.desk(f"approve words {seen['code']}"))["code"] == "stale"
    assert "read them first" in await hit.type("mod: !approve #2")
    assert (told(hit.bout), [words["text"] for words in await waiting(hit)]) == ([], [WORDS])


async def test_refused_words_are_erased_and_may_be_written_afresh(hit):
    await hit.discord(f"bo: !injury {WORDS}")
    await hit.discord(f"mod: !refuse words {(await waiting(hit))[0]['code']}")
    assert await waiting(hit) == []
    await hit.discord("bo: !injury winded")
    await hit.discord(f"mod: !approve words {(await waiting(hit))[0]['code']}")
    assert told(hit.bout) == ["winded"]


async def test_only_a_referee_reads_or_rules(hit):
    await hit.discord(f"bo: !injury {WORDS}")
    code = (await waiting(hit))[0]["code"]
    assert "zqx" not in await hit.discord("cy: !review")
    await hit.discord(f"bo: !approve words {code}")
    assert told(hit.bout) == []


async def test_a_moderator_cannot_rule_on_their_opponents_words(gym):
    await gym.discord("bo: !optin")
    await gym.type("host: !bout mod #1 fightnight table", "host: !rolls 15 8")
    await gym.discord(f"bo: !attack {WORDS}")
    code = (await waiting(gym))[0]["code"]
    assert "another referee" in await gym.type(f"mod: !refuse words {code}")
    assert len(await waiting(gym)) == 1


@pytest.mark.parametrize(
    "lines",
    [
        ["mod: !undo"],
        ["mod: !erase #2"],
        ["mod: !bar #2"],
        ["mod: !void", "mod: !forget #2 confirm"],
        [],
    ],
)
async def test_whatever_erases_words_erases_those_that_wait(hit, lines):
    await hit.discord(f"bo: !injury {WORDS}")
    await hit.type(*lines)
    if not lines:
        hit.ring().tell(ChatterBanned(f"discord:{zlib.crc32(b'bo')}"))
        await hit.settle()
    assert await waiting(hit) == []
    kept = await hit.app.database.read(lambda db: [t.text for t in db.query(Tale)])
    assert not any(kept)


async def test_a_referees_own_words_need_no_approval(hit):
    await hit.discord("mod: !for #2 injury winded")
    assert told(hit.bout) == ["winded"]


async def test_a_host_may_trust_discord(new_gym):
    trusting = await open_brawl(await new_gym(discord_trust="on"))
    assert await trusting.discord("bo: !injury winded") == "Your words are in."
    await trusting.discord("bo: !ringname Iron Bo")
    assert (told(trusting.bout), trusting.bout["blue"]["name"]) == (["winded"], "Iron Bo")


async def test_the_writer_hears_of_words_that_were_cut(hit):
    assert "first 500 characters" in await hit.discord(f"bo: !injury {'a' * 501}")


@pytest.mark.parametrize(
    ("night", "line"),
    [("single", "!ringname Zqx"), ("single", "!join Zqx"), ("royale", "!join Zqx")],
)
async def test_a_ring_name_waits_until_a_referee_names_it(gym, night, line):
    await gym.type(f"mod: !night open {night}")
    assert "waits for a referee" in await gym.discord(f"ann: {line}")
    await gym.discord("ann: !play")
    await gym.wait(30)
    assert "read them first" in await gym.type("mod: !approve #1")
    assert "Zqx" not in await all_that_is_public(gym)
    shown = await gym.discord("mod: !review")
    assert "“Zqx”" in shown
    await gym.discord("mod: !" + re.search(r"approve words \w+", shown)[0])
    assert gym.night["entrants"][0]["name"] == "Zqx"
