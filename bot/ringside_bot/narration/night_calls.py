"""The words for nights, seasons and corrections."""

from ringside_bot.narration.phrase import Phrase

FORMATS = {
    "single": "Single elimination",
    "double": "Double elimination",
    "roundrobin": "Round robin",
    "hill": "King of the hill",
}
STAGES = {
    "winners": Phrase("Round {round} of the bracket"),
    "losers": Phrase("Losers' bracket, round {round}"),
    "final": Phrase("The final"),
    "reset": Phrase("The reset final, winner takes all"),
    "league": Phrase("Round {round} of the table"),
    "hill": Phrase("For the hill"),
}

# Sign-up
sign_up = Phrase("Sign-up is open! {format}: {rules}. Type !join to get on the card.")
signed_up = Phrase("On the card: {names}. That makes {count}.", "Welcome, {names}! {count} so far.")
left = Phrase("{name} is off the card.")
takes_bye = Phrase("{name} is late, but takes a bye's place on the card!")
returns = Phrase("{name} is back on the card.")
had_a_place = Phrase("A substitute must be new to tonight's card, and {name} isn't.")
joins_queue = Phrase("{name} joins the queue.")
withdraws = Phrase("{name} withdraws from the night.")
both_withdrawn = Phrase("Both are off the card.")
substituted = Phrase("{new} takes {old}'s place on the card.")
no_night = Phrase("No night is on.")
night_is_on = Phrase("A night is already on. !night end closes it.")
already_in = Phrase("{name} is already on the card.")
already_out = Phrase("{name} is out of tonight's card.")
not_in = Phrase("{name} isn't on the card.")
card_full = Phrase("The card is full, at {most}.")
no_bye_left = Phrase("The card is drawn, and no bye is left to take.")
mid_bout = Phrase("{name} is fighting now. That bout has to end first.")
no_draws = Phrase("A knockout bracket needs a winner, so it can't have draws.")
ring_is_the_cards = Phrase("Tonight's card has the ring. Challenges open again after it.")

# Running the card
too_few = Phrase("A night needs at least two fighters. People sign up with !join.")
not_started = Phrase("Sign-up is still open. !night start draws the card.")
already_started = Phrase("The card is already drawn. !next starts a bout.")
drawn = Phrase("The card is drawn: {count} fighters. {format}, {seeding}.")
by_rating = Phrase("seeded by rating")
at_random = Phrase("drawn at random")
byes = Phrase("Byes: {names}.")
up_next = Phrase("Up next: {red} against {blue}, on the referee's !next.")
up_shortly = Phrase("Up next: {red} against {blue}, in {time}.")
on_deck = Phrase("{stage}! On deck: {who}.")
stage_only = Phrase("{stage}!")
nobody_ready = Phrase("The hill needs two fighters: !join the queue, or a referee can !night end.")
runs_itself = Phrase("The card now runs itself.")
waits_for_next = Phrase("Each bout now waits for the referee's !next.")
finish_the_bout = Phrase("A bout on the card is still live. Finish it or !void it first.")
cancelled = Phrase("Tonight's sign-up is closed, with no card.")
champion = Phrase("{name} is tonight's champion!", "And the night belongs to {name}!")
no_champion = Phrase("The night ends with no champion.")
recap = Phrase("{format}: {fighters}, {bouts}, {time}.")
champions_run = Phrase("{name} went {wins}-{losses}, beating {beaten}.")
longest = Phrase("Longest bout: {red} against {blue}, {rounds} rounds.")
reopened = Phrase("The night is open again.")
new_champion = Phrase("That night's champion is now {name}.")
champion_struck = Phrase("That night now has no champion.")

# Asking about it
status_open = Phrase("Sign-up is open, with {count} in. {format}: {rules}. Type !join.")
status_running = Phrase("{format}: {left} left, so about {time} to go.")
status_hill = Phrase("King of the hill: {queue}. !join gets in the queue.")
status_over = Phrase("The last night went to {name}.")
when_open = Phrase("{name} is signed up. The card isn't drawn yet.")
when_now = Phrase("{name} is fighting now!")
when_next = Phrase("{name} is up next.")
when_later = Phrase("{name} is up after {bouts}, in about {time}.")

# The weekly night
scheduled = Phrase("Fight night is every {weekly}. The next is in {time}.")
scheduled_now = Phrase("Fight night is every {weekly}, which is now!")
unscheduled = Phrase("There is no weekly night.")
bad_schedule = Phrase("I can't read that: {cause}. Try: Monday 19:00-21:00 America/Los_Angeles")
reminder = Phrase("Fight night starts in {time}! Sign-up opens {lead} before.")
last_call = Phrase("Fight night starts in {time}, with {count} on the card. Last call to !join!")
old_card_in_the_way = Phrase(
    "Tonight's sign-up is waiting for a referee to !night end the old card."
)
bell_time = Phrase("It's fight night, with {count} on the card! A referee can !night start.")

# Seasons
new_season = Phrase("{name} begins! The standings start afresh; ratings and the belt carry on.")
season_taken = Phrase("There is already a season or a board by that name.")
season_mid_night = Phrase("Start the new season after tonight's card.")
seasons = Phrase("This is {name}. For past ones, !top and its name, or !top all: {past}.")
only_season = Phrase("This is {name}.")
which_board = Phrase(
    "The boards are: !top, !top all, rating, streaks, titles, nights, play, comebacks, picks, "
    "or a !season."
)
board = Phrase("{title}: {rows}")
empty_board = Phrase("Nobody is on that board yet.")
form = Phrase("Rating {rating}. Form, latest first: {form}.")
favourite = Phrase("{name} favours {action}.")
versus = Phrase("{one} {wins}, {another} {losses}, {draws}. {one}'s form against them: {form}.")
never_met = Phrase("{one} and {another} have never met.")
unranked = Phrase(
    "It won't count in the standings: only {most} challenges between a pair count in 24 hours."
)

# The belt
for_the_belt = Phrase("This one is for the belt!")
belt_won = Phrase("And the new champion: {name} takes the belt!")
belt_kept = Phrase("And still champion: {name}, with {defences}!")
belt_vacant = Phrase("Nobody holds the belt. A referee can put it up with !titlebout RED BLUE.")
belt = Phrase("{name} holds the belt, with {defences}.")
belt_before = Phrase("Before that: {names}.")

# Corrections
moved_past = Phrase(
    "The bracket has moved past that: {bouts} depended on it. To void {those} too, say it again "
    "with the word rollback at the end."
)
others_depend = Phrase("Other bouts on the card depend on that result. Use !overturn or !void.")
same_card = Phrase("Both were on the last card, which can still be reopened. Merge them tomorrow.")
still_live = Phrase("That bout isn't over. !dq or !void ends it.")
already_won = Phrase("{name} is already the winner of that bout.")
pairing_gone = Phrase("The card has been redrawn or refought since that bout, so it stays void.")
night_is_closed = Phrase("That bout's night is closed. !overturn or !void can still correct it.")
forgotten = Phrase("Done: that name, portrait and all their words are erased.")
forget_for_sure = Phrase("This erases the name, portrait and words for good. Add the word confirm.")
nothing_to_forget = Phrase("I keep nothing about you.")
busy_tonight = Phrase("{name} is fighting, or on tonight's card. Try again afterwards.")
