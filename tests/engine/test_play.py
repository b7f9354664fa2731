import pytest

from ringside_engine import moves
from ringside_engine.bout import CALL, Bout
from ringside_engine.corners import Side
from ringside_engine.moves import Declare, Ending, Miss, MoveOn, Reason, Roll, Stop, Undo
from ringside_engine.play import play
from ringside_engine.refusals import AlreadyDecided, NotAwaited, NothingToUndo
from ringside_engine.system import Cue
from ringside_engine.words import parse_rules

RED, BLUE = Side
RED_WINS_A_ROUND = (Declare(RED, "light"), Declare(BLUE, "light"), Roll(3, 2))
QUIET_ROUND = (Roll(9, 2), Declare(BLUE, "defend"), Declare(RED, "defend"))


def after(words, *played):
    bout = Bout.start(parse_rules(words))
    for move in played:
        bout, _ = play(bout, move)
    return bout


def test_a_secret_choice_can_change_until_both_are_in():
    changed = (Declare(RED, "heavy"), Declare(RED, "rally"), Declare(BLUE, "light"))
    assert after("", *changed, Roll(1, 1)).rounds[0].actions == ("rally", "light")
    with pytest.raises(NotAwaited):
        after("", *changed, Declare(RED, "heavy"))


def test_public_declarations_come_in_turn_and_are_final():
    with pytest.raises(NotAwaited):
        after("noref", Roll(5, 2), Declare(RED, "light"))
    with pytest.raises(NotAwaited):
        after("noref", Roll(5, 2), Declare(BLUE, "light"), Declare(BLUE, "heavy"))


def test_only_a_second_miss_in_a_row_forfeits():
    missed = (Declare(RED, "light"), Miss((BLUE,)))
    assert after("", *missed, Roll(1, 2), *RED_WINS_A_ROUND, *missed).ending is None
    assert after("", *missed, Roll(1, 2), *missed).ending == Ending(Reason.FORFEIT, RED)


def test_forfeits_are_judged_once_both_have_had_their_turn():
    to_the_brink = (Roll(9, 2), Miss((BLUE,)), Miss((RED,)), Roll(9, 2), Miss((BLUE,)))
    assert after("fightnight", *to_the_brink).ending is None
    assert after("fightnight", *to_the_brink, Miss((RED,))).ending.reason == "no-contest"
    assert after("fightnight", *to_the_brink, Declare(RED, "attack")).ending.winner == RED


def test_each_strike_is_played_out_before_the_next_is_rolled():
    hit = (Roll(9, 2), Declare(BLUE, "attack"), Declare(RED, "attack"), Roll(15, 10))
    assert after("fightnight", *hit).awaited == Cue("injury", BLUE, "wounded")
    assert after("fightnight", *hit, MoveOn()).awaited.attacker == BLUE


def test_the_knockout_round_comes_before_the_decision_and_cannot_be_yielded():
    assert after("fightnight", *QUIET_ROUND * 5).awaited == Cue("finish", RED)
    assert after("fightnight", *QUIET_ROUND * 5, MoveOn()).ending == Ending(Reason.DECISION, RED)
    with pytest.raises(AlreadyDecided):
        after("fightnight", *QUIET_ROUND * 5, Stop(Reason.YIELD, BLUE))


def test_called_rounds_each_wait():
    assert after("called").awaited == CALL
    assert after("called", MoveOn(), *RED_WINS_A_ROUND).awaited == CALL
    assert after("called", moves.CallRounds(False)).awaited.secret


def test_undo_gives_back_uses_advantage_and_the_result():
    last = (Declare(RED, "signature"), Declare(BLUE, "rally"), Roll(6, 1))
    bout = after("", *RED_WINS_A_ROUND * 2, *last, Undo())
    assert bout.ending is None
    assert bout.position == after("", *RED_WINS_A_ROUND * 2).position
    assert bout.awaited.sides == (RED, BLUE)
    assert [throw.discarded for throw in bout.throws] == [False, False, True]
    assert bout.next_throw == 3


def test_undo_with_table_dice_keeps_the_declarations():
    typo = (Declare(RED, "heavy"), Declare(BLUE, "rally"), Roll(6, 1))
    [mended] = after("table", *typo, Undo(), Roll(1, 6)).rounds
    assert (mended.actions, mended.winner) == (("heavy", "rally"), BLUE)


def test_undo_keeps_initiative_until_the_opening_roll_is_itself_undone():
    played = (Roll(5, 2), Declare(BLUE, "light"), Declare(RED, "light"), Roll(1, 6))
    assert after("noref table", *played, Undo()).position.board()["initiative"] == RED
    assert after("noref table", *played, Undo(), Undo()).awaited.purpose == "opening"
    with pytest.raises(NothingToUndo):
        after("noref", *played, Undo(), Undo())


def test_undo_in_fight_night_mends_a_mistyped_opening_roll():
    bout = after("fightnight table", *QUIET_ROUND, Roll(19, 2), Undo())
    assert (len(bout.rounds), bout.position.score) == (1, (1, 0))
    bout = after("fightnight table", *QUIET_ROUND, Undo(), Roll(2, 9))
    assert (len(bout.rounds), bout.position.score) == (1, (0, 1))


def test_undo_passes_over_the_bots_own_opening_roll():
    assert after("fightnight", *QUIET_ROUND, Roll(19, 2), Undo()).position.score == (0, 0)


def test_undo_lifts_an_early_ending_and_leaves_the_rounds():
    bout = after("", *RED_WINS_A_ROUND, Stop(Reason.DQ, RED), Undo())
    assert (bout.ending, len(bout.rounds)) == (None, 1)
    bout = after("", Miss((RED, BLUE)), Roll(1, 2), Miss((RED, BLUE)), Undo())
    assert (bout.ending, bout.awaited.sides) == (None, (RED, BLUE))


def test_undoing_a_void_restores_the_result_that_it_replaced():
    bout = after("", Stop(Reason.YIELD, RED), Stop(Reason.VOID), Undo())
    assert bout.ending == Ending(Reason.YIELD, BLUE)


def test_a_referee_can_amend_a_declaration_until_its_dice_are_in():
    declared = (Declare(RED, "heavy"), Declare(BLUE, "light"))
    bout = after("table", *declared, moves.Amend(RED, "rally"), Roll(1, 1))
    assert bout.rounds[0].actions == ("rally", "light")
    with pytest.raises(NotAwaited):
        after("table", *declared, Roll(1, 1), moves.Amend(RED, "rally"))


def test_a_table_undo_in_mid_round_does_not_bring_back_a_miss():
    missed = (Miss((RED,)), Declare(BLUE, "light"))
    replayed = (Declare(RED, "light"), Declare(BLUE, "light"), moves.RollOne(RED, 1), Undo())
    assert after("table", *missed, Roll(3, 2), *replayed, Roll(1, 3), *missed).ending is None


def test_undoing_a_forfeit_keeps_the_other_fighters_move_and_a_pause():
    missed = (Declare(BLUE, "heavy"), Miss((RED,)))
    bout = after("", *missed, Roll(3, 1), *missed, Undo())
    assert (bout.declared, bout.misses) == ((None, "heavy"), (1, 0))
    assert after("", moves.Pause(True), Stop(Reason.YIELD, RED), Undo()).paused


def test_calling_rounds_can_begin_during_a_rounds_last_hold():
    hit = (Roll(9, 2), Declare(BLUE, "attack"), Declare(RED, "defend"), Roll(1, 9))
    assert after("fightnight", *hit, moves.CallRounds(True), MoveOn()).awaited == CALL
