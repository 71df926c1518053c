"""With no scoring sheet, the table asks only for what a pupil has been told."""

import pytest

import mathsdice as md
from tests.table.pupil import AtTable

HOUSE = md.Scoring(one=125, five=48, straight=1234, three_ones=1000)


def keeping(roll, count, scoring=None, scoring_sheet=False, **practice):
    rules = md.Farkle(opening=0, scoring=scoring or md.Scoring())
    at = AtTable.real(rules, add=True, scoring_sheet=scoring_sheet, **practice)
    at.enter(roll)
    at.do("pick", picked=list(range(count)))
    return at


@pytest.mark.parametrize(
    ("roll", "count", "scoring", "told"),
    [
        ("123456", 6, None, "1,500 for one of each"),
        ("123456", 6, HOUSE, "1,234 for one of each"),
        ("115566", 6, None, "1,500 for three pairs"),
        ("222244", 6, None, "1,500 for four alike and a pair"),
        ("222666", 6, None, "2,500 for two triplets"),
        ("555523", 4, None, "1,000 for four 5s"),
        ("444442", 5, md.Scoring(doubling=True), "1,600 for five 4s"),
        ("666666", 6, None, "3,000 for six 6s"),
        ("111234", 3, HOUSE, "1,000 for three 1s"),
    ],
)
def test_a_set_that_the_hint_leaves_out_is_told_and_not_asked(roll, count, scoring, told):
    at = keeping(roll, count, scoring, talk="scorekeeper")
    assert f"You get {told}." in at.play["prompt"]
    at.go("bank", *range(count))
    assert (at.play["player"], at.workbook.attempts) == ("Blue", [])


def test_a_set_with_other_dice_is_told_and_the_adding_is_left_to_do():
    at = keeping("222253", 5)
    at.go("add", *range(5))
    prompt = at.play["step"]["question"]["prompt"]
    assert prompt == "You get 1,000 for four 2s. What do your kept dice score?"
    assert at.play["points"]["running"] is None


@pytest.mark.parametrize(
    ("roll", "scoring"), [("444236", None), ("111236", md.Scoring(triple=300))]
)
def test_what_the_hint_covers_is_asked(roll, scoring):
    at = keeping(roll, 3, scoring)
    assert at.play["prompt"] == "Tap more dice, or add them up."


def test_a_roll_that_scores_only_as_an_untaught_set_is_pointed_out():
    assert keeping("223344", 2).play["prompt"].startswith("Look for three pairs! Tap")
    assert keeping("222346", 0).play["prompt"].startswith("Tap")


def test_the_rules_panel_still_gives_the_points_for_one_die():
    assert keeping("123456", 1, HOUSE).table.view["rules"]["lone_dice"] == (
        "A 1 scores 125. A 5 scores 48."
    )


def test_with_the_sheet_a_set_is_asked_and_the_help_names_it():
    at = keeping("123456", 6, scoring_sheet=True)
    at.go("add", *range(6))
    at.answer(150)
    at.answer(150)
    (help_,) = at.play["step"]["question"]["worked"]
    assert "You have one of each. Tap Rules" in help_["caption"]
    assert "alike" not in help_["caption"]
