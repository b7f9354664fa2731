"""What someone on Discord is told, in private, of their own tap or command."""

from ringside_bot.narration.phrase import Phrase

done = Phrase("Done.")
rolled = Phrase("Your die is rolled.")
yielded = Phrase("You've given up the bout.")
backing = Phrase("You're backing {name}.")
challenged = Phrase("Your challenge to {target} is up. /cancel withdraws it.")
queued = Phrase("Your bout with {name} is number {place} in the queue. /when gives your wait.")
bout_on = Phrase("Your bout with {name} is on. Its buttons take your moves.")
declined = Phrase("You've turned the challenge down.")
cancelled = Phrase("That's called off.")
joined = Phrase("You're in, as {name}.")
left = Phrase("You've left.")

moved_on = Phrase("That button is out of date, so nothing was done. Use the latest ones.")
not_your_bout = Phrase("That bout is between {red} and {blue}, so nothing was done.")
already_moved = Phrase("You've already chosen {action}, and that stands.")
already_backing = Phrase("You're already backing {name}. Only /pick changes that.")
picks_closed = Phrase("Picks are taken only for the bout on stream, until its first roll.")
fighters_cant_pick = Phrase("You can't pick while you're in the fight yourself.")
pick_someone_standing = Phrase("Name someone who is still standing in the royale.")
challenge_gone = Phrase("That challenge is no longer open, so nothing was done.")
own_challenge = Phrase("That's your own challenge. /cancel withdraws it.")
not_your_challenge = Phrase("That challenge is for {name}, so nothing was done.")
open_to_anyone = Phrase("That challenge is open to anyone, so there's nothing to turn down.")
night_over = Phrase("That night is over, so nothing was done. /night says what's on.")
already_in = Phrase("You're already in.")
not_in = Phrase("You aren't in tonight, so nothing was done.")
not_standing = Phrase("You aren't standing in the royale. /pick backs someone who is.")

unknown = Phrase("I don't know that button or command, so nothing was done. Try /help.")
wrong_place = Phrase("I don't referee here.")
go_to = Phrase("Use {channels}.")
broken = Phrase("Something went wrong on my side. /score or /when shows whether that counted.")

overview = Phrase(
    "I referee dice fights. /challenge calls someone out, or anyone at all, and /spar is practice "
    "against the house. A bout, a challenge or a sign-up gets a message here: tap its buttons."
)
more_help = Phrase(
    "To follow along: /score, /odds, /pick, /when, /bracket, /record, /top and /rules. "
    "/ringname sets the name that you fight under, and /link adds your account in the stream's "
    "chat. Any chat command can follow /ring, as in !luck. /help explains each."
)
how_to_play = Phrase(
    "It's a royale! {way_in} Each wave, tap a move on its message here. /when gives your hearts, "
    "and /rules says how it works."
)
nobody_by_that_name = Phrase(
    "I can't find anyone by that name. Choose from the list as you type, or mention them with @."
)
cannot_find_user = Phrase(
    "I couldn't check that name just now. If they're on Discord, mention them with @."
)
not_a_command = Phrase("I didn't catch that. Try /help.")
your_choices = Phrase("I didn't catch that. Tap a button on your bout: {choices}.")
too_late = Phrase("That came after its round had ended. Use the buttons for round {round}.")
too_busy = Phrase("I have too much waiting just now, so that didn't count. Try again in a moment.")
