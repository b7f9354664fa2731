"""The words for what a bout awaits, and for its clock. A lesson is for a fighter's first bout."""

from ringside_bot.narration.phrase import Phrase

secret_lesson = Phrase("{who} {whisper} a move: {moves}. Or type it here, like {example}. {time}!")
secret_first_round = Phrase("{who} round {round}: {whisper} your move, {time}.")
secret_after_a_miss = Phrase("{who} round {round}: {whisper} a move or type {example}, {time}.")
secret_next_round = Phrase("{who} round {round}!")
declare_openly = Phrase("{who} round {round}: type {moves}, {time}.")
declare_first = Phrase("{who} you're first: {moves}, {time}.")
declare_second = Phrase("{who} your answer: {moves}, {time}.")
declare_alone = Phrase("{who} your turn: {moves}, {time}.")
say_how = Phrase("(say how)")
declare_for_guests = Phrase(
    "[[Referee, declare for {who} at the desk, or with !for NAME {moves}.]]"
)
declare_secretly_for_guests = Phrase(
    "[[Referee, declare for {who} at the desk, or {whisper} !for NAME {moves}.]]"
)

roll_yourselves = Phrase("{who} !roll {die} for {purpose}, {time}.")
enter_rolls = Phrase("{who} roll {die} for {purpose}.[[ Referee: !rolls, {red}'s then {blue}'s.]]")
usual_die = Phrase("a d{faces}")
other_die = Phrase("{lowest}–{highest}")
for_opening = Phrase("the opening")
for_round = Phrase("round {round}")
for_attack = Phrase("{attacker}'s attack")

injury_lesson = Phrase("{who} type !injury and how it hurt, {time}.")
tier_lesson = Phrase("{tier} means {meaning}.")
tell_injury = Phrase("{who} your !injury, {time}.")
finish_lesson = Phrase("{who} you've won! Type !finish and how it ends, {time}.")
tell_finish = Phrase("{who} it's yours: !finish it, {time}.")
tell_for_guest = Phrase("{who} has {time} for the {kind}.[[ Referee: !for NAME {kind}, or !call.]]")
await_call = Phrase("[[Round {round} starts on the referee's !call.]]")

hurry = Phrase("{who} {time} left, or it's {action}.")
hurry_or_forfeit = Phrase("{who} {time} left, or you forfeit.")
hurry_to_roll = Phrase("{who} {time} left to !roll, or I roll for you.")
hurry_to_tell = Phrase("{who} {time} left for your !{kind}.")
defaulted = Phrase("Time! It's {action} for {who}.")

ON_DISCORD = "on Discord, tap"
"""How to declare, where a chat's own way would be "whisper me"."""
