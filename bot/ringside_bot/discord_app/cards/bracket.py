"""How a night stands from its draw: the rounds or the table, and who is up next."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ringside_bot.chat.discord.post import Embed, Post, Section
from ringside_bot.discord_app.cards import fitting
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.discord_app.cards.fitting import dotted, in_rows, lines, name, some_of, text
from ringside_bot.discord_app.cards.marks import IDLE, LIVE, moment
from ringside_bot.discord_app.cards.night import desk_for, key_of, titled, ways_in_and_out
from ringside_bot.discord_app.cards.standings import record_of
from ringside_bot.narration import night_lines
from ringside_bot.narration.phrase import counted
from ringside_bot.views.discord import ShownNight
from ringside_bot.views.night import NightView, PairingView
from ringside_engine.brackets import KNOCKOUTS

MOST_LINES = 16
"""In any one list."""
MOST_PAIRINGS = 32
"""Finished rounds are left out to stay near this, so that the card isn't many screens long."""
NAMED_AS_NEXT = 3
_CLOSING = {
    "time": "Time is short, so only one more bout will start.",
    "overtime": "Time is up.",
    "referee": "The night ends after the live bouts.",
}


class Listing(NamedTuple):
    heading: str
    lines: list[str]
    total: int


def bracket_card(night: ShownNight) -> Card:
    view = night.view
    is_knockout = view["format"] in KNOCKOUTS
    rounds = _rounds(view) if is_knockout else []
    shown = _worth_showing(rounds)
    embed = Embed(
        titled("The bracket" if is_knockout else "The table", night),
        lines(*_outlook(view)),
        footer=dotted(
            night_lines.FORMATS[view["format"]],
            night.rules,
            "Earlier rounds are left out" if len(shown) < len(rounds) else None,
        ),
        colour=IDLE if night.ended_at else LIVE,
    )
    listings = [*map(_round, shown), *_table(view), *_fighting(view), *_up_next(view)]
    post = Post(
        embed=replace(embed, sections=_sharing(fitting.room_in(embed), listings)),
        buttons=in_rows([*ways_in_and_out(night), *desk_for(night)]),
    )
    return Card(key_of("bracket", night), post, ended_at=night.ended_at)


def _outlook(view: NightView) -> Iterator[str | None]:
    if view["status"] == "over":
        champion = view["champion"]
        yield f"🏆 **{name(champion)}** is the champion." if champion else "There is no champion."
        return
    left = view["bouts_left"]
    yield dotted(
        counted(view["headcount"], "fighter"), f"{counted(left, 'bout')} to go" if left else None
    )
    if view["closing"]:
        yield _CLOSING[view["closing"]]
    elif view["ends_at"]:
        yield f"⏰ The time limit is {moment(view['ends_at'], 't')}."


def _rounds(view: NightView) -> list[list[PairingView]]:
    """In the order of play, without pairings in which nobody is known."""
    rounds: dict[tuple[str, int], list[PairingView]] = {}
    for pairing in view["pairings"]:
        if pairing["red"] or pairing["blue"]:
            rounds.setdefault((pairing["stage"], pairing["round"]), []).append(pairing)
    return list(rounds.values())


def _worth_showing(rounds: list[list[PairingView]]) -> list[list[PairingView]]:
    shown = list(rounds)
    for finished in (one for one in rounds if all(map(_is_settled, one))):
        if sum(min(len(one), MOST_LINES) for one in shown) > MOST_PAIRINGS:
            shown.remove(finished)
    return shown


def _is_settled(pairing: PairingView) -> bool:
    return pairing["state"] in ("fought", "walkover")


def _round(pairings: list[PairingView]) -> Listing:
    if len(pairings) > MOST_LINES:  # What is still to be fought matters most.
        pairings = sorted(pairings, key=_is_settled)
    return Listing(pairings[0]["place"], list(map(_pairing, pairings[:MOST_LINES])), len(pairings))


def _pairing(pairing: PairingView) -> str:
    red, blue, winner = pairing["red"], pairing["blue"], pairing["winner"]
    both = f"{name(red or night_lines.UNDECIDED)} v {name(blue or night_lines.UNDECIDED)}"
    if not _is_settled(pairing):
        return f"{'⚔️' if pairing['state'] == 'live' else '▫️'} {both}"
    loser = blue if winner == red else red
    if not winner:
        return f"✖️ {both if red and blue else name(red or blue or '')}: out"
    if pairing["state"] == "fought":
        return f"✅ **{name(winner)}** beat {name(loser or night_lines.UNDECIDED)}"
    return f"⏩ **{name(winner)}** " + (
        f"goes on: {name(loser)} withdrew" if loser else "has a bye"
    )


def _table(view: NightView) -> Iterator[Listing]:
    if view["format"] in KNOCKOUTS or not (table := view["table"]):
        return
    # The hill goes to whoever has most wins, so points would only mislead.
    has_points = view["format"] != "hill"
    rows = [
        dotted(
            f"**{name(row['name'])}**",
            counted(row["points"], "point") if has_points else None,
            record_of(row),
        )
        for row in table[:MOST_LINES]
    ]
    yield Listing("Best first (wins–losses–draws)", rows, len(table))


def _fighting(view: NightView) -> Iterator[Listing]:
    """A knockout's live bouts are marked in their rounds."""
    live = [pairing for pairing in view["pairings"] if pairing["state"] == "live"]
    if live and view["format"] not in KNOCKOUTS:
        yield Listing("Fighting now", list(map(_pairing, live[:MOST_LINES])), len(live))


def _up_next(view: NightView) -> Iterator[Listing]:
    known = [one for one in view["to_come"] if one["red"]["name"] or one["blue"]["name"]]
    soon = known[: min(max(NAMED_AS_NEXT, view["rings"]), MOST_LINES)]
    if soon and not view["closing"]:
        yield Listing("Up next", [text(one["text"], 300) for one in soon], len(soon))


def _sharing(room: int, listings: list[Listing]) -> tuple[Section, ...]:
    """Each list gets an even share of the room, and what the short ones leave goes to the long."""
    listings = listings[-fitting.MOST_SECTIONS :]
    sections = {}
    by_length = sorted(enumerate(listings), key=lambda one: sum(map(len, one[1].lines)))
    for done, (place, listing) in enumerate(by_length):
        share = room // (len(listings) - done) - fitting.size(listing.heading)
        words = some_of(listing.lines, listing.total, room=min(share, fitting.LONGEST_SECTION))
        sections[place] = Section(listing.heading, words)
        room -= fitting.size(listing.heading + words)
    return tuple(sections[place] for place in sorted(sections))
