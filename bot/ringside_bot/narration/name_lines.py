"""The words for names, guests, portraits, merging and forgetting."""

from ringside_bot.base.pictures import LARGEST_BYTES, LARGEST_SQUARE, MOST_FRAMES, Flaw
from ringside_bot.narration.phrase import Phrase

nobody_by_that_name = Phrase("I can't find anyone by that name. Check the spelling.")
nobody_for_corner = Phrase(
    'I can\'t find the fighter for the {side} corner. Put a name with spaces in "quotes"; '
    "add someone with no account by !guest NAME."
)
cannot_find_user = Phrase(
    "I couldn't check that name just now. I'll know them once they type any command here."
)
which_fighter = Phrase("Name one of the fighters: {red} or {blue}.")
desk_needs_a_name = Phrase("Say whom that is for: !for NAME, then the command.")
not_the_bot = Phrase("I only referee. Pick someone else.")
named = Phrase("In the ring, that's now {name}.")
name_length = Phrase("A name has 1 to {most} characters.")
name_has_link = Phrase("A name can't hold a link. Put a space after any dot.")
name_punctuation = Phrase("A name can't start with punctuation, or hold \", @ or |.")
name_taken = Phrase("Someone here already goes by that name.")
name_in_open_chat = Phrase("A ring name must be typed in the channel.")
ring_names_are_off = Phrase("Ring names are turned off here.")
joined_without_name = Phrase("You're in as {name}. {why}")
name_waits = Phrase(
    "Your ring name is waiting for a referee[[: !approve @{login} or !refuse @{login}]]"
)
name_approved = Phrase("{who} now fights as {name}.")
name_refused = Phrase("{who} a referee turned that ring name down, so you stay {name}.")
name_changed = Phrase("{name} has asked for another name since. Look again.")
no_name_waits = Phrase("They have no ring name waiting. Give their chat name.")
POLICIES = {
    "on": Phrase("Anyone may choose a ring name."),
    "approve": Phrase("A new ring name now waits for a referee to !approve it."),
    "off": Phrase(
        "Ring names are off. One that is in use stays until a referee types !for NAME ringname off."
    ),
}
may_be_the_guest = Phrase(
    "{who} we have a guest called {guest}. If that's you, a referee can give you their record"
    '[[: !merge "{guest}" @{login}]]'
)
guest_added = Phrase("{name} is on the roster as a guest.")
guest_needs_name = Phrase("A guest has no other name. Give them a new one instead.")
nobody_to_merge = Phrase("I can't find the first of those. It's !merge OLD NEW.")
same_fighter = Phrase("Those are one fighter already.")
merge_opponents = Phrase("Those two have fought each other, so they can't be one person.")
merged = Phrase("{old}'s record now belongs to {name}.")
portrait_set = Phrase("{name}'s portrait is updated.")
pictures_on = Phrase("Fighters wear their Twitch pictures.")
pictures_off = Phrase("Twitch pictures are off and erased. Fighters wear emblems instead.")
picture_hidden = Phrase("{name}'s Twitch picture is hidden.")
picture_allowed = Phrase("{name}'s Twitch picture is no longer hidden.")
bad_portrait = {
    Flaw.WRONG_FORMAT: Phrase("That isn't a PNG, JPEG, GIF or WebP picture."),
    Flaw.DAMAGED: Phrase("That picture is damaged or cut short. Save it again."),
    Flaw.TOO_MANY_BYTES: Phrase(f"That picture is over the limit of {LARGEST_BYTES / 1e6:g} MB."),
    Flaw.TOO_MANY_FRAMES: Phrase(f"That animation is over the limit of {MOST_FRAMES} frames."),
    Flaw.TOO_MANY_PIXELS: Phrase(
        f"That picture has too many pixels. The limit is {LARGEST_SQUARE} by {LARGEST_SQUARE}, "
        "which an animation's frames share."
    ),
}
same_night = Phrase("Both have fought on a card that can still change. Merge them tomorrow.")
merge_mid_bout = Phrase("{name} is in the ring. Try again afterwards.")
no_such_chatter = Phrase(
    "I know only the guest by that name. Try again once the chatter is in the channel."
)
one_place_kept = Phrase("They keep one place on the card.")
bar_kept = Phrase("They are still barred.")
EMPTY_PLACE = "Empty place"
forgotten = Phrase("Done: that name, portrait and all their words are erased.")
forget_for_sure = Phrase("This erases the name, portrait and words for good. Add the word confirm.")
nothing_to_forget = Phrase("I keep nothing about you.")
busy_tonight = Phrase("{name} is fighting, or on tonight's card. Try again afterwards.")
