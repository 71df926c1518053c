"""What counts as an answer, and what gets a gentle message instead."""

from fractions import Fraction

import pytest

from mathsdice.learning.marks import marking
from mathsdice.learning.questions.chances import Chance, Expected, Result, Ways
from mathsdice.learning.questions.events import Event
from mathsdice.learning.questions.looking import Dots
from mathsdice.learning.questions.sums import Estimate, Missing
from mathsdice.learning.table import table_questions
from mathsdice.learning.typed_numbers.reading import read_amount, read_whole

TOTAL = table_questions.new_total(1000, 250)
A_TWO = Chance("probability", "A 2?", Event(1, "total", (2,)))
TWELVE = Dots("subitising", "How many dots?", (6, 6))
FLASH = table_questions.flash((5, 1, 3))
MEAN = Expected("expected-value", "Mean?", (Result(0, 4), Result(400, 1), Result(450, 1)))


def attempt(question, typed):
    return marking.check(question, typed, 0, "red", "here", 2).attempt


@pytest.mark.parametrize(
    ("question", "forms"),
    [
        (
            TOTAL,
            ["1250", "1,250", "1 250", " 1250 ", "1\u00a0250", "1\u202f250", "1, 250", "01250"],
        ),
        (A_TWO, ["1/6", "2/12", "1 / 6", "1 in 6", "0.17", ".17", "0,17", "0.167", "0.1666"]),
        (A_TWO, ["17%", "17 %", "16.7%", "16.6%", "16.67%"]),
        (FLASH, ["5 1 3", "135", "3, 5, 1 "]),
        (MEAN, ["141.7", "141.67", "141.66", "850/6"]),
    ],
)
def test_every_usual_way_to_write_an_answer_is_right(question, forms):
    assert [typed for typed in forms if not attempt(question, typed).correct] == []


@pytest.mark.parametrize(
    ("question", "forms"),
    [
        (
            TOTAL,
            [
                "",
                "  ",
                "12,50",
                "1.250",
                "12 50",
                "-5",
                "1250 dots",
                "tin",
                "1e3",
                "2²",
                "9" * 5000,
            ],
        ),
        (A_TWO, ["", "17", "1/0", "1/6%", "%", "1/", "0.1.7", "1:6", "<b>", "nan"]),
        (FLASH, ["", "5 1", "5 1 3 3", "5 1 7"]),
        (MEAN, ["", "14%", "lots"]),
    ],
)
def test_what_cannot_be_read_gets_a_message_and_is_no_attempt(question, forms):
    for typed in forms:
        feedback, logged, wrong, done = marking.check(question, typed, 1, "red", "here", 2)
        assert (logged, wrong, done) == (None, 1, False), typed
        assert feedback.endswith(".")


@pytest.mark.parametrize(
    ("question", "forms"),
    [
        (A_TWO, "one sixth|One-Sixth.|a sixth|1 sixth|⅙|¹⁄₆|1⁄6|1/6.|1/6th|one in six|1 over 6"),
        (A_TWO, "two twelfths|six thirty-sixths|a 1 in 6 chance|1 chance in 6|１／６|١/٦|0·17"),
        (A_TWO, "17 percent|17 per cent|seventeen percent|about 17%|%17|１７％|١٧٪|17% chance"),
        (A_TWO, "16,7%|16 2/3%|16⅔%|16 ⅔ %|sixteen and two thirds per cent|16.7/100|0.166..."),
        (A_TWO, "nought point one seven|point one six seven|16,7 out of 100|0,167|٠٫١٧"),
        (
            TWELVE,
            "12.|12 dots|12dots|Twelve|twelve spots.|12!|=12|it's 12|12.0|１２|١٢|१२|\u200f12",
        ),
        (TOTAL, "1,250.|1250 points|1'250|１，２５０|twelve hundred and fifty|1 thousand 250"),
        (TOTAL, "One thousand, two hundred and fifty points|a thousand two hundred fifty"),
        (FLASH, "five one three|5, 1 and 3.|a 5, a 1 and a 3|５１３"),
        (MEAN, "141,7|141 2/3|141⅔|141.7 points|about 141.7.|141 point 7"),
        (MEAN, "one hundred and forty-one and two thirds"),
        (Missing("missing-addend", "?", 13, 34), "21 more|twenty-one|twenty one more points"),
        (Estimate("estimating", "?", (190, 210), 100), "about 400|≈400|roughly four hundred"),
        (Ways("outcomes", "?", Event(2, "total", (2,))), "1 way|one square"),
        (Ways("outcomes", "?", Event(2, "total", (1,))), "none|zero|0 ways"),
        (Chance("probability", "?", Event(1, "total", (2, 4, 6))), "half|a half|½|three sixths"),
    ],
)
def test_a_number_is_read_as_children_and_their_keyboards_write_it(question, forms):
    for typed in forms.split("|"):
        made = attempt(question, typed)
        assert made, typed
        assert (made.correct, made.typed) == (True, typed)
        assert marking.mark_again(made).correct


@pytest.mark.parametrize(
    ("question", "forms"),
    [
        (TWELVE, "6 and 6|six six|ten and two|ten two|one two|1 2|24/2|12 or 13|12 cats|about 12"),
        (TWELVE, "12%|12.5|12½|12,00|12.000|a|dots|.|-12|minus twelve|twelfth"),
        (TOTAL, "1000 and 250|twelve fifty|thousand thousand|one hundred and|fifty and a thousand"),
        (A_TWO, "sixth|sixteen|16 2/3|16,7|⅙%|1 to 5|1,6|0.16 recurring|%17%|16,667%|one zeroth"),
        (FLASH, "two fives and a 1|5.1.3|fifty one three"),
        (MEAN, "141,667|141 5/3|141 and 2"),
    ],
)
def test_what_could_mean_two_things_is_never_guessed_at(question, forms):
    assert [typed for typed in forms.split("|") if attempt(question, typed)] == []


@pytest.mark.parametrize("typed", ["6+6", "6 + 6 = 12", "2x6", "2 × 6", "six plus six", "６＋６"])
def test_a_sum_is_not_its_own_answer(typed):
    checked = marking.check(TWELVE, typed, 0, "red", "here", 2)
    assert checked.attempt is None
    assert "Work it out" in checked.feedback


def test_a_wrong_answer_in_words_is_diagnosed_like_any_other():
    assert TWELVE.mark("twenty-one dots") == (False, "reversed")
    assert A_TWO.mark("a fifth") == (False, None)


def test_what_could_always_be_read_means_what_it_did():
    assert read_whole("0,167") == 167
    assert read_amount("1,250") == (1250, 0)
    assert read_amount("1 100/216").value == Fraction(1100, 216)
    assert not A_TWO.mark("17/100").correct


def test_zero_is_an_answer():
    assert attempt(TOTAL, "0").correct is False


@pytest.mark.parametrize(
    ("question", "typed"), [(A_TWO, "0.2"), (A_TWO, "0.16"), (A_TWO, "16%"), (MEAN, "142")]
)
def test_rough_rounding_is_named(question, typed):
    assert question.mark(typed) == (False, "rounding")


def test_a_tiny_chance_is_not_impossible_and_a_huge_one_is_not_certain():
    nearly_sure = Chance("probability", "?", Event(6, "any", (1, 2, 3, 4)))
    assert not nearly_sure.mark("100%").correct
    assert nearly_sure.mark("99.9%").correct
    assert not Chance("probability", "?", Event(1, "total", (7,))).mark("0.001").correct
