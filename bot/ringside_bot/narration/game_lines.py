"""The words for the game's chat, where nobody can type a command or knows of the bot."""

from ringside_bot.narration.phrase import Phrase

heading = Phrase("[{red} v {blue}]")
round_begins = Phrase("Round {round}!")
to_every_ring = Phrase("These pairs: {how}")
first_tell = Phrase("Send the referee a tell with your move: {moves}.")
tell = Phrase("Send your move in a tell.")
tell_once_more = Phrase("{who}, send your move again, in a tell of just that word.")
roll_once_more = Phrase("Rolls count only after that, so then both roll again.")
first_roll = Phrase("Say when you have, and once both have, roll {dice}.")
then_roll = Phrase("Once both have, roll {dice}.")
declare_first = Phrase(
    "{who} moves first, then {other}. Emote your move, and send the referee a tell: {moves}."
)
declare_second = Phrase("{who}, emote your answer, and send the referee a tell: {moves}.")
declare_alone = Phrase("{who}, emote your move, and send the referee a tell: {moves}.")
only_move = Phrase("{who}, emote your {move}.")
then_both_roll = Phrase("Then both roll {dice}.")
both_roll = Phrase("Both roll {dice}.")
one_rolls = Phrase("{who}, roll {dice}.")
dice_for = Phrase("Dice for {purpose}!")
rolled_for_them = Phrase("The referee has the dice.")
random = Phrase("/random {faces}")
bare_random = Phrase("/random (no number)")
other_dice = Phrase("a number from {lowest} to {highest}")
injury = Phrase("{who}, emote how it hurt.")
after_that = Phrase("After that: {prompt}")
finish = Phrase("{who}, you've won! Emote how it ends.")
await_call = Phrase("Wait for the referee to call round {round}.")
walk_out = Phrase("Fighters, to the ring!")
paused = Phrase("Hold! The referee has paused the bout.")
time_allowed = Phrase("You have {time}.")

sign_up = Phrase("Sign-up is open! {format}: {rules}. Send the referee a tell to enter.")
rush = Phrase("{count} have signed up! Send the referee a tell to enter.")
last_call = Phrase(
    "Fight night starts in {time}, with {count} signed up. Last call: send the referee a tell!"
)
nobody_ready = Phrase("The hill needs two fighters. Send the referee a tell to take a turn.")
put_off = Phrase("{pair} is put off until later.")
bout_goes_on = Phrase("That is after this bout, which goes on unless {name} yields.")
reported = Phrase("{winner} beats {loser}!")
challenge = Phrase("{challenger} calls out {target}! {rules}. Tell the referee if you accept.")
open_challenge = Phrase("{challenger} will fight anyone! {rules}. Tell the referee if you accept.")
for_a_place = Phrase("{calls} Tell the referee if you accept.")
rounds_called = Phrase("From now on, wait for the referee to call each round.")
tell_again = Phrase("Emote another.")
ring_opened = Phrase("The ring is open! Send the referee a tell if you want a bout.")

royale_sign_up = Phrase(
    "Royale! Everyone fights at once, with {hearts} each. Send the referee a tell to enter."
)
royale_starts = Phrase("The royale starts in {time}. Send the referee a tell to enter.")
royale_by_lot = Phrase("{places:,} of {entered:,} were drawn by lot.")
wave = Phrase(
    "Wave {wave}: {standing:,} standing. Send the referee a tell with your move within {time}: "
    "{moves}."
)
choice = Phrase("{move} +{adds}")
royale_paused = Phrase("The royale is paused.")
royale_restarted = Phrase("The royale is back on.")
