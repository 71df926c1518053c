"""Answers stay with a question or a choice when its words change."""

import json
from copy import deepcopy

import pytest

import mathsdice as md
from mathsdice.engine.errors import BadFile
from mathsdice.learning.sheets.folder import SheetFolder
from mathsdice.learning.sheets.model import Question, Sheet
from mathsdice.learning.sheets.text import from_text, to_text
from mathsdice.learning.sheets.written import written_in
from mathsdice.learning.work.current import CurrentWork
from tests.sheets import test_sheet_editor as form
from tests.sheets.playing import SAMPLE, sheet_of
from tests.sheets.test_sheet_page import act, open_as, prompt

RELEASED = json.loads(SAMPLE.with_name("sheet-ids-v1.json").read_bytes())
PUZZLE = ("Question: How many?", "Type: puzzle", "Reveal: Count them.")


@pytest.fixture
def current():
    return CurrentWork("test")


def edited(folder, sheet, change):
    """The sheet after the teacher has changed its questions in the form, and saved it."""
    (folder / "sheets").mkdir(exist_ok=True)
    (folder / "sheets" / "test.txt").write_text(to_text(sheet), encoding="utf-8")
    editor = md.SheetEditor(folder)
    form.act(editor, "open", name="test")
    typed = deepcopy(form.state(editor)["form"])
    change(typed["questions"], form.state(editor)["menus"]["blank"])
    assert form.act(editor, "edit", opened="test", form=typed) == ""
    assert form.act(editor, "save", name="test") == ""
    return SheetFolder(folder).load("test")


@pytest.mark.parametrize("name", RELEASED)
def test_a_shipped_question_has_the_id_that_its_answers_were_saved_under(name):
    ids = [question.id for question in SheetFolder().original(name).questions]
    assert set(RELEASED[name]) <= set(ids)


def test_an_answer_to_a_shipped_question_is_found_since_its_words_were_mended(current):
    asked = "With five dice, a perfect player averages about 6 a turn. What about with seven dice?"
    saved = {"question": asked, "answer": "About 9", "value": "About 9", "locked": True}
    red = current.workbook.pupil_called("Red").id
    current.workbook.set_answer(red, "sheet/test", Question(asked).id, saved)
    shown = prompt(open_as(current, sheet=SheetFolder().original("change-the-rules")), 0)
    assert (shown["value"], shown["locked"]) == ("About 9", True)
    assert "perfect" not in shown["text"]
    assert [each.question for each in written_in(current.workbook)] == [asked]


def test_a_sheet_with_ids_is_written_as_it_was_read():
    text = SAMPLE.with_name("sheet-v2.txt").read_text("utf-8")
    assert to_text(from_text(text)) == text


def test_rewording_in_the_form_keeps_the_answer(current, tmp_path):
    before = sheet_of("Question: Wyh?")
    act(open_as(current, sheet=before), "write", 0, "Because")
    after = edited(tmp_path, before, lambda questions, _: questions[0].update(text="Why?"))
    assert prompt(open_as(current, sheet=after), 0)["value"] == "Because"
    assert prompt(open_as(current, "Blue", after), 0)["text"] == "Why?"


def test_a_new_question_takes_over_no_answers_even_with_the_same_words(current, tmp_path):
    def replace_it(questions, blank):
        questions[:] = [blank | {"text": "Why?"}, blank | {"text": "How?"}]

    before = sheet_of("Question: Why?")
    act(open_as(current, sheet=before), "write", 0, "Because")
    page = open_as(current, sheet=edited(tmp_path, before, replace_it))
    assert [prompt(page, card)["value"] for card in (0, 1)] == ["", ""]
    assert [each.answer for each in written_in(current.workbook)] == ["Because"]


def test_a_puzzle_is_marked_alike_however_its_choices_are_reworded(current, tmp_path):
    def reworded(sheet, *words):
        def change(questions, _):
            for choice, text in zip(questions[0]["choices"], words, strict=True):
                choice["text"] = text
            questions[0]["answer"] = words[-1]

        return edited(tmp_path, sheet, change)

    sheet = sheet_of(*PUZZLE, "Answer: Tow", "Choice: Oen", "Choice: Tow")
    for tapped, words in (("Oen", ("One", "Two")), ("Two", ("1", "2"))):
        page = open_as(current, sheet=sheet)
        assert (act(page, "write", 0, tapped), act(page, "lock", 0)) == ("", "")
        sheet = reworded(sheet, *words)
    shown = prompt(open_as(current, sheet=sheet), 0)
    assert (shown["value"], shown["tried"], shown["right"]) == ("2", ["1"], True)
    (written,) = written_in(current.workbook)
    assert written.answer == "Two (right, after trying One)"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["Question: A", "Id: a-b"], "Line 4: An id is up to 20 letters"),
        (["Id: a"], "Line 3: An Id line belongs under a Question"),
        (["Question: A", "Choice id: a"], "Line 4: A Choice id line belongs under a Choice"),
        (["Question: A", "Id: a", "Question: B", "Id: A"], "Line 6: Question 1 has this id"),
        (["Question: A", "Id: a", "Question: A", "Id: b"], "Line 5: This is the same as"),
        (["Question: A", "Choice: x", "Choice id: a", "Choice: y", "Choice id: a"], "Choice 1 has"),
    ],
)
def test_a_mistake_in_an_id_is_named(lines, cause):
    with pytest.raises(BadFile, match=cause):
        sheet_of(*lines)


def test_the_form_mends_a_copied_id(tmp_path):
    copied = Sheet("T", "", (Question("A", id="a"), Question("B", id="a")))
    first, second = edited(tmp_path, copied, lambda *_: None).questions
    assert first.id == "a" != second.id
