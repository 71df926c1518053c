"""A prediction is sent by its option's id, and stored with its words."""

from dataclasses import replace
from pathlib import Path

import pytest

from mathsdice.engine.errors import Refusal
from mathsdice.learning.experiments.predictions import Prediction
from mathsdice.learning.work.workbook import Workbook
from tests.lab.doing import lesson_for
from tests.workbook.working import read_workbook

SAMPLE = Path(__file__).parents[1] / "samples" / "workbook-notes-v1.jsonl"
WHICH = Prediction("which", "Which?", ("Heds", "Tails"))


def test_one_that_was_saved_with_no_id_is_found_by_its_words():
    lesson = lesson_for()
    lesson._current.open(read_workbook(SAMPLE.read_bytes()))
    prediction = lesson.experiment("two dice").view["prediction"]
    assert [prediction["options"][each] for each in prediction["made"].values()] == ["7"]


def test_it_lasts_when_its_option_is_reworded():
    workbook = Workbook("lab")
    red = workbook.pupil_called("Red").id
    WHICH.record(workbook, "here", red, 0)
    mended = replace(WHICH, options=("Heads", "Tails"))
    assert mended.view(workbook, "here")["said"] == {red: "Heads"}
    assert workbook.answers(red, "here")["which"]["answer"] == "Heds"


@pytest.mark.parametrize("option", [-1, 2, True, "Tails", None])
def test_what_is_no_options_id_is_refused(option):
    workbook = Workbook("lab")
    with pytest.raises(Refusal, match="choose again"):
        WHICH.record(workbook, "here", workbook.pupil_called("Red").id, option)
