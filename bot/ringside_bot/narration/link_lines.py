"""The words for linking accounts, and for telling namesakes apart."""

from ringside_bot.narration.phrase import Phrase

code = Phrase(
    "Type {command} in the stream's chat within {time}. "
    "Then come back here to finish, with !link and your name in that chat."
)
code_for_name = Phrase(
    "Type {command} in the stream's chat within {time}, from the account that you named."
)
code_was_anothers = Phrase("Your last code was typed by {name}, so here is a new one.")
start_on_discord = Phrase("Start on Discord, with /ring link. It gives you a code to type here.")
not_here = Phrase("That code is for the stream's chat. Type it there.")
one_chat = Phrase("This ring has just the one chat, so there is nothing to link.")
needs_an_account = Phrase(
    "Anyone can take a nick, so log in to your IRC account first. Then get a new code."
)
wrong_code = Phrase("That code is wrong, used or too old. Get a new one on Discord: /ring link")
too_many_guesses = Phrase("That's too many wrong codes. Try again in {time}.")
not_yours = Phrase(
    "That code was for another name, and is now used up. If it was yours, "
    "get a new one on Discord: /ring link {login}"
)
finish_on_discord = Phrase(
    "That code is from {who} on Discord. If that isn't you, type !unlink. "
    "If it is, finish there: /ring link {login}"
)
typed_by = Phrase(
    "{name} typed your code. If that isn't you, give !link and your own name, for a new code. "
    "If it is, finish with: !link {login}"
)
not_yet = Phrase("{why} Then finish on Discord: /ring link {login}")
linked = Phrase(
    "{name} and {who} on Discord are now one fighter, with one record. "
    "If they aren't both you, type !unlink."
)
already_linked = Phrase("{name} is linked to {who} on Discord. To change that, !unlink first.")
unlinked = Phrase("{name} keeps the record, and their Discord account starts afresh.")
called_off = Phrase("That link is called off.")
not_linked = Phrase("There is no link to undo.")
merged = Phrase("Both accounts now play as that one fighter.")
moderators_link = Phrase(
    "That would link two accounts, which takes a moderator. They can do it themselves with !link."
)
which_one = Phrase("More than one person goes by that name. Say {choices}.")
SOMEONE = "someone"
