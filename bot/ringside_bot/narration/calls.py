"""The announcer's lines: what the whole channel is told."""

from ringside_bot.narration.phrase import Phrase

# Challenges
challenge = Phrase(
    "{challenger} calls out {target}! {rules}. !accept or !decline within {time}.",
    "{target}, {challenger} wants you in the ring. {rules}. !accept or !decline within {time}.",
    "A challenge! {challenger} wants {target}. {rules}. !accept or !decline within {time}.",
)
declined = Phrase(
    "{target} declines {challenger}'s challenge.", "Not tonight: {target} declines, {challenger}."
)
withdrawn = Phrase("{challenger} withdraws the challenge to {target}.")
expired = Phrase("No answer from {target}, so {challenger}'s challenge has expired.")

# The start, and starting again
opening_bell = Phrase(
    "Bout {bout}: {red} in the red corner, {blue} in the blue! {rules}.",
    "Ding ding! Bout {bout}: {red} (red) against {blue} (blue). {rules}.",
    "Bout {bout} is on! In red, {red}. In blue, {blue}. {rules}.",
)
seal = Phrase("Dice seed hash: {hash}")
fresh_dice = Phrase("Bout {bout} goes on with fresh dice.")
restarted = Phrase("Back after a restart. Bout {bout} resumes where it was, on a fresh clock.")
interrupted = Phrase("Back after an interruption. Bout {bout} resumes on a fresh clock.")

# Prompts
round_heading = Phrase("Round {round}!", "Round {round}.", "On to round {round}!")
first_round_heading = Phrase("Round 1!", "Round 1, fight!", "Round 1. Seconds out!")
sudden_death_heading = Phrase("Round {round}, sudden death!")
declare_in_secret = Phrase(
    "{who}, {whisper} {choices} within {time} (or type it here, like !{example}).",
    "{who}, you have {time}: {whisper} {choices} (or type it here, like !{example}).",
    "{who}, pick your move in {time}: {whisper} {choices} (or type it here, like !{example}).",
)
declare_first = Phrase(
    "{who}, you declare first: {choices} within {time}.",
    "{who}, you're up first: {choices} within {time}.",
)
declare_second = Phrase(
    "{who}, your answer: {choices} within {time}.",
    "Over to you, {who}: {choices} within {time}.",
)
declare_openly = Phrase("{who}, I can't hear whispers, so type it here: {choices} within {time}.")
choice = Phrase("!{action}")
told_choice = Phrase("!{action} (say how)")
declare_for_guests = Phrase("Referee, declare for {who} at the desk, or with !for NAME {choices}.")
roll_yourselves = Phrase("{who}, !roll your d{faces}{purpose} within {time}.")
enter_rolls = Phrase("Roll a d{faces} each{purpose}. Referee: !rolls, {red}'s die then {blue}'s.")
for_initiative = Phrase(" for Initiative")
for_damage = Phrase(" for {attacker}'s attack")
tell_injury = Phrase("{who}, tell us the injury with !injury within {time}. {tier} means {fits}.")
tell_finish = Phrase(
    "Knockout round! {who}, the points are yours: end it with !finish and your words within {time}."
)
tell_for_guest = Phrase("{who} has {time} for the {kind}. Referee: !for NAME {kind}, or !call.")
await_call = Phrase("Round {round} starts on the referee's !call.")
beat = Phrase("They break apart.", "Both reset their feet.")
TIERS = {
    "hurt": "it stings but won't slow you: a split lip, a graze, a black eye",
    "wounded": "you need a moment: a gash, ringing ears, buckled knees",
    "mauled": "fighting on is hard: cracked ribs, a dead arm, a twisted knee",
}

# The clock
hurry = Phrase("{who}, not locked in: {time} left to declare, or it's {action}.")
hurry_or_forfeit = Phrase("{who}, not locked in: {time} left to declare, or you forfeit.")
hurry_to_roll = Phrase("{who}, {time} left to !roll, or I roll for you.")
hurry_to_tell = Phrase("{who}, {time} left for your !{kind}.")
defaulted = Phrase(
    "Time! It's {action} for {who}.", "Nothing from {who} in time, so it's {action}."
)

# Any system
declared = Phrase("{name} declares {action}.", "{name} goes with {action}.")
die_cast = Phrase("{name} rolls {die}.")
roll_again = Phrase("Both roll {die}, so the dice go again.")
initiative = Phrase("Opening roll: {red} {red_die}, {blue} {blue_die}. {holder} has Initiative.")
takes_round = Phrase("{winner} takes the round!", "Round to {winner}!", "{winner} lands it!")
tied_round = Phrase("A tie!")
SCORES = {
    "wins": Phrase("Score: {red} {red_score}, {blue} {blue_score}."),
    "points": Phrase("Points: {red} {red_score}, {blue} {blue_score}."),
    "stamina": Phrase("Stamina: {red} {red_score}, {blue} {blue_score}."),
}

# Roughhousing
sum_of = Phrase("{name} rolls {die} + {action} {modifier} = {total}")
sum_with_advantage = Phrase(
    "{name} rolls {die} + {action} {modifier} + Advantage {bonus} = {total}"
)
sums = Phrase("{red}; {blue}.")
shared_round = Phrase("A tie: both take the round!", "A tie, and it counts for both!")
tie_to_holder = Phrase("A tie, and Initiative gives it to {winner}!")
damage = Phrase(
    "{winner} hits for {damage}!",
    "{loser} takes {damage} damage!",
    "{winner} deals {damage} damage!",
)
chip_both = Phrase("A tie! Chip damage: {red} takes {red_damage}, {blue} {blue_damage}.")
chip_by_holder = Phrase("A tie, and {winner} has Initiative: {damage} chip damage.")
left = Phrase("Left: {red}; {blue}.")
corner_left = Phrase("{name} has {uses}")
only_light = Phrase("only Light")
carrying = Phrase("(Advantage +{advantage} next)")

# Fight Night
point = Phrase(
    "Round {round}: {red} rolls {red_die}, {blue} {blue_die}. Point to {winner}!",
    "Round {round}: {red} rolls {red_die}, {blue} {blue_die}. {winner} scores!",
)
hit = Phrase(
    "{attacker} strikes, {attack} against {defence}: a hit by {margin}! {target} is {tier}.",
    "{attacker} connects, {attack} against {defence}! A hit by {margin} leaves {target} {tier}.",
)
miss = Phrase(
    "{attacker} swings, {attack} against {defence}: a miss!",
    "{target} slips it! {attacker} misses, {attack} against {defence}.",
    "{attacker} hits only air, {attack} against {defence}: a miss.",
)
standoff = Phrase("Both keep their guard up.", "They circle, and nobody swings.")

# Endings
ENDINGS = {
    "decision": Phrase(
        "{winner} wins bout {bout}!", "It's over! {winner} wins bout {bout}!", "{winner} wins!"
    ),
    "forfeit": Phrase("{loser} missed two declarations in a row: {winner} wins by forfeit."),
    "yield": Phrase("{loser} yields! {winner} wins bout {bout}."),
    "dq": Phrase("{loser} is disqualified! {winner} wins bout {bout}."),
    "overturned": Phrase("Bout {bout} is overturned: {winner} has the win over {loser}."),
    "void": Phrase("Bout {bout} is void, and counts for nobody."),
    "no-contest": Phrase("Both missed two declarations in a row: no contest."),
}
draw = Phrase("Bout {bout} ends in a draw!")
seed = Phrase("Dice seed: {seed}")

# The referee
abandoned = Phrase("No referee came to run that bout.")
paused = Phrase("Bout {bout} is paused, and the clock with it. A referee can !resume.")
resumed = Phrase("Bout {bout} resumes!")
extended = Phrase("The referee adds {added}: {left} on the clock.")
undone = Phrase("The referee takes back round {round}.")
opening_undone = Phrase("The referee takes back the opening roll.")
reopened = Phrase("The referee reopens bout {bout}.")
smacked = Phrase("Smack! {name}, that injury doesn't fit {tier}, so it's struck out.")
tell_again = Phrase("Tell another with !injury.")
rounds_called = Phrase("From now on each round waits for the referee's !call.")
rounds_uncalled = Phrase("Rounds no longer wait for the referee.")
ring_opened = Phrase("The ring is open! Challenge someone with !fight NAME.")
ring_closed = Phrase("The ring is closed to challenges.")
default_rules = Phrase("The house rules are now: {rules}.")
default_clock = Phrase("From the next prompt, fighters have {time} to declare.")
unsaved = Phrase(
    "I couldn't save that, so it didn't count. Clocks are stopped; try again in a moment."
)
