"""What one person is told: refusals, acknowledgements and answers.

None of these takes free text, since a moderator bot would carry it past the channel's filters.
"""

from ringside_bot.narration.phrase import Phrase

# Anyone
usage = Phrase("Type it like this: {examples}")
did_you_mean = Phrase("Did you mean !{command}?")
not_a_command = Phrase("I didn't catch that. Try !help.")
referees_only = Phrase("Only a referee can do that.")
moderators_only = Phrase("Only a moderator can do that.")
no_badges_here = Phrase("Only a referee can do that. If you are one, type it in the channel.")
open_chat_only = Phrase("Type that in the channel, not in private.")
which_channel = Phrase("I referee in several channels. Type that in the one you mean.")
barred = Phrase("A referee has barred you from the ring.")
cooling_down = Phrase("Catch your breath, and try again in {time}.")
moved_on = Phrase("The bout has moved on since then, so nothing was done.")
broken = Phrase("Something went wrong on my side, and nothing was changed.")

# Names
nobody_by_that_name = Phrase("I can't find anyone by that name. Check the spelling.")
nobody_for_corner = Phrase(
    'I can\'t find the fighter for the {side} corner. Put a name with spaces in "quotes"; '
    "add someone with no account by !guest NAME."
)
cannot_look_up = Phrase("I couldn't check that name just now. Try again in a moment.")
which_fighter = Phrase("Name one of the fighters: {red} or {blue}.")
desk_needs_a_name = Phrase("Say whom that is for: !for NAME, then the command.")
not_the_bot = Phrase("I only referee. Pick someone else.")

# Rule words
bad_words = Phrase("Those rules don't work: {cause}.")
first_word = Phrase("the first rule word")
word_after = Phrase("the rule word after {word}")
near_rule_word = Phrase("I don't know {word}. Did you mean {suggestion}?")
unknown_rule_word = Phrase("I don't know {word}. Try: {words}.")

# Challenges and starting
ring_closed = Phrase("The ring is closed to challenges right now.")
ring_busy = Phrase("The ring is busy with {red} and {blue}. Try again when they're done.")
not_yourself = Phrase("You can't fight yourself. Pick someone else.")
two_fighters = Phrase("A bout needs two different fighters.")
fighting_elsewhere = Phrase("{name} is in a bout in another channel.")
takes_no_challenges = Phrase("{name} isn't taking challenges.")
is_barred = Phrase("{name} is barred from the ring. A referee can !unbar them.")
guests_need_a_referee = Phrase("{name} is a guest, so a referee starts that one with !bout.")
already_challenging = Phrase("Your challenge to {name} still stands. !cancel withdraws it.")
already_challenged = Phrase("{name} has enough challenges to answer. Try again in a minute.")
too_many_challenges = Phrase("Too many challenges are waiting. Try again in a minute.")
no_challenge = Phrase("There's no such challenge waiting.")
opted_out = Phrase("Nobody can challenge you now. !optin changes that.")
opted_in = Phrase("You can be challenged again.")

# Fighting
no_bout = Phrase("No bout is on.")
not_fighting = Phrase("You aren't in a bout here.")
locked_in = Phrase("Locked in: {action}.")
locked_in_for = Phrase("{name} is locked in.")
spent = Phrase("No {action} left. Choose {choices}.")
wrong_action = Phrase("That's not a move in this bout. Choose {choices}.")
one_move = Phrase("That names two moves. Send just one.")
your_choices = Phrase("I didn't catch that. Send just {choices}.")
is_paused = Phrase("The bout is paused. Wait for a referee's !resume.")
waiting_for_fighter = Phrase("Not yet: I'm waiting for {who} to declare.")
waiting_for_dice = Phrase("Not now: I'm waiting for the dice.")
waiting_for_story = Phrase("Not yet: that blow is still being played out.")
waiting_for_call = Phrase("Not yet: the referee has to !call the round.")
already_rolled = Phrase("That die is already in.")
already_decided = Phrase("The last round is rolled, so the result stands.")
not_selfroll = Phrase("Fighters don't roll for themselves in this bout.")
nothing_to_tell = Phrase("There's no {kind} for you to tell.")
say_how = Phrase("Put your own words after !{kind}.")
words_in_open_chat = Phrase("That counts, but your words are shown only when typed in the channel.")

# Entered rolls
not_table = Phrase("I roll the dice in this bout. Start one with the word table to enter them.")
wrong_die = Phrase("{die} can't come from a d{faces}, which is what this roll needs.")
wrong_random = Phrase(
    "That roll is out of {out_of}, and this one needs a d{faces}: /random {faces}."
)
unclear_roller = Phrase(
    "I can't tell if that roll is {red}'s or {blue}'s. Use !rolls 4 2, red first."
)
unclear_you = Phrase('I can\'t tell who "You" is. Put their name there, or use !rolls 4 2.')
already_pasted = Phrase("That die is already in. To replace it, give both: !rolls 4 2.")
rolled_twice = Phrase("That has two rolls by {name}. Paste one for each fighter.")

# Refereeing
own_bout = Phrase("You're fighting in this bout, so another referee has to do that.")
nothing_to_undo = Phrase("No round has been rolled, so there's nothing to undo.")
just_undone = Phrase("That was just undone. To go back further, !undo again in a few seconds.")
already_void = Phrase("That bout is already void.")
already_paused = Phrase("The bout is already paused.")
not_paused = Phrase("The bout isn't paused.")
bad_duration = Phrase("Give a time from a second to an hour, such as 90s or 2m.")
nothing_to_replay = Phrase("That bout has no rolls to replay.")
replaying = Phrase("Bout {bout} is replaying on the overlay.")
no_clock = Phrase("No clock is running.")
nothing_held = Phrase("The bout isn't waiting for your word.")
no_injury = Phrase("{name} has told no injury to strike out.")
no_such_bout = Phrase("There is no bout with that number here.")
erased = Phrase("{name}'s words in bout {bout} are erased.")
now_barred = Phrase("{name} is barred from the ring.")
now_unbarred = Phrase("{name} is welcome in the ring again.")
appointed = Phrase("{name} is now a referee.")
appointed_for_visit = Phrase("{name} is a referee until they leave, as they have no account.")
dismissed = Phrase("{name} is no longer an appointed referee.")
needs_an_account = Phrase("{name} has to be in the chat for that.")

# Ring names, portraits and guests
named = Phrase("In the ring, that's now {name}.")
name_length = Phrase("A name has 1 to {most} characters.")
name_has_link = Phrase("A name can't hold a link. Put a space after any dot.")
name_punctuation = Phrase("A name can't start with punctuation, or hold \", @ or |.")
name_taken = Phrase("Someone here already goes by that name.")
guest_added = Phrase("{name} is on the roster as a guest.")
guest_needs_name = Phrase("A guest has no other name. Give them a new one instead.")
nobody_to_merge = Phrase("I can't find the first of those. It's !merge OLD NEW.")
same_fighter = Phrase("Those are one fighter already.")
merge_opponents = Phrase("Those two have fought each other, so they can't be one person.")
merged = Phrase("{old}'s record now belongs to {name}.")
portrait_hung = Phrase("{name}'s portrait is updated.")
not_a_picture = Phrase("A portrait is a PNG, JPEG, GIF or WebP picture of up to 2 MB.")

# Look-ups
no_bout_yet = Phrase("No bout yet. Start one with !fight NAME.")
live_score = Phrase("Bout {bout}, round {round}. {score}")
paused_score = Phrase("Bout {bout} is paused in round {round}. {score}")
last_result = Phrase("No bout is on. The last: {ending} {score}")
record = Phrase("{name} in {season}: {wins}, {losses}, {draws}. #{place} with {points}.")
no_record = Phrase("{name} has no bouts in {season} yet.")
unknown_record = Phrase("Nobody by that name has fought here yet.")
top = Phrase("{season} (wins-losses-draws): {rows}")
top_row = Phrase("{place}. {name} {wins}-{losses}-{draws}")
no_standings = Phrase("Nobody has a result in {season} yet. Be the first: !fight NAME.")
luck = Phrase(
    "{name} averages {average} over {rolls}, where chance gives {expected}: "
    "luckier than {percent}% of fair runs."
)
little_luck = Phrase(
    "{name} averages {average} over {rolls}, where chance gives {expected}. Too few to judge."
)
no_luck = Phrase("{name} has rolled no dice here yet.")
overview = Phrase(
    "I referee dice fights. !fight NAME challenges someone, who can !accept or !decline; then I "
    "tell you each step. Alone? !spar. Also: !join !when !rules !score !odds !pick !record !versus "
    "!top !belt !yield. More: !help fight, !help referee."
)
command_help = Phrase("{summary} Like this: {examples}")
referee_help = Phrase("Referees have: {commands}. For one of them: !help undo.")

# Rules
PLAIN_RULES = Phrase("{title}: each round, declare {actions}.")
TAGS = {
    "stamina": "with Stamina",
    "noref": "No Referee",
    "noref-first": "No Referee (Initiative speaks first)",
    "draws": "draws allowed",
    "5": "5 rounds",
    "7": "7 rounds",
    "selfroll": "fighters roll",
    "table": "table dice",
    "called": "the referee calls each round",
}
roughhousing = Phrase(
    "Roughhousing: {declaring}, add a d{faces}, high total wins. Signature +3 (once), Heavy +2 "
    "(twice), Light +1, Rally +0 (once). Rally, or your first win by 3+, gives +2 next roll. "
    "{goal} By The Rough Landing, from Fate Accelerated by Evil Hat Productions; CC BY-SA 3.0 US."
)
secretly = Phrase("pick a move in secret")
in_turn = Phrase("pick moves in turn (Initiative takes ties)")
three_wins = Phrase("First to 3 rounds.")
stamina = Phrase("Losing a round costs the gap from 10 Stamina.")
fight_night = Phrase(
    "Fight Night: {rounds} rounds. Both roll a d{faces}, and the higher scores. The lower roller "
    "declares first: !attack (say how) or !defend. An attack hits if it out-rolls the target: by "
    "1-3 Hurt, 4-6 Wounded, 7+ Mauled, and the target tells the !injury. Most points wins, and "
    "tells the !finish."
)
