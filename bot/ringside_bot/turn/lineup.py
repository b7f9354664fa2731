"""The fighters in tonight's royale, held between turns."""

from collections import Counter, deque
from collections.abc import Iterable

from ringside_bot.store import Session, royales
from ringside_bot.store.changes import Changes
from ringside_bot.store.fighters import Roster, by_their_accounts
from ringside_bot.store.tables import Contender, Fighter, Night
from ringside_engine.royale import MOST
from ringside_engine.royale.waves import Wave

LATELY = 12


class Lineup:
    """Who is in a royale.

    Its counts are kept up as it changes, so that no one join or move looks at everybody.
    """

    def __init__(self, db: Session, changes: Changes, roster: Roster, night: Night) -> None:
        assert night.royale
        self._changes = changes
        self._roster = roster
        self._typed = royales.Moves(db)
        self._db = db
        self.night = night
        self.royale = night.royale
        self.contenders = {row.fighter: row for row in royales.contenders(db, night.id)}
        """In order of joining, like `standing`."""
        self.questions: dict[str, Fighter | None] = {}
        """Those whom a `!when` has asked about, by name, until chat has had the answer."""
        self.asked_about: deque[Fighter] = deque(maxlen=LATELY)
        self.unwelcomed: deque[Fighter] = deque(maxlen=LATELY)
        """The latest to sign up since chat was last told."""
        self.had_latecomers = False
        roster.at_hand = by_their_accounts(self.contenders)
        self.recount(next(iter(royales.waves(db, night.id, first=self.royale.waves)), None))

    @property
    def in_waves(self) -> bool:
        return self.royale.stage in ("moves", "results")

    @property
    def takes_entries(self) -> bool:
        """It does until the first wave closes, or withdrawals leave two for the final."""
        return not self.royale.waves and self.royale.stage != "final"

    @property
    def most(self) -> int:
        """How many it can hold now. Any number of places is drawn for as it starts."""
        return min(MOST, self.night.places or MOST) if self.night.started_at else MOST

    @property
    def has_room(self) -> bool:
        return self.royale.size < self.most

    def recount(self, last_wave: Wave | None) -> None:
        """Work everything out from the rows, as a wave has left them."""
        self.last_wave = last_wave
        self.seats = list(self.contenders.values()) if last_wave else []
        """Empty until the first wave closes, since people come and go until then."""
        self.standing = {fighter: row for fighter, row in self.contenders.items() if row.hearts}
        self.fallen = [
            row for row in self.seats if row.out_in == self.royale.waves and not row.withdrew
        ]
        self.hearts = Counter(row.hearts for row in self.standing.values())
        self.moves = Counter(row.move for row in self.standing.values() if row.move)
        self.just_declared: deque[Fighter] = deque(maxlen=LATELY)

    def add(self, fighter: Fighter) -> None:
        row = Contender(night_id=self.night.id, fighter=fighter, hearts=self.royale.hearts)
        self._db.add(row)
        self.contenders[fighter] = self.standing[fighter] = row
        self._roster.at_hand |= by_their_accounts([fighter])
        self.hearts[row.hearts] += 1
        self.unwelcomed.append(fighter)
        self.royale.size = len(self.contenders)

    def declare(self, fighter: Fighter, move: str) -> None:
        row = self.standing[fighter]
        if row.move:
            self.moves[row.move] -= 1
        else:
            self.just_declared.append(fighter)
        self.moves[move] += 1
        self._typed.note(row, move)
        self._changes.note()

    def note_question(self, fighter: Fighter) -> None:
        """Put their answer on the overlay."""
        if fighter in self.asked_about:
            self.asked_about.remove(fighter)
        self.asked_about.append(fighter)
        self._changes.note()

    def withdraw(self, fighter: Fighter) -> None:
        if not self.royale.waves:
            self.strike_off([fighter])
            return
        row = self._stand_down(fighter)
        row.hearts, row.move, row.out_in, row.withdrew = 0, None, self.royale.wave, True

    def strike_off(self, fighters: Iterable[Fighter]) -> None:
        """Remove them without trace, which can be done only before the first wave closes."""
        self._db.flush()  # A row that is still to be written can't be deleted.
        for fighter in fighters:
            self._db.delete(self._stand_down(fighter))
            del self.contenders[fighter]
            for account in fighter.accounts:
                self._roster.at_hand.pop(account, None)
        self.royale.size = len(self.contenders)

    def _stand_down(self, fighter: Fighter) -> Contender:
        row = self.standing.pop(fighter)
        self.hearts[row.hearts] -= 1
        if row.move:
            self.moves[row.move] -= 1
        return row
