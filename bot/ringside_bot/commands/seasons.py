"""Commands for seasons, the belt and corrections."""

import re

from ringside_bot.chat.text import fold
from ringside_bot.commands.arguments import Arguments, Misused
from ringside_bot.commands.table import COMMON, LOOK_UP, MODERATOR, REFEREE, command
from ringside_bot.league import corrections, form, records, refereeing, seasons
from ringside_bot.league.orders import Request


@command("record", "Gives a fighter's season, rating and form.", "", "NAME", access=LOOK_UP)
def record(arguments: Arguments) -> Request:
    return form.ShowRecord(arguments.optional_name())


@command("versus vs", "Gives two fighters' head to head.", "NAME", "ONE ANOTHER", access=LOOK_UP)
def versus(arguments: Arguments) -> Request:
    first = arguments.name()
    arguments.skip("vs", "v", "versus")
    second = arguments.optional_name()
    return form.ShowVersus(first, second) if second else form.ShowVersus(None, first)


@command(
    "top standings",
    "Gives the top five: this season's, a past one's, or all, rating, streaks, titles, nights, "
    "play, comebacks or picks.",
    "",
    "streaks",
    access=LOOK_UP,
)
def top(arguments: Arguments) -> Request:
    return seasons.ShowTop(arguments.optional_name())


@command("belt", "Says who holds the belt, and who held it before.", access=LOOK_UP)
def belt(arguments: Arguments) -> Request:
    return seasons.ShowBelt()


@command("titlebout", "Starts a bout for the belt.", "RED BLUE", access=REFEREE)
def title_bout(arguments: Arguments) -> Request:
    return refereeing.StartBout(arguments.two_names(), arguments.rest(), for_title=True)


@command("season", "Names this season and the past ones.", access=LOOK_UP)
def season(arguments: Arguments) -> Request:
    return seasons.ShowSeasons()


@command("season-new", "Starts a new season.", "Winter 2027", access=REFEREE)
def new_season(arguments: Arguments) -> Request:
    return seasons.NewSeason(arguments.whole_name())


@command("void", "Makes the latest bout, or another, count for nobody.", "", "12", access=COMMON)
def void(arguments: Arguments) -> Request:
    rollback = arguments.ends_with("rollback")
    return corrections.Void(_bout_number(arguments), rollback)


@command(
    "replay", "Plays the latest bout, or another, again on the overlay.", "", "12", access=COMMON
)
def replay(arguments: Arguments) -> Request:
    return refereeing.Replay(_bout_number(arguments))


@command("overturn", "Gives a finished bout to the fighter named.", "12 NAME", access=REFEREE)
def overturn(arguments: Arguments) -> Request:
    rollback, number = arguments.ends_with("rollback"), _bout_number(arguments)
    if number is None:
        raise Misused
    return corrections.Overturn(number, arguments.whole_name(), rollback)


@command(
    "merge", "Gives the first fighter's record to the second.", '"Mira Vale" NAME', access=REFEREE
)
def merge(arguments: Arguments) -> Request:
    if arguments.text.endswith(('"', "”")):
        return records.Merge(arguments.name(), arguments.name())
    old, _, heir = arguments.rest().rpartition(" ")
    return records.Merge(Arguments(old).whole_name(), Arguments(heir).name())


@command("forgetme", "Erases your name and words from the records, for good.", "confirm")
def forget_me(arguments: Arguments) -> Request:
    return records.Forget(None, arguments.ends_with("confirm"))


@command(
    "forget",
    "Does the same for someone who asks. For moderators only.",
    "NAME confirm",
    access=MODERATOR,
)
def forget(arguments: Arguments) -> Request:
    confirmed = arguments.ends_with("confirm")
    return records.Forget(arguments.whole_name(), confirmed)


def _bout_number(arguments: Arguments) -> int | None:
    arguments.skip("bout")
    if not fold(arguments.text):
        return None
    number = re.fullmatch(r"#?([0-9]{1,9})", fold(arguments.name()))
    if not number:
        raise Misused
    return int(number[1])
