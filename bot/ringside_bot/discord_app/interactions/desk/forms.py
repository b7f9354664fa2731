"""The offers that open a form."""

import re

from ringside_bot.base.text import clean
from ringside_bot.chat.discord.form import LONGEST_ENTRY, Box, Form
from ringside_bot.discord_app.interactions.desk.panel import Entries, Offer
from ringside_bot.store.tables import Booking, Night
from ringside_engine.board import Waiting
from ringside_engine.brackets.rings import MOST_RINGS

FORMATS = {
    "single": "Single elimination",
    "double": "Double elimination",
    "roundrobin": "Round robin",
    "hill": "King of the hill",
    "royale": "Chat royale",
}
_RULES = Box(
    "rules", "Rules", "Empty for the usual. Or: fightnight, stamina table", is_required=False
)


def enter_dice(booking: Booking, waiting: Waiting) -> Offer:
    lowest = waiting.get("lowest", 1)
    hint = f"{lowest} to {lowest + waiting['faces'] - 1}"
    red, blue = (f"{fighter.name}'s die" for fighter in booking.fighters)
    return Offer(
        "Enter dice",
        f"rolls bout {booking.id}",
        booking.first_prompt,
        "green",
        form=Form(
            f"Dice for bout {booking.id}", (Box("red", red, hint, 5), Box("blue", blue, hint, 5))
        ),
        rest=lambda entries: _in_order(entries, "red", "blue"),
    )


def paste(command: str) -> Offer:
    """It needs no prompt, since lines that have been pasted before don't count again."""
    hint = "Tells and rolls from the game's chat. To count old lines again, put the word new first."
    return Offer(
        "Paste game chat",
        command,
        form=Form("The game's chat", (Box("lines", "Paste it here", hint, LONGEST_ENTRY),)),
        rest=lambda entries: entries.get("lines", ""),
        keeps_a_draft=False,  # It may hold secret moves, and is still on their clipboard.
        variant="paste",
    )


def open_night() -> Offer:
    boxes = (
        Box("format", "Format", choices=FORMATS),
        _RULES,
        Box("rings", "Bouts at once", f"1 to {MOST_RINGS}. Empty for one", 2, is_required=False),
        Box("more", "Anything else", "As in: 45m max 16 brisk auto", is_required=False),
    )
    form = Form("Open a night", boxes)
    return Offer("Open a night", "night open", style="green", form=form, rest=_terms)


def _terms(entries: Entries) -> str:
    rings = clean(entries.get("rings", ""))
    return " ".join(
        (_in_order(entries, "format", "rules"), rings and f"rings {rings}", entries.get("more", ""))
    )


def change_night(night: Night) -> Offer:
    box = Box("terms", "What should change?", "As in: rings 4, 45m, no limit, brisk")
    return Offer(
        "Change terms",
        "night change",
        night.id,
        form=Form("Change tonight's terms", (box,)),
        rest=lambda entries: entries.get("terms", ""),
    )


def add_guests(night: Night) -> Offer:
    hint = "One to a line. A name that I don't know becomes a guest."
    return Offer(
        "Add guests",
        "night guests",
        night.id,
        form=Form("Sign fighters up", (Box("names", "Their names", hint, LONGEST_ENTRY),)),
        # With no names at all, the command would take those that were offered earlier.
        rest=lambda entries: entries.get("names", "").strip() or ",",
    )


def add_a_guest() -> Offer:
    return _by_name("Add a guest", "guest", "For a fighter with no chat account")


def withdraw_by_name(night: Night) -> Offer:
    return _by_name("Withdraw", "withdraw", "They will be out of tonight's royale", night.id)


def _by_name(label: str, command: str, hint: str, stamp: int = 0) -> Offer:
    form = Form(label, (Box("name", "Their name", hint),))
    return Offer(label, command, stamp, form=form, rest=lambda entries: _quoted(entries, "name"))


def start_bout() -> Offer:
    corners = (Box("red", "Red corner", "A name"), Box("blue", "Blue corner", "A name"))
    return Offer(
        "Start a bout",
        "bout",
        form=Form("Start a bout", (*corners, _RULES)),
        rest=lambda e: f"{_quoted(e, 'red')} {_quoted(e, 'blue')} {e.get('rules', '')}",
    )


def _in_order(entries: Entries, *names: str) -> str:
    return " ".join(entries.get(name, "") for name in names)


def _quoted(entries: Entries, name: str) -> str:
    return '"{}"'.format(re.sub('["“”„«»]', "", entries.get(name, "")).strip())
