"""Making one fighter of someone's Discord account and their account in the stream's chat.

The code proves the one account to the other. It is given only on Discord, where replies are
private, and the whole chat sees it typed. So it is spent at once, and links nobody until its
owner has named, on Discord, the account that typed it.
"""

import re
import secrets
from dataclasses import dataclass, field

from ringside_bot.base.text import fold
from ringside_bot.commands.parsing.arguments import Arguments
from ringside_bot.commands.parsing.registry import command
from ringside_bot.league.audience import picks
from ringside_bot.league.merging import have_met, merge
from ringside_bot.narration import link_lines, name_lines
from ringside_bot.narration.phrase import Wording, joined, roughly
from ringside_bot.store import link_codes, reassigning
from ringside_bot.store.discord_people import sayable
from ringside_bot.store.tables import Fighter, LinkCode
from ringside_bot.turn.order import Request
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import Via
from ringside_bot.turn.turn import Turn

MOST_WRONG_GUESSES = 5
LONGEST_LOGIN = 64
_CODE = re.compile(r"(?<!\w)(?=[oil]*[0-9])(?:[0-9oil][ .\-‐-―−_]{0,3}){5,9}[0-9oil](?!\w)")
"""Eight digits, or a slip of the thumb away from that."""
_LOOK_ALIKES = str.maketrans("oil", "011")
_NO_NAME = ("yes", "confirm", "me", "twitch", "irc", "discord")
_LIFETIME = roughly(link_codes.LIFETIME)


@command(
    "link",
    "Makes one fighter of you on Discord and in the stream's chat. Start on Discord.",
    "",
    "NAME",
    "1234-5678",
)
def parse_link(arguments: Arguments) -> Request:
    found = _CODE.search(fold(arguments.typed))
    code = re.sub(r"\D", "", found[0].translate(_LOOK_ALIKES)) if found else None
    typed = arguments.text or arguments.optional_name() or ""  # A login may look like an emote.
    words = (fold(word.strip("\"“”'<>").rpartition("twitch.tv/")[2]) for word in typed.split())
    name = next((word for word in words if word and word not in _NO_NAME), None)
    return LinkAccounts(code, name and name[:LONGEST_LOGIN])


@dataclass(frozen=True)
class LinkAccounts:
    code: str | None = field(repr=False)
    name: str | None = field(repr=False)
    """On Discord, what they say that they are called in the stream's chat."""

    def carry_out(self, turn: Turn) -> None:
        if not turn.config.platforms[1:]:  # Other bots have a !link too.
            raise Refused(link_lines.one_chat(), quietly=True)
        turn.wait_for_earlier_orders()  # Or a fighter could copy a code and get in first.
        if turn.source.via is Via.DISCORD:
            turn.reply(self._on_discord(turn))
        elif turn.source.is_chatter and self.code:
            turn.reply(_spend(turn, self.code))
        else:
            raise Refused(link_lines.start_on_discord(), to_all=True)

    def _on_discord(self, turn: Turn) -> Wording:
        fighter = turn.fighter()
        if fighter.link:
            raise Refused(_already_linked(fighter))
        issued = link_codes.issued_to(turn.db, fighter, turn.now)
        if issued and self.code and issued.digest == link_codes.digest_of(self.code):
            raise Refused(link_lines.not_here())
        other = issued.typed_by if issued else None
        if other and self.name and _goes_by(other, self.name):
            return _link(turn, fighter, other)
        name = None if self.code else self.name
        if not other:
            return _issue(turn, fighter, name)
        if not name:
            return link_lines.typed_by(name=other.chat_name, login=other.login_key)
        was_anothers = link_lines.code_was_anothers(name=other.chat_name)
        return joined([was_anothers, _issue(turn, fighter, name)])


def _issue(turn: Turn, fighter: Fighter, named: str | None) -> Wording:
    code = _new_code()
    while link_codes.unspent(turn.db, fighter.channel_id, code, turn.now):
        code = _new_code()
    link_codes.issue(turn.db, fighter, code, named, turn.now)
    to_type = f"{turn.config.settings.prefix}link {code[:4]}-{code[4:]}"
    return (link_lines.code_for_name if named else link_lines.code)(time=_LIFETIME, command=to_type)


def _new_code() -> str:
    return f"{secrets.randbelow(10**8):08}"


def _spend(turn: Turn, code: str) -> Wording:
    """Use the code up, whatever comes of it. Nothing here raises, as that would unspend it."""
    db, now = turn.db, turn.now
    issued = link_codes.unspent(db, turn.memory.channel.id, code, now)
    if issued:
        issued.digest = None
    if turn.source.chatter.visit:
        return link_lines.needs_an_account()
    if link_codes.wrong_guesses(db, turn.sender, now) >= MOST_WRONG_GUESSES:
        return link_lines.too_many_guesses(time=_LIFETIME)
    fighter = turn.fighter()
    if fighter.link:
        return _already_linked(fighter)
    if not issued:
        link_codes.note_wrong_guess(db, fighter, now)
        return link_lines.wrong_code()
    return _take_up(turn, issued, fighter)


def _take_up(turn: Turn, issued: LinkCode, fighter: Fighter) -> Wording:
    login = fighter.login_key
    if issued.named and not _goes_by(fighter, issued.named):
        return link_lines.not_yours(login=login)
    if have_met(turn, issued.fighter, fighter):
        return name_lines.merge_opponents()
    issued.typed_by, issued.at = fighter, turn.now
    if not issued.named:
        return link_lines.finish_on_discord(who=_on_discord_as(issued.fighter), login=login)
    try:
        return _link(turn, issued.fighter, fighter)
    except Refused as refusal:  # A merge refuses before it changes anything.
        return link_lines.not_yet(why=refusal.wording, login=login)


def _link(turn: Turn, on_discord: Fighter, in_chat: Fighter) -> Wording:
    if in_chat.link:
        raise Refused(_already_linked(in_chat))
    news = link_lines.linked(name=in_chat.chat_name, who=_on_discord_as(on_discord))
    notes = merge(turn, on_discord, in_chat).notes
    turn.memory.roster.note_order(in_chat, turn.source.chatter)
    turn.log("linked the accounts of", fighter=in_chat)
    return joined([news, notes])


def _goes_by(fighter: Fighter, key: str) -> bool:
    return key in (fighter.login_key, fighter.chat_key)


def _on_discord_as(fighter: Fighter) -> str:
    """Their username, since anyone can copy a nickname."""
    there = fighter.on_discord
    assert there
    return sayable(there.login_key)


def _already_linked(fighter: Fighter) -> Wording:
    return link_lines.already_linked(name=fighter.chat_name, who=_on_discord_as(fighter))


@command(
    "unlink",
    "Parts your two accounts. The record stays with the one in the stream's chat.",
    by_proxy="unlinked accounts",
)
def parse_unlink(arguments: Arguments) -> Request:
    return Unlink()


@dataclass(frozen=True)
class Unlink:
    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        fighter = turn.fighter() if turn.source.via is Via.DESK else turn.acting_for or turn.sender
        if fighter and fighter.link:
            if not turn.acting_for:
                _require_idle(turn, fighter)
                turn.log("unlinked the accounts of", fighter=fighter)
            picks.take_back(turn, fighter)
            reassigning.sign_over(turn.db, fighter.link.account, fighter)
            turn.memory.roster.unlink(fighter)
            turn.reply(link_lines.unlinked(name=fighter.chat_name))
        elif fighter and link_codes.drop(turn.db, fighter):
            turn.reply(link_lines.called_off())
        else:
            raise Refused(link_lines.not_linked(), quietly=not turn.config.platforms[1:])


def _require_idle(turn: Turn, fighter: Fighter) -> None:
    """Or the freed account could take a second place."""
    memory = turn.memory
    if (
        memory.live_with(fighter)
        or memory.queued_with(fighter)
        or (memory.tonight and memory.tonight.entrant(fighter))
        or (memory.lineup and fighter in memory.lineup.contenders)
    ):
        raise Refused(name_lines.busy_tonight(name=fighter.name))
