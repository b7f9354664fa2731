"""The words for a bout's start, its rounds, its score and its end, under any system."""

from ringside_bot.narration.phrase import Phrase

opening_bell = Phrase("Bout {bout}: {red} (red) v {blue} (blue)!")
plain_rules = Phrase("{title}: when I ask, choose {moves}. The dice settle each round.")
only_dice = Phrase("{title}: the dice settle each round.")
under_rules = Phrase("{rules}.")
restarted = Phrase("Back after a restart. Bout {bout} resumes on a fresh clock.")
discord_lost = Phrase("Discord has dropped out, so the clock waits for it.")
interrupted = Phrase("Back after an interruption. Bout {bout} resumes on a fresh clock.")
declared = Phrase("{name} declares {action}.", "{name} goes with {action}.")
die_cast = Phrase("{name} rolls {die}.")
roll_again = Phrase("Both roll {die}, so the dice go again.")
initiative = Phrase("Opening roll: {red} {red_die}, {blue} {blue_die}. {holder} has Initiative.")
takes_round = Phrase("{winner} takes the round!", "Round to {winner}!", "That one is {winner}'s!")
nobodys_round = Phrase("Nobody takes that round.")
score = Phrase("Score: {red} {red_score}, {blue} {blue_score}.")
ENDINGS = {
    "decision": Phrase("{winner} wins bout {bout}!"),
    "forfeit": Phrase("{loser} didn't answer in time: {winner} wins by forfeit."),
    "yield": Phrase("{loser} yields! {winner} wins bout {bout}."),
    "dq": Phrase("{loser} is disqualified! {winner} wins bout {bout}."),
    "overturned": Phrase("Bout {bout} is overturned: {winner} has the win over {loser}."),
    "reported": Phrase(
        "{winner} beat {loser} away from the bot: bout {bout} is a reported result."
    ),
    "void": Phrase("Bout {bout} is void, and counts for nobody."),
    "no-contest": Phrase("Neither answered in time: no contest."),
}
draw = Phrase("Bout {bout} ends in a draw!")
no_bout_yet = Phrase("No bout yet. Start one with !fight NAME.")
live_score = Phrase("Bout {bout}, round {round}. {score}")
paused_score = Phrase("Bout {bout} is paused in round {round}. {score}")
last_result = Phrase("No bout is on. The last: {ending} {score}")
