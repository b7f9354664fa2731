"""The words for a royale. However many fight, each of its lines must fit in one message."""

from collections.abc import Sequence

from ringside_bot.narration.phrase import Phrase, Wording, joined, listed
from ringside_engine.rules.roughhousing import MODIFIERS

BYTES_FOR_NAMES = 90

sign_up = Phrase("Royale! Everyone fights at once, with {hearts} each. Type !play to get in.")
how_to_play = Phrase(
    "It's a royale! {way_in} Each wave, type {moves}. !when gives your hearts, and !rules says "
    "how it works."
)
way_in = Phrase("Type !play to get in.")
way_to_watch = Phrase("If you're not in, !pick NAME backs a winner.")
rules = Phrase(
    "Each wave pairs everyone at random. You roll a d6 and add your move: {moves}. The lower total "
    "loses one of {hearts}. The last two fight a final."
)
signed_up = Phrase("In the royale: {names}. That makes {count:,}. Type !play to get in.")
full = Phrase("The royale is full, at {most:,}. Anyone else can !pick the winner.")
too_late = Phrase("It's too late to !play, but anyone who isn't standing can !pick the winner.")
too_few = Phrase("A royale needs at least {fewest} fighters. People get in with !play.")
own_rules = Phrase("A royale is always plain Roughhousing. Its one option is hearts 1 to {most}.")
bad_hearts = Phrase("A royale takes hearts 1 to {most}, as in !night open royale hearts 2.")
hearts_need_a_royale = Phrase("Only a royale has hearts.")
has_the_ring = Phrase("The royale has the ring, and runs itself.")
no_substitutes = Phrase("A royale has no substitutes.")
merge_afterwards = Phrase("{name} is in tonight's royale. Merge them once it is over.")
not_standing = Phrase("{name} isn't standing in the royale.")
disqualified = Phrase("{name} is disqualified from the royale.")
not_a_move = Phrase("A royale has only Roughhousing's moves.")

after_this_bout = Phrase("The royale starts after this bout. There's still time to !play.")
starts_shortly = Phrase("The royale starts in {time}. Type !play to get in.")
starts_itself = Phrase("The royale will start by itself, once enough are in.")
waits_to_start = Phrase("The royale will start on a referee's word.")
begins = Phrase("The royale is on! Lose a round, lose a heart.")
by_lot = Phrase("{places:,} of {entered:,} were drawn by lot: !when says if you were.")
wave = Phrase("Wave {wave}: {standing:,} standing. Type {moves} within {time}.")
choice = Phrase("!{move} +{adds}")
still_open = Phrase("You can still !play.")
refilled = Phrase("All your moves are back!")
sudden_death = Phrase("Time is short: one loss and you're out!")
fell = Phrase("Out in wave {wave}: {names}.")
nobody_fell = Phrase("Nobody is out in wave {wave}, but {hearts} went.")
all_tied = Phrase("Wave {wave} is all ties!")
TIPS = (Phrase("Out, or watching? !pick NAME backs a winner."), Phrase("!when gives your hearts."))
last_two = Phrase("The last two are {red} and {blue}!")
paused = Phrase("The royale is paused. Moves that are typed still count.")
already_paused = Phrase("The royale is already paused. !resume restarts it.")
not_paused = Phrase("The royale isn't paused.")
restarted = Phrase("I'm back! Moves that were typed before I left still count.")
resumed = Phrase("The royale is back on.")

recap = Phrase("Royale: {size:,} fighters, {waves}, {time}.")
picked = Phrase("{right:,} of {picks:,} picked the winner, for {points} points each.")
status_open = Phrase("The royale is open, with {count:,} in. Type !play.")
status = Phrase("Royale, wave {wave}: {standing:,} of {size:,} are standing.")

standing = Phrase("{name} has {hearts}, and can play {moves}.")
out = Phrase("{name} went out in wave {wave}.")
not_in = Phrase("{name} isn't in the royale.")
NOT_IN = "Not in"
MISSED_OUT = "Missed the lot, but can pick a winner"


def moves_and_values() -> Wording:
    return joined((choice(move=move, adds=adds) for move, adds in MODIFIERS.items()), ", ")


def help_for(*, can_enter: bool) -> Wording:
    return how_to_play(way_in=way_in() if can_enter else way_to_watch(), moves=moves_and_values())


def out_in(wave: int) -> str:
    return f"Out in wave {wave}"


def hearts(count: int) -> str:
    return "1 heart" if count == 1 else f"{count:,} hearts"


def some_of(names: Sequence[str], total: int) -> str:
    """As many of the names as a line has room for, and how many others make up the total."""
    named: list[str] = []
    room = BYTES_FOR_NAMES
    for name in names:
        room -= len(f"{name}, ".encode())
        if room < 0 and named:
            break
        named.append(name)
    others = total - len(named)
    return listed([*named, f"{others:,} more"] if others else named)
