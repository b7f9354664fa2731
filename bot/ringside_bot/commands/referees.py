"""Commands for referees."""

import re

from ringside_bot.chat.text import fold
from ringside_bot.commands import ffxiv
from ringside_bot.commands.arguments import RESET, Arguments, Misused
from ringside_bot.commands.table import COMMANDS, COMMON, MODERATOR, REFEREE, command
from ringside_bot.league import identity, refereeing, stewarding, table_dice
from ringside_bot.league.orders import Request

EXTEND_SECONDS = 30
_TWO_DICE = re.compile(r"(-?\d{1,4})(?:\s*(?:[,;/:&–-]|and|vs?\.?)\s*|\s+)(-?\d{1,4})")


@command("bout", "Starts a bout.", "RED BLUE", "RED BLUE fightnight table", access=REFEREE)
def bout(arguments: Arguments) -> Request:
    return refereeing.StartBout(arguments.two_names(), arguments.rest())


@command(
    "rolls", "Enters table dice, red's first. Pasted FFXIV lines work too.", "4 2", access=COMMON
)
def rolls(arguments: Arguments) -> Request:
    if dice := _TWO_DICE.fullmatch(fold(arguments.text)):
        return table_dice.EnterRolls(int(dice[1]), int(dice[2]))
    if pasted := ffxiv.rolls_in(arguments.text):
        return table_dice.PasteRolls(pasted)
    raise Misused


@command(
    "for declare",
    "Gives a fighter's command for them.",
    "NAME heavy",
    "NAME injury a split lip",
    access=REFEREE,
)
def act_for(arguments: Arguments) -> Request:
    name = [arguments.name()]
    while True:  # The name runs up to the command, so it needs no quotes.
        word = arguments.name()
        entry = COMMANDS.get(fold(word).lstrip("!"))
        if entry and entry.by_proxy:
            request, public = entry.read(arguments), entry.access.open_chat_only
            return refereeing.ActFor(" ".join(name), request, entry.by_proxy, public)
        name.append(word)


@command("pause", "Stops the bout and its clock.", access=COMMON)
def pause(arguments: Arguments) -> Request:
    return refereeing.Pause(on=True)


@command("resume unpause", "Restarts a paused bout, on a fresh clock.", access=COMMON)
def resume(arguments: Arguments) -> Request:
    return refereeing.Pause(on=False)


@command(
    "extend", f"Adds {EXTEND_SECONDS}s to the clock, or up to an hour.", "", "2m", access=COMMON
)
def extend(arguments: Arguments) -> Request:
    return refereeing.Extend(arguments.seconds() if fold(arguments.text) else EXTEND_SECONDS)


@command("undo", "Takes back the last round, or an early ending.", access=COMMON)
def undo(arguments: Arguments) -> Request:
    return refereeing.Undo()


@command("dq disqualify", "Disqualifies a fighter.", "NAME", access=COMMON)
def disqualify(arguments: Arguments) -> Request:
    return refereeing.Disqualify(arguments.whole_name())


@command("call", "Starts a called round, or ends a walk-out or role-play hold.", access=COMMON)
def call(arguments: Arguments) -> Request:
    return refereeing.Call()


@command("called", "Makes each round of this bout wait for your call.", "on", "off", access=COMMON)
def called(arguments: Arguments) -> Request:
    return refereeing.CallRounds(arguments.switch())


@command("smack", "Strikes out an injury beyond its tier.", "NAME", access=COMMON)
def smack(arguments: Arguments) -> Request:
    return refereeing.Smack(arguments.whole_name())


@command(
    "erase",
    "Erases a fighter's words from this bout, or another.",
    "NAME",
    "NAME 12",
    access=REFEREE,
)
def erase(arguments: Arguments) -> Request:
    numbered = re.fullmatch(r"(.+) #?([0-9]{1,9})", arguments.text)
    name = Arguments(numbered[1]).whole_name() if numbered else arguments.whole_name()
    return stewarding.EraseWords(name, int(numbered[2]) if numbered else None)


@command("ring", "Opens or closes the ring to challenges.", "open", "close", access=COMMON)
def ring(arguments: Arguments) -> Request:
    return stewarding.OpenRing(arguments.switch())


@command("setrules", "Sets the house rules.", "roughhousing stamina", "reset", access=REFEREE)
def set_rules(arguments: Arguments) -> Request:
    if not fold(arguments.text):
        raise Misused
    return stewarding.SetRules(None if arguments.is_one_of(RESET) else arguments.rest())


@command("setclock", "Sets the time to declare, up to an hour.", "60", "reset", access=REFEREE)
def set_clock(arguments: Arguments) -> Request:
    return stewarding.SetClock(None if arguments.is_one_of(RESET) else arguments.seconds())


@command("bar", "Keeps a chatter out of the ring.", "NAME", access=COMMON)
def bar(arguments: Arguments) -> Request:
    return stewarding.Bar(arguments.whole_name(), barred=True)


@command("unbar", "Lets a barred chatter back in.", "NAME", access=REFEREE)
def unbar(arguments: Arguments) -> Request:
    return stewarding.Bar(arguments.whole_name(), barred=False)


@command("appoint", "Makes someone a referee. For moderators only.", "NAME", access=MODERATOR)
def appoint(arguments: Arguments) -> Request:
    return stewarding.Appoint(arguments.whole_name())


@command("dismiss", "Ends an appointment. For moderators only.", "NAME", access=MODERATOR)
def dismiss(arguments: Arguments) -> Request:
    return stewarding.Dismiss(arguments.whole_name())


@command("guest", "Adds a fighter who has no chat account.", "Mira Vale", access=REFEREE)
def guest(arguments: Arguments) -> Request:
    return identity.AddGuest(arguments.whole_name())
