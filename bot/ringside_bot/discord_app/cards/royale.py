"""A royale, in one message that changes with each wave rather than with each move."""

from collections.abc import Iterator

from ringside_bot.chat.discord.post import Button, Embed, Post, Section
from ringside_bot.discord_app.cards.card import Card
from ringside_bot.discord_app.cards.fitting import in_rows, lines, name, some_of
from ringside_bot.discord_app.cards.marks import IDLE, LIVE, moment
from ringside_bot.discord_app.cards.night import desk_for, key_of, titled, ways_in_and_out
from ringside_bot.discord_app.taps import Tap
from ringside_bot.narration.phrase import counted, listed
from ringside_bot.narration.royale_lines import hearts
from ringside_bot.views.discord import ShownNight
from ringside_bot.views.royale import MoveView, RoyaleView
from ringside_engine.royale.record import ClashJson

MOST_NAMED = 24
HOW_IT_WORKS = (
    "💡 Each wave pairs everyone at random. You roll a d6 and add your move, and the lower total "
    "loses a heart. The last two fight a final."
)


def royale_card(night: ShownNight, royale: RoyaleView) -> Card:
    number, in_waves = night.view["id"], royale["status"] in ("moves", "results", "paused")
    moves = [_button(night, move) for move in royale["moves"]] if in_waves else []
    mine = [] if night.ended_at else [Tap("mine", number).button("How am I doing?", "blurple")]
    embed = Embed(
        titled(f"Royale, wave {royale['wave']}" if in_waves else "Royale", night),
        _guide(night, royale) if in_waves else "",
        (*_last_wave(royale), *_standing(royale), _now(night, royale)),
        counted(night.view["headcount"], "fighter"),
        LIVE if royale["status"] in ("moves", "results") else IDLE,
    )
    buttons = in_rows(moves, [*ways_in_and_out(night)[:1], *mine, *desk_for(night)])
    prompt = night.wave_prompt if in_waves else None
    return Card(key_of("royale", night), Post("", embed, buttons), prompt, night.ended_at)


def _guide(night: ShownNight, royale: RoyaleView) -> str:
    if not night.takes_entries:
        return "Out, or watching? **/pick** backs a winner."
    uses = (f"{move['uses']} {move['name'].title()}" for move in royale["moves"] if move["uses"])
    places = night.view["places"]
    return lines(
        f"{HOW_IT_WORKS} You have {listed(uses)}.",
        f"All {places:,} places are taken. **How am I doing?** says if you have one."
        if night.view["headcount"] == places
        else "Not in yet? Tap **Join** first.",
    )


def _button(night: ShownNight, move: MoveView) -> Button:
    words = move["name"].title() + (f" {move['adds']:+}" if move["adds"] else "")
    words += f" (+{move['earns']} next roll)" if move["earns"] else ""
    return Tap("wave", night.view["id"], night.wave_prompt, move["name"]).button(words, "green")


def _last_wave(royale: RoyaleView) -> Iterator[Section]:
    number = royale["wave"] - (royale["status"] != "final")
    if royale["status"] == "over" or not number:
        return
    if clashes := royale["pairs"] or royale["highlights"]:
        heading = f"Wave {number}" if royale["pairs"] else f"Some of wave {number}"
        yield Section(heading, some_of(map(_clash, clashes), len(clashes)))
    fell = some_of(map(name, royale["just_fell"][:MOST_NAMED]), royale["fallen"], ", ")
    yield Section(f"Out in wave {number}", fell or "Nobody")


def _clash(clash: ClashJson) -> str:
    sides = zip(clash["totals"], map(name, clash["names"]), clash["actions"], strict=True)
    (high, winner, winning), (low, loser, losing) = sorted(sides, reverse=True)
    first, second = f"({winning.title()}, {high})", f"{loser} ({losing.title()}, {low})"
    return (
        f"**{winner}** {first} beat {second}" if high > low else f"{winner} {first} tied {second}"
    )


def _standing(royale: RoyaleView) -> Iterator[Section]:
    if royale["status"] == "over":
        return
    rows = []
    for count, total in reversed(list(enumerate(royale["by_hearts"], 1))):
        if total and royale["standing"] <= MOST_NAMED:
            names = (name(one["name"]) for one in royale["fighters"] if one["hearts"] == count)
            rows.append(f"{'❤️' * count} {some_of(names, total, ', ', room=400)}")
        elif total:
            rows.append(f"{'❤️' * count} {total:,} with {hearts(count)}")
    yield Section(f"{royale['standing']:,} standing", some_of(rows, len(rows)))


def _now(night: ShownNight, royale: RoyaleView) -> Section:
    champion, deadline = night.view["champion"], royale["deadline"]
    match royale["status"]:
        case "over":
            return Section("Over", f"🏆 **{name(champion)}** wins!" if champion else "Nobody won.")
        case "final":
            return Section("The final", "The last two fight it out below.")
        case "paused":
            return Section("⏸️ Paused", "Moves that you tap still count.")
        case "results":
            return Section(f"Wave {royale['wave']} is next", "You can tap your move already.")
    words = lines(
        "👉 Still standing? Tap your move.",
        "All your moves are back!" if royale["refilled"] else None,
        "⚡ Time is short: one loss and you're out!" if royale["sudden_death"] else None,
        f"⏳ Time is up {moment(deadline)}." if deadline else None,
    )
    return Section(f"Wave {royale['wave']}: moves", words)
