"""The form for printables."""

import re

import pytest

import mathsdice as md
from mathsdice.classroom.printing.order import KINDS
from mathsdice.games import GAMES
from mathsdice.learning.marks.skills import SKILLS
from mathsdice.learning.sheets.folder import SheetFolder
from mathsdice.learning.sheets.model import Question, Sheet
from tests.printing.test_printing import words


@pytest.fixture
def form(tmp_path):
    return md.PrintForm(tmp_path)


def change(form, **changes):
    form.handle({"action": "change", "changes": changes})
    return words(form.view["html"])


def test_a_problem_takes_the_place_of_the_page_that_it_spoils(form):
    assert change(form, kind="worksheet", skills=["adding"], numbers={"count": "a few"}) == ""
    assert form.view["problem"] == "The number of questions must be a whole number."
    assert "How to play" in change(form, kind="rules")
    change(form, kind="worksheet", numbers={"count": "3"})
    assert form.view["html"].count('class="box"') == 3


def test_the_game_and_its_rules_outlast_every_other_choice(form):
    assert "Race to 2,350" in change(form, game="farkle", rules={"farkle": {"target": "2350"}})
    assert "Race to 2,350" in change(form, kind="scorecard")
    for kind in KINDS:
        change(form, kind=kind)
    assert form.view["file"] == "farkle-plan.html"
    assert "Race to 100" in change(form, kind="rules", game="pig")
    assert "Race to 2,350" in change(form, game="farkle")


def test_a_scoring_worksheet_shows_house_scoring_and_is_marked_by_it(form):
    usual = change(form, kind="worksheet", skills=["scoring"], game="farkle")
    assert "Farkle" in usual
    assert "Dice from one roll" not in usual
    house = {"scoring.one": "125", "scoring.five": "48"}
    assert "Each 5 48" in change(form, rules={"farkle": house})

    rules = md.Farkle(scoring=md.Scoring(one=125, five=48))
    questions, key = form.view["html"].split('<div class="questions">')[1].split("Answers, for")
    rolls = [re.findall(r"Die showing (\d)", each) for each in questions.split("</section>")[:-1]]
    answers = [words(each).split()[-1] for each in re.findall("<li><b>(.*?)</b>", key)]
    assert len(rolls) == 12
    assert answers == [f"{rules.score(map(int, roll)):,}" for roll in rolls]


@pytest.mark.parametrize("game", GAMES)
def test_every_skill_makes_a_worksheet_whichever_game_was_chosen(form, game):
    for skill in SKILLS:
        change(form, kind="worksheet", game=game, skills=["adding"], numbers={"count": "2"})
        assert "Answers, for the teacher" in change(form, skills=[skill]), form.view["problem"]
        assert form.view["game"] == game or skill == "roll-or-bank"


def test_a_sheet_is_printed_as_it_is_saved_now_and_unsaved_changes_are_mentioned(form, tmp_path):
    sheet_folder, sheet = (
        SheetFolder(tmp_path),
        Sheet("Ours", questions=(Question("Was banking wise?"),)),
    )
    sheet_folder.set_unsaved("farkle", sheet)
    assert "Was banking wise?" not in change(form, kind="sheet", sheet="farkle")
    assert "not saved" in form.view["note"]
    sheet_folder.save("farkle", sheet)
    sheet_folder.set_unsaved("farkle", None)
    assert "Was banking wise?" in change(form)
    assert form.view["note"] == ""
