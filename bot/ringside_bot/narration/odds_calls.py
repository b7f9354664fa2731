"""The words for odds, picks, Predictions and sparring."""

from ringside_bot.narration.phrase import Phrase

# Odds
odds = Phrase("Win chance with perfect play: {red} {red_chance}, {blue} {blue_chance}.")
dice_odds = Phrase("Win chance, on the dice alone: {red} {red_chance}, {blue} {blue_chance}.")
draw_is_half = Phrase("A draw counts as half.")
unsolved = Phrase("I don't know the odds for these rules.")
comeback = Phrase(
    "What a comeback: {name} was down to {low}!", "{name} was down to {low}, and came back!"
)
turning_round = Phrase("Round {round} turned it.")
shares = Phrase("In points of win chance: {red}; {blue}.")
share = Phrase("{name} {choices} by choices, {dice} by dice")
pure_chance = Phrase("The winner was pure chance: no choice in this game changes the odds.")

# Picks
walk_out = Phrase(
    "The walk-out! Who wins? !pick {red} or !pick {blue} before the dice. It's free, and "
    "backing the underdog pays more. The bell goes in {time}, or on a referee's !call."
)
still_walking_out = Phrase("Not yet: the walk-out is on. A referee's !call cuts it short.")
crowd = Phrase("Picks are closed: {red} {red_picks}, {blue} {blue_picks}.")
picks_paid = Phrase("{right} of {picks} had {name}, for {points} points on !top picks.")
nobody_picked = Phrase("Nobody picked {name}!")

# Predictions
bell = Phrase("Predictions are closing.")
already_paid = Phrase("Twitch has already paid the Prediction on {name}, and can't take that back.")
already_refunded = Phrase("Twitch has already refunded the Prediction, and that stands.")

# Sparring
HOUSE_NAMES = {"easy": "Sandbag", "medium": "Wild Card", "hard": "The House"}
sparring = Phrase("It's sparring on {level}, so it doesn't count. !hint gives advice.")
makes_way = Phrase("Sparring stops: the ring is wanted.")
too_soon = Phrase("The last bout has only just ended. Try again in {time}.")
no_referee = Phrase("Sparring has no referee, so it can't be table or called.")
house_plays_itself = Phrase("The house makes its own moves.")
hints_are_for_sparring = Phrase("Hints are only for the fighter in a !spar.")
hint = Phrase("Best here: {best}. Your chance with each move: {worths}.")
mixed = Phrase("mix it up, {shares}")
no_hint = Phrase("No choice changes the odds here, so pick the better story.")
TIPS = {
    "advantage": Phrase("Coach: your Advantage adds to this roll, and then it's gone."),
    "their advantage": Phrase("Coach: they have Advantage, so this round is harder to win."),
    "tie": Phrase("Coach: a tie counts for both of you, so it suits whoever is ahead."),
    "spent": Phrase("Coach: a move is used up even when it loses. Only Light never runs out."),
    "sudden death": Phrase("Coach: the next round with one winner takes the bout."),
}
