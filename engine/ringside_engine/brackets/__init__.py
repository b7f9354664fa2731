"""A night's formats. Each is one function, from all that has happened to how the night stands.

Fighters appear as seats, numbered from 0 in seed order, so a substitute changes nothing here. Since
a bracket is always worked out afresh, correcting a result is just asking again.
"""

from collections.abc import Callable, Sequence

from ringside_engine.brackets import hill, knockout, roundrobin
from ringside_engine.brackets.model import Bracket, Happening

FORMATS: dict[str, Callable[[int, Sequence[Happening]], Bracket]] = {
    "single": knockout.single,
    "double": knockout.double,
    "roundrobin": roundrobin.round_robin,
    "hill": hill.king_of_the_hill,
}
KNOCKOUTS = ("single", "double")
FEWEST, MOST = 2, 128
