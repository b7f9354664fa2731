"""What a referee's panel on Discord says of a tap."""

from ringside_bot.narration.phrase import Phrase

moved_on = Phrase("Things had moved on, so nothing was done. This is how they stand now.")
form_too_late = Phrase("Things moved on while that form was open, so what you typed wasn't used.")
draft_kept = Phrase("Open the form again to mend what you typed.")
roll_back = Phrase("Void {those} too?")
