"""Commands for fighters."""

from ringside_bot.commands.arguments import RESET, Arguments
from ringside_bot.commands.table import CHALLENGE, command
from ringside_bot.league import challenges, fighting, identity
from ringside_bot.league.orders import Access, Request
from ringside_engine.rules import SYSTEMS
from ringside_engine.system import System

IN_OPEN_CHAT = Access(open_chat_only=True)
MID_BOUT = Access(even_if_barred=True)
SHORT_FORMS = {"signature": "sig", "attack": "atk", "defend": "def defense defence block"}


@command(
    "fight challenge",
    "Challenges someone, under the house rules or the ones you name.",
    "NAME",
    "NAME stamina",
    "NAME fight night",
    access=CHALLENGE,
)
def fight(arguments: Arguments) -> Request:
    return challenges.Fight(arguments.name(), arguments.rest())


@command("accept", "Takes up a challenge to you.", "", "NAME")
def accept(arguments: Arguments) -> Request:
    return challenges.Accept(arguments.optional_name())


@command("decline", "Turns down a challenge to you.", "", "NAME")
def decline(arguments: Arguments) -> Request:
    return challenges.Decline(arguments.optional_name())


@command("cancel", "Withdraws your challenge.")
def cancel(arguments: Arguments) -> Request:
    return challenges.Withdraw()


@command("optout", "Stops anyone from challenging you.", by_proxy="opted out")
def opt_out(arguments: Arguments) -> Request:
    return challenges.TakeChallenges(willing=False)


@command("optin", "Lets people challenge you again.", by_proxy="opted in")
def opt_in(arguments: Arguments) -> Request:
    return challenges.TakeChallenges(willing=True)


def _add_action(system: System, action: str) -> None:
    @command(
        f"{action} {SHORT_FORMS.get(action, '')}",
        f"Declares {action.title()} in {system.title}.",
        "a left hook" if action == "attack" else "",
        access=MID_BOUT,
        by_proxy="declared",
    )
    def declare(arguments: Arguments) -> Request:
        return fighting.Declare(action, arguments.rest())


for _system in SYSTEMS:
    for _action in _system.actions:
        _add_action(_system, _action)


@command("roll", "Rolls your die in a selfroll bout.", access=MID_BOUT, by_proxy="rolled")
def roll(arguments: Arguments) -> Request:
    return fighting.RollOwnDie()


@command(
    "injury",
    "Tells how a hit hurt you.",
    "a split lip",
    access=IN_OPEN_CHAT,
    by_proxy="told an injury",
)
def injury(arguments: Arguments) -> Request:
    return fighting.Tell("injury", arguments.rest())


@command(
    "finish",
    "Tells the knockout, once you have won on points.",
    "one last uppercut",
    access=IN_OPEN_CHAT,
    by_proxy="told the finish",
)
def finish(arguments: Arguments) -> Request:
    return fighting.Tell("finish", arguments.rest())


@command("yield forfeit surrender", "Gives up the bout.", access=MID_BOUT, by_proxy="yielded")
def give_up(arguments: Arguments) -> Request:
    return fighting.Yield()


@command(
    "ringname",
    "Sets the name that you fight under.",
    "Iron Mira",
    "off",
    access=CHALLENGE,
    by_proxy="set a ring name",
)
def ring_name(arguments: Arguments) -> Request:
    return identity.SetRingName(None if arguments.is_one_of(RESET) else arguments.whole_name())
