"""What the platform reports: a new nick, a deleted message or a ban.

Each waits for earlier orders, since the command that it bears on may be among them.
"""

from dataclasses import dataclass

from ringside_bot.chat.model import Chatter
from ringside_bot.league.bout import roleplay_text
from ringside_bot.league.queue import entering as queue
from ringside_bot.league.royale import entering
from ringside_bot.league.waiting_words import erase_waiting
from ringside_bot.store import portraits, tales
from ringside_bot.turn.turn import Turn


@dataclass(frozen=True)
class Renamed:
    old_login: str
    chatter: Chatter

    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        turn.memory.roster.recognise(self.chatter, self.old_login)


@dataclass(frozen=True)
class MessageDeleted:
    message_id: str

    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        roleplay_text.erase(tales.from_message(turn.db, self.message_id))
        for fighter in turn.memory.roster.named_in_message(self.message_id):
            fighter.drop_ring_name()
        for fighter in turn.memory.roster.waiting_by_message(self.message_id):
            fighter.drop_waiting_name()


@dataclass(frozen=True)
class ChatterBanned:
    account: str
    for_good: bool = True
    """A timeout takes their words off the stream, but leaves them their place."""

    def carry_out(self, turn: Turn) -> None:
        turn.wait_for_earlier_orders()
        fighter = turn.memory.roster.by_account(self.account)
        if fighter:
            erase_waiting(turn, fighter)
        for account in fighter.accounts if fighter else (self.account,):
            roleplay_text.erase(tales.written_by(turn.db, account, turn.memory.channel.id))
        if fighter:
            fighter.drop_chosen_names()
            portraits.keep_picture(turn.db, fighter, None, turn.now)  # The picture may be why.
            if self.for_good:
                queue.remove(turn, fighter)
                entering.withdraw(turn, fighter)
