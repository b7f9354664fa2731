"""The words for role-play and ring names from Discord, which wait for a referee."""

from ringside_bot.narration.phrase import Phrase

words_wait = Phrase(
    "Your words wait for a referee, and play goes on. I'll say in this channel when one has ruled."
)
words_told = Phrase("Your words are in.")
words_cut = Phrase("I kept only the first {most} characters.")
words_barred = Phrase("Your move counts, but you are barred, so your words aren't kept.")
name_waits = Phrase("Your ring name waits for a referee. I'll say here when one has ruled.")
a_name_waits = Phrase("A ring name awaits a referee. Moderators: /desk")
approved = Phrase("A referee approved {name}'s {kind} in bout {bout}.")
quoted = Phrase("It reads: “{text}”")
refused = Phrase("A referee turned down the words of {name}'s {kind} in bout {bout}.")
may_tell_again = Phrase("They may be written afresh with !{kind}.")
gone = Phrase("Those words aren't waiting any more: they were changed, withdrawn or ruled on.")
look_first = Phrase("{name}'s words came from Discord, so read them first: !review")
none_wait = Phrase("No words are waiting.")
some_wait = Phrase(
    "{count} waiting. Read them at the desk, with /desk on Discord, or by sending me !review "
    "in private."
)
shown = Phrase("{heading}: “{text}”")
how_to_rule = Phrase("Answer !approve words {code} or !refuse words {code} ({count} waiting).")

not_your_turn = Phrase("It isn't your turn to move.")
nothing_to_tell = Phrase("There is nothing for you to tell in that bout just now.")
moved_on = Phrase("The bout moved on while you were writing, so that move wasn't made.")
out_of_date = Phrase("That button is out of date. Late words still count after !injury or !finish.")
