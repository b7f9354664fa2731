"""Role-play and ring names that wait for a referee, and that nobody else may see."""

from dataclasses import dataclass
from hashlib import sha256

from ringside_bot.league.bout import roleplay_text
from ringside_bot.store import Session, tales
from ringside_bot.store.fighters import with_waiting_names
from ringside_bot.store.tables import Booking, Fighter, Tale
from ringside_bot.turn.turn import Turn
from ringside_engine.corners import Side

CODE_LENGTH = 6


@dataclass(frozen=True)
class WaitingWords:
    fighter: Fighter
    text: str
    tale: Tale | None
    """None for a ring name."""

    @property
    def code(self) -> str:
        """Names these very words. Their message's id is in it, so a writer can't plan a match."""
        message = self.tale.message_id if self.tale else self.fighter.waiting_name_message
        named = (self.fighter.id, self.tale and self.tale.id, message, self.text)
        return sha256(ascii(named).encode()).hexdigest()[:CODE_LENGTH]

    @property
    def heading(self) -> str:
        if not (tale := self.tale):
            return f"{self.fighter.chat_name}'s ring name"
        tier = f" ({tale.tier.title()})" if tale.tier else ""
        return f"{self.fighter.name}'s {tale.kind}{tier} in bout {tale.bout_id}"


def waiting_words(db: Session, channel_id: int) -> list[WaitingWords]:
    """Role-play comes first, since its moment is passing."""
    named = with_waiting_names(db, channel_id)
    return [
        *waiting_tales(db, channel_id),
        *(WaitingWords(one, one.waiting_name, None) for one in named if one.waiting_name),
    ]


def waiting_tales(db: Session, channel_id: int) -> list[WaitingWords]:
    """The latest bout's come first, so that none wait behind a past night's."""
    waiting = sorted(tales.waiting(db, channel_id), key=lambda tale: -tale.bout_id)
    return [WaitingWords(_teller(db, tale), tale.text, tale) for tale in waiting if tale.text]


def erase_waiting(turn: Turn, fighter: Fighter) -> None:
    fighter.drop_waiting_name()
    for words in waiting_tales(turn.db, fighter.channel_id):
        if words.tale and words.fighter is fighter:
            roleplay_text.turn_down(words.tale)
            turn.effects.settled.append(words.tale.bout_id)


def _teller(db: Session, tale: Tale) -> Fighter:
    return db.get_one(Booking, tale.bout_id).fighters.of(Side(tale.side))
