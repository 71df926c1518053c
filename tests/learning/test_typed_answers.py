"""What counts as an answer, and what gets a gentle message instead."""

import pytest

from mathsdice.learning import marking, table_questions
from mathsdice.learning.questions.chances import Chance, Expected, Result
from mathsdice.learning.questions.events import Event

TOTAL = table_questions.new_total(1000, 250)
A_TWO = Chance("probability", "A 2?", Event(1, "total", (2,)))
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
            ["", "  ", "12,50", "1.250", "12 50", "-5", "1250!", "ten", "1e3", "2²", "9" * 5000],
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
