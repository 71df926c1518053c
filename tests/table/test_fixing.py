"""What happens to a choice that is half made when the game changes under it."""

import mathsdice as md
from tests.table.pupil import AtTable


def in_a_sum():
    """Red has kept three 5s, and has had one wrong try at them."""
    at = AtTable.real(md.Farkle(), ("Red", "Blue", "Green"), add=True)
    at.enter("555234")
    at.go("add", 0, 1, 2)
    at.answer(15)
    return at


def test_a_fix_to_the_kept_dice_asks_about_the_new_ones_from_the_first_try():
    at = in_a_sum()
    assert at.play["mistyped"] == [5, 5, 5, 2, 3, 4]
    at.do("correct", faces=[6, 6, 6, 2, 3, 4])
    assert (at.play["step"], at.play["picked"]) == (None, [0, 1, 2])
    at.go("add", 0, 1, 2)
    at.answer(600)
    at.go("bank", 0, 1, 2)
    assert [(each.try_number, each.correct) for each in at.workbook.attempts] == [
        (1, False),
        (1, True),
    ]
    assert at.game.scores["Red"] == 600


def test_a_fix_to_another_die_keeps_the_tries_and_the_sums_that_are_done():
    at = in_a_sum()
    at.do("correct", faces=[5, 5, 5, 2, 3, 6])
    at.go("add", 0, 1, 2)
    assert at.play["step"]["question"]["wrong"] == 1
    at.answer(500)
    at.do("correct", faces=[5, 5, 5, 2, 2, 6])
    assert at.play["buttons"][1]["label"] == "Bank 500"


def test_a_fix_that_changes_nothing_is_no_move():
    at = in_a_sum()
    at.do("correct", faces=[5, 5, 5, 2, 3, 4])
    assert (len(at.game.moves), at.play["step"]["question"]["wrong"]) == (1, 1)


def test_a_mistyped_three_is_not_left_picked():
    at = AtTable.real(md.ThreesAway())
    at.enter("13456")
    at.do("pick", picked=[0])
    at.do("correct", faces=[1, 6, 4, 5, 3])
    assert at.play["picked"] == [0, 4]


def test_the_last_die_can_be_fixed_while_the_turn_is_being_added():
    at = AtTable.real(md.ThreesAway(dice=2), add=True)
    at.enter("15")
    at.go("roll", 0)
    at.enter("6")
    at.go("roll")
    at.do("correct", faces=[2])
    at.go("roll")
    assert at.play["step"]["dice"] == [1, 2]


def test_a_sum_carries_on_when_someone_else_leaves():
    at = in_a_sum()
    at.do("leave", player="Green")
    assert at.play["step"]["question"]["wrong"] == 1
    at.do("leave", player="Red")
    assert (at.play["player"], at.play["step"], at.play["picked"]) == ("Blue", None, [])


def test_a_flashed_roll_stays_covered_when_someone_else_leaves():
    at = AtTable(md.play(md.Game(md.ThreesAway(), ["Red", "Blue"], seed=2), flash=True))
    at.go("roll")
    at.do("leave", player="Blue")
    assert at.play["step"]["kind"] == "flash"
