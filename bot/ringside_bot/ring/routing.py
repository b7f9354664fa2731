"""From what a chat hears to the ring that it is meant for."""

from collections.abc import Mapping
from dataclasses import replace

from ringside_bot.chat.model import Chat, Chatter, Message, Role
from ringside_bot.commands import is_talk, read, read_unprefixed
from ringside_bot.commands.renamed_moves import may_name_a_move, with_usual_names
from ringside_bot.narration import common_lines
from ringside_bot.narration.phrase import Voice
from ringside_bot.ring.queue import Ring
from ringside_bot.triggers.chat_events import ChatterBanned, MessageDeleted, Renamed
from ringside_bot.turn.order import ANYONE, Access, Order
from ringside_bot.turn.source import Source, Via
from ringside_engine.words import renamed_in


class Router:
    def __init__(self, rings: Mapping[str, Ring], prefix: str) -> None:
        self._rings = rings
        self._prefix = prefix
        self._move_names: set[str] = set()
        for ring in rings.values():
            ring.watchers.add(self._note_move_names)
        self._note_move_names("")

    def ignores(self, text: str) -> bool:
        return is_talk(text, self._prefix) and not may_name_a_move(text, self._move_names)

    def heard(self, chat: Chat, message: Message) -> None:
        if renamed := self._renamed_for(chat, message):
            message = replace(message, text=with_usual_names(message.text, self._prefix, renamed))
        chatter = message.chatter
        addressed = message.channel is None and self._is_whispering_to_us(chat, chatter)
        understood = read(message.text, self._prefix, addressed=addressed, emotes=message.emotes)
        if message.channel and not understood:
            snapshot = self._rings[message.channel].snapshot
            fighting = snapshot.in_waves or chatter.key in snapshot.fighting
            understood = read_unprefixed(chat, message, fighting=fighting)
        if not understood:
            return
        request, access = understood
        if message.channel:
            ring = self._rings[message.channel]
            ring.submit(Order(request, access, _source(message, message.role, ring)))
        elif meant := self._ring_for_whisper(chat, chatter, access):
            role = chat.standing(meant.config.key, chatter) or Role.VIEWER
            meant.submit(Order(request, access, _source(message, role, meant)))
        else:
            secret = access.may_be_secret
            ask = common_lines.which_channel_for_a_secret if secret else common_lines.which_channel
            rewording = self._rings[chat.channels[0]].config.hosts_words().rewording
            chat.whisper(chatter, ask()(Voice(self._prefix, rewording=rewording)))

    def renamed(self, channel: str, old_login: str, chatter: Chatter) -> None:
        self._rings[channel].tell(Renamed(old_login, chatter))

    def message_deleted(self, channel: str, message_id: str) -> None:
        self._rings[channel].tell(MessageDeleted(message_id))

    def chatter_banned(self, channel: str, account: str, *, for_good: bool = True) -> None:
        self._rings[channel].tell(ChatterBanned(account, for_good))

    def health_changed(
        self, channel: str, trouble: str | None, platform: str | None = None
    ) -> None:
        self._rings[channel].set_chat_trouble(trouble, platform)

    def _note_move_names(self, state: str) -> None:
        self._move_names = {name for ring in self._rings.values() for name in ring.snapshot.renamed}

    def _renamed_for(self, chat: Chat, message: Message) -> Mapping[str, str]:
        """The club's names for moves, in the ring that a move from this sender would go to."""
        if not (self._move_names or message.scripted):
            return {}
        key = message.channel
        ring = self._rings[key] if key else self._ring_for_whisper(chat, message.chatter, ANYONE)
        assert ring
        if message.scripted:  # A script doesn't wait for its bout to start.
            saved = ring.config.rules_folder.read().rules
            return {**renamed_in(saved.values()), **ring.snapshot.renamed}
        return ring.snapshot.renamed

    def _is_whispering_to_us(self, chat: Chat, chatter: Chatter) -> bool:
        """Whether a whisper is meant for the bot.

        On a streamer's own account, a whisper is for them unless we await its sender.
        """
        snapshots = (self._rings[key].snapshot for key in chat.channels)
        awaited = (chatter.key in s.fighting | s.challenged for s in snapshots)
        return not chat.own_names.shared or any(awaited)

    def _ring_for_whisper(self, chat: Chat, chatter: Chatter, access: Access) -> Ring | None:
        """The ring that a whisper is most likely for. A ruling is never sent on a guess."""
        rings = [self._rings[key] for key in chat.channels]
        standing = {ring: chat.standing(ring.config.key, chatter) for ring in rings}
        about = [ring for ring in rings if standing[ring] is not None]
        if access.role > Role.VIEWER:
            likely = [ring for ring in about if standing[ring]] or about or rings
            return likely[0] if len(likely) == 1 else None
        fighting = [ring for ring in rings if chatter.key in ring.snapshot.fighting]
        fighting.sort(key=lambda ring: ring.snapshot.is_sparring)
        challenged = [ring for ring in rings if chatter.key in ring.snapshot.challenged]
        return (fighting or challenged or about or rings)[0]


def _source(message: Message, role: Role, ring: Ring) -> Source:
    via = Via.CHAT if message.channel else Via.WHISPER
    arrived_in = () if message.scripted else ring.rounds_in_play
    return Source(
        message.chatter, role, via, message.id, arrived_in=arrived_in, scripted=message.scripted
    )
