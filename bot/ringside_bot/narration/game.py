"""The announcer's voice in the game's chat, which a host copies from the desk."""

from dataclasses import replace

from ringside_bot.narration import (
    arranging_lines,
    bout_lines,
    challenge_lines,
    game_lines,
    name_lines,
    night_lines,
    pick_lines,
    prompt_lines,
    referee_lines,
    report_lines,
    ring_lines,
    royale_lines,
    rule_lines,
    schedule_lines,
    time_lines,
)
from ringside_bot.narration.phrase import Phrase, Rotation, Voice, without_commands

IN_PLACE_OF: tuple[tuple[Phrase, Phrase], ...] = (
    (night_lines.sign_up, game_lines.sign_up),
    (night_lines.rush, game_lines.rush),
    (night_lines.nobody_ready, game_lines.nobody_ready),
    (schedule_lines.last_call, game_lines.last_call),
    (arranging_lines.put_off, game_lines.put_off),
    (ring_lines.bout_goes_on, game_lines.bout_goes_on),
    (bout_lines.ENDINGS["reported"], game_lines.reported),
    (challenge_lines.challenge, game_lines.challenge),
    (challenge_lines.open_challenge, game_lines.open_challenge),
    (challenge_lines.for_a_place, game_lines.for_a_place),
    (referee_lines.rounds_called, game_lines.rounds_called),
    (referee_lines.tell_again, game_lines.tell_again),
    (rule_lines.ring_opened, game_lines.ring_opened),
    (royale_lines.sign_up, game_lines.royale_sign_up),
    (royale_lines.starts_shortly, game_lines.royale_starts),
    (royale_lines.by_lot, game_lines.royale_by_lot),
    (royale_lines.wave, game_lines.wave),
    (royale_lines.choice, game_lines.choice),
    (royale_lines.paused, game_lines.royale_paused),
    (royale_lines.restarted, game_lines.royale_restarted),
)
"""A line for chat, and the game's own. Any other loses only its sentences that name a command."""

_UNSAID = [  # A list, since the catalogue would name the phrases in a tuple a second time.
    *(pick_lines.crowd, pick_lines.picks_paid, pick_lines.nobody_picked),
    *(pick_lines.already_paid, pick_lines.already_refunded),
    *(royale_lines.picked, *royale_lines.TIPS),
    *(report_lines.no_points, report_lines.no_score, report_lines.still_a_report),
    *(name_lines.name_approved, name_lines.name_refused, name_lines.may_be_the_guest),
    *name_lines.POLICIES.values(),
    *(night_lines.runs_itself, royale_lines.starts_itself, royale_lines.waits_to_start),
    *(time_lines.changed, time_lines.brisk_tonight, arranging_lines.rules_gone),
    *(rule_lines.default_clock, prompt_lines.say_how),
]
"""They are about the stream or the bot, and mean nothing to someone in the game."""


def game_voice(voice: Voice, rotation: Rotation) -> Voice:
    """The channel's voice, with the host's own words, as the game is to hear it."""
    own = {
        phrase: usable
        for phrase, variants in voice.rewording.items()
        if (usable := tuple(filter(without_commands, variants)))
    }
    rewording = {
        **own,
        **{usual: own.get(game, game.variants) for usual, game in IN_PLACE_OF},
        **dict.fromkeys(_UNSAID, ("",)),
    }
    return replace(
        voice, rewording=rewording, rotation=rotation, to_the_referee=False, in_the_game=True
    )
