"""Names that people choose. The bot says them aloud, so they are no link, command or disguise."""

from ringside_bot.base.names import LONGEST_NAME, has_bad_punctuation, has_label, has_link
from ringside_bot.base.text import fold
from ringside_bot.chat.model import Role
from ringside_bot.league.people.two_chats import typed_as
from ringside_bot.narration import name_lines, review_lines
from ringside_bot.narration.phrase import Wording
from ringside_bot.store.tables import Fighter
from ringside_bot.turn.refusal import Refused
from ringside_bot.turn.source import THE_BOT, Via
from ringside_bot.turn.turn import Turn


def ask_for_ring_name(turn: Turn, fighter: Fighter, name: str) -> Wording | None:
    """Give them the name, or else say that it waits for a referee. A refusal changes nothing."""
    policy = "on" if turn.role >= Role.REFEREE else turn.memory.channel.ring_names
    if policy == "on" and turn.words_must_wait:
        policy = "approve"
    message_id = None if turn.acting_for else turn.source.message_id
    if name == fighter.ring_name and policy != "on":
        return None
    if policy == "off":
        raise Refused(name_lines.ring_names_are_off())
    if turn.source.via is Via.WHISPER:  # It has passed none of the channel's filters.
        raise Refused(name_lines.name_in_open_chat())
    if policy == "on":
        give_ring_name(turn, fighter, name, message_id)
        return None
    require_unclaimed(turn, name, fighter)
    is_news = not fighter.waiting_name
    fighter.waiting_name, fighter.waiting_name_message = name, message_id
    if turn.source.via is Via.DISCORD:
        if is_news and not turn.memory.lineup:  # A royale's crowd would flood the channel.
            turn.effects.for_discord.append(review_lines.a_name_waits())
        return review_lines.name_waits()
    return name_lines.name_waits(login=typed_as(fighter))


def give_ring_name(turn: Turn, fighter: Fighter, name: str, message_id: str | None) -> None:
    """Set their ring name. Deleting the message that asked for it takes it away again."""
    require_unclaimed(turn, name, fighter)
    fighter.ring_name, fighter.ring_key, fighter.ring_name_message = name, fold(name), message_id
    fighter.drop_waiting_name()


def require_unclaimed(turn: Turn, name: str, owner: Fighter | None) -> None:
    require_sayable(name)
    roster, chatter = turn.memory.roster, turn.config.chat.nearby(turn.config.key, name)
    holders = {roster.by_ring_name(name), roster.by_chat_name(name)} - {None, owner}
    is_ours = fold(name) in (fold(THE_BOT.name), turn.config.key.partition("-")[2])
    if (
        holders
        or has_label(name)
        or (is_ours and not chatter)
        or (chatter and not (owner and roster.recognise(chatter) is owner))
    ):
        raise Refused(name_lines.name_taken())


def require_sayable(name: str) -> None:
    if fault := fault_in(name):
        raise Refused(fault)


def fault_in(name: str) -> Wording | None:
    if len(name) > LONGEST_NAME or not fold(name):
        return name_lines.name_length(most=LONGEST_NAME)
    if has_link(name):
        return name_lines.name_has_link()
    if has_bad_punctuation(name):
        return name_lines.name_punctuation()
    return None
