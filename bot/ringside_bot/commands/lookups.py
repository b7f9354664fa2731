"""Commands for anyone."""

from ringside_bot.chat.model import Role
from ringside_bot.chat.text import fold
from ringside_bot.commands.arguments import Arguments
from ringside_bot.commands.table import COMMANDS, LOOK_UP, command
from ringside_bot.league import form, lookups
from ringside_bot.league.orders import Access, Request
from ringside_bot.narration import calls, replies
from ringside_bot.narration.phrase import joined

SIGNPOST = Access(cooldown="look-up", starts_cooldown=False)  # Help sends people on to more.


@command("help", "Lists the commands, or explains one.", "", "fight", access=SIGNPOST)
def show_help(arguments: Arguments) -> Request:
    topic = fold(arguments.rest()).lstrip("!")
    if entry := COMMANDS.get(topic):
        return lookups.Answer(replies.command_help(summary=entry.summary, examples=entry.usage))
    if topic in ("referee", "referees", "ref", "mod", "mods"):
        names = dict.fromkeys(c.name for c in COMMANDS.values() if c.access.role > Role.VIEWER)
        listing = joined(calls.choice(action=name) for name in names)
        return lookups.Answer(replies.referee_help(commands=listing))
    return lookups.Answer(replies.overview())


@command("rules", "Explains the rules in play, or others.", "", "fight night", access=LOOK_UP)
def rules(arguments: Arguments) -> Request:
    return lookups.ShowRules(arguments.rest())


@command("score", "Gives the score of this bout, or the last.", access=LOOK_UP)
def score(arguments: Arguments) -> Request:
    return lookups.ShowScore()


@command("luck", "Compares a fighter's rolls with chance.", "", "NAME", access=LOOK_UP)
def luck(arguments: Arguments) -> Request:
    return form.ShowLuck(arguments.optional_name())
