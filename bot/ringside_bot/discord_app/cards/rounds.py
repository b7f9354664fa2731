"""A bout's last few rounds in words, with what its fighters told of them."""

from collections.abc import Iterator
from itertools import pairwise, starmap
from operator import ne

from ringside_bot.chat.discord.post import Section
from ringside_bot.discord_app.cards.fitting import dotted, lines, name, some_of, text
from ringside_bot.discord_app.cards.marks import CORNERS
from ringside_bot.narration.phrase import dashed
from ringside_bot.views.bout import TaleView
from ringside_bot.views.discord import ShownBout
from ringside_engine.board import Scene
from ringside_engine.corners import Pair, Side
from ringside_engine.scenes import PartJson

ROUNDS_SHOWN = 3
MOST_ROLLS = 7
"""About a phone's screen, so a system with several to a round shows fewer rounds."""
MOST_TALES = 4


def last_rounds(bout: ShownBout, names: Pair[str]) -> Iterator[Section]:
    """Oldest first."""
    board, done = bout.view["board"], bout.view["rounds"]
    scenes, missed = board["scenes"], bout.notes.incidents.missed
    first = scenes[-1]["round"] - ROUNDS_SHOWN + 1 if scenes else 0
    if len(scenes) > MOST_ROLLS:
        first = max(first, min(scenes[-MOST_ROLLS - 1]["round"] + 1, scenes[-1]["round"]))
    scores = [board["start"]["score"], *(scene["after"]["score"] for scene in scenes)]
    latest = list(zip(scenes, starmap(ne, pairwise(scores)), strict=True))[-MOST_ROLLS:]
    rolls = [(scene, scored) for scene, scored in latest if scene["round"] >= first]
    tales = [t for t in bout.view["tales"] if t["round"] >= first and _words_of(t)][-MOST_TALES:]
    numbers = {scene["round"] for scene, _ in rolls} | {tale["round"] for tale in tales}
    for number in sorted(numbers | {number for number, _ in missed if number >= first}):
        told = [f"⌛ {names.of(s)} ran out of time." for s in Side if (number, s) in missed]
        told += (_roll(scene, names, scored) for scene, scored in rolls if scene["round"] == number)
        if 0 < number <= len(done) and done[number - 1].get("strikes") == []:
            told.append("Nobody attacks.")
        if told:
            yield Section(f"Round {number}" if number else "Opening", some_of(told, len(told)))
        yield from (_tale(bout, tale, names) for tale in tales if tale["round"] == number)


def _roll(scene: Scene, names: Pair[str], scored: bool) -> str:
    parts = list(map(_part, CORNERS, scene["parts"], scene["dice"]))
    has_sums = any(part["total"] is not None for part in scene["parts"])
    caption = scene["caption"] and text(scene["caption"]).format(**names._asdict())
    score = dashed(*scene["after"]["score"]) if scored else None
    outcome = dotted(caption and f"**{caption}**", score)
    return lines(lines(*parts) if has_sums else dotted(*parts), outcome and f"➜ {outcome}")


def _part(corner: str, part: PartJson, die: int | None) -> str:
    words = [corner, name(part["move"] or ""), f"🎲{die}"]
    words += [f"{part['adds']:+}"] if part["adds"] else []
    words += (f"{bonus['amount']:+} {text(bonus['label'])}" for bonus in part["bonuses"])
    words += [f"= **{part['total']}**"] if part["total"] not in (None, die) else []
    return " ".join(filter(None, words))


def _tale(bout: ShownBout, tale: TaleView, names: Pair[str]) -> Section:
    side, moves = Side(tale["side"]), bout.view["board"]["moves"]
    kind = next((m["name"] for m in moves if m["action"] == tale["kind"]), tale["kind"].title())
    tier = f" ({tale['tier'].title()})" if tale["tier"] else ""
    return Section(f"{CORNERS.of(side)} {names.of(side)}: {name(kind)}{tier}", _words_of(tale))


def _words_of(tale: TaleView) -> str:
    if tale["status"] == "smacked":
        return "*Smack! The referee struck this out.*"
    words = text(tale["text"] or "", 1_000)
    return words and f"> {words}"
