"""What a referee is told of pasted game chat. None of it quotes the paste, or names a move."""

from ringside_bot.narration.phrase import Phrase

too_long = Phrase("That is over {most:,} characters, so none was read. Copy a shorter stretch.")
no_bout = Phrase("No bout is on, so none of that counts.")
nothing = Phrase("That has no roll or move that a bout awaits.")

rolled = Phrase("{name} rolled {die}.")
both_rolled = Phrase("{red} {red_die}, {blue} {blue_die}.")
declared = Phrase("{name}'s move is in.")
both_declared = Phrase("Both moves.")
in_bouts = Phrase("Bouts {bouts}: {news}")
in_bout = Phrase("Bout {bout}: {news}")
awaits_move = Phrase("a move from {who}.")
awaits_roll = Phrase("{command} from {who}.")
both = Phrase("both")
is_paused = Phrase("paused.")
is_decided = Phrase("decided. It ends after the role-play, or when you move on.")

about = Phrase("{name}: {why}")
too_soon = Phrase("{name} rolled before the moves were in, so it doesn't count.")
first_stands = Phrase("{name} rolled again. The first roll stands.")
out_of_turn = Phrase("{name}'s tell came when no move of theirs was due, so it doesn't count.")
too_late = Phrase(
    "{name}'s tell came after both moves were in, so it doesn't count. A referee can correct one."
)
move_stands = Phrase("{name}'s later tell is more than a move, so the earlier one stands.")
no_move = Phrase("{name}'s tell names no move that I know.")
unclear_move = Phrase("{name}'s tell isn't clearly one move, so it doesn't count.")
spent_move = Phrase("{name} has used up the move in their tell. Ask for another.")
short_name = Phrase(
    "A shortened name fits {who}, so its line doesn't count. Set the game's log to full names."
)
near_name = Phrase("A roll's name is nearly {name}, but not quite, so it doesn't count.")
spoken = Phrase("A roll inside someone's speech, emote or tell never counts.")
run_together = Phrase(
    "A roll that follows someone's words may be part of them, so it doesn't count. "
    "Paste it alone, or at the desk."
)
untimed = Phrase("A line has no time where the others do, so it doesn't count. Copy whole lines.")
cut = Phrase("A roll is cut short, so it doesn't count. Copy whole lines.")

old = Phrase("Passed over {count} from before.")
bystanders = Phrase("Passed over {count} by people who aren't fighting.")
own_roll = Phrase("Passed over your own roll.")

who_is_you = Phrase('A roll says "You". Whose log is this?')
not_fighting = Phrase("Nobody who is fighting")
which_language = Phrase("A roll is worded as an emote could be. Which language is your game in?")
which_are_new = Phrase("Some of these may have counted already. Which is the first new one?")
after_a_restart = Phrase(
    "I no longer know what was pasted before. Which of these is the first new one?"
)
count_again = Phrase("Count old lines after all, from this one on")
a_roll = Phrase("{time} {name} rolls {die}")
a_tell = Phrase("{time} {name} sends a move")
maybe_old = Phrase(
    "That may have counted already. If it hasn't, put !rolls new before it, or use !rolls 4 2."
)
