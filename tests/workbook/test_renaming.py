"""A new name keeps a pupil's id and work, and never hands them to somebody else."""

import re
from pathlib import Path

import pytest

import mathsdice as md
from mathsdice.classroom.live.cards import deal
from mathsdice.classroom.report.roster import named_cards
from mathsdice.learning.work.workbook import Workbook
from tests.report.pupils import adder, saved
from tests.table.pupil import AtTable
from tests.workbook.working import Device, attempt, copied, read_workbook

SAMPLE = Path(__file__).parents[1] / "samples" / "workbook-renamed-v1.jsonl"


def names(workbook):
    return [pupil.name for pupil in workbook.pupils]


class Played:
    """Tigr and Blue have had a game, and are back on the set-up screen."""

    def __init__(self, folder):
        self.device = Device(folder)
        self.at = AtTable(self.device.lesson.table(md.Farkle(), seed=1))
        self.at.start("Tigr", "Blue")
        self.at.game.roll()
        attempt(self.workbook, "3600")
        self.tigr, self.blue = (pupil.id for pupil in self.workbook.pupils)
        self.at.do("set_up", open=True)

    @property
    def workbook(self):
        return self.device.workbook


@pytest.fixture
def played(tmp_path):
    return Played(tmp_path)


def test_a_rename_at_the_table_shows_in_old_games_the_hand_in_and_the_report(played, tmp_path):
    assert played.at.start("Tiger", "Blue", "Gold", renames={played.tigr: "Tiger"}) == ""
    for workbook in (played.workbook, copied(played.workbook)):
        assert names(workbook) == ["Tiger", "Blue", "Gold"]
        assert workbook.pupils[0].id == workbook.attempts[0].pupil == played.tigr
        assert [game.seats[0].name for game in workbook.games()] == ["Tiger", "Tiger"]
    assert played.device.news["items"]["game 0"]["players"] == ["Tiger", "Blue"]
    assert set(played.device.lesson.rolls()["player"]) <= {"Tiger", "Blue"}
    (journal,) = tmp_path.rglob("*.jsonl")
    report = md.report(saved(tmp_path, "work.html", read_workbook(journal.read_bytes())))
    assert list(report.attempts["pupil"]) == ["Tiger"]


def test_a_different_child_in_the_seat_takes_over_nothing(played):
    played.at.start("Gold", "Blue")
    assert names(played.workbook) == ["Tigr", "Blue", "Gold"]
    assert played.workbook.pupils[0].id == played.workbook.attempts[0].pupil


def test_a_newcomer_may_take_the_old_name(played):
    played.at.start("Tiger", "Tigr", renames={played.tigr: "Tiger"})
    tiger, _, newcomer = copied(played.workbook).pupils
    assert (tiger.id, newcomer.name) == (played.tigr, "Tigr")
    assert newcomer.id != played.tigr
    assert played.workbook.chose_name(newcomer)


def test_two_names_can_be_swapped(played):
    played.at.start("Blue", "Tigr", renames={played.tigr: "Blue", played.blue: "Tigr"})
    assert played.workbook.pupils == [md.Pupil("Blue", played.tigr), md.Pupil("Tigr", played.blue)]
    assert list(played.workbook.games()[0].scores) == ["Blue", "Tigr"]


@pytest.mark.parametrize(
    ("seats", "name", "settings", "refusal"),
    [
        (["BLUE"], "BLUE", {}, "BLUE is here already"),
        (["Tiger", "Tiger"], "Tiger", {}, "Two players have the same name"),
        (["Tiger", "Gold"], "Tiger", {"target": "lots"}, "must be a whole number"),
    ],
)
def test_a_refused_start_renames_and_adds_nobody(played, seats, name, settings, refusal):
    assert refusal in played.at.start(*seats, renames={played.tigr: name}, settings=settings)
    assert names(played.workbook) == ["Tigr", "Blue"]


def test_the_welcome_renames_in_mid_turn(played):
    played.at.do("set_up", open=False)
    revision = played.at.play["revision"]
    assert played.device.ask("rename", pupil=played.tigr, name="Rocket") == ""
    assert played.at.play["revision"] == revision
    assert [row["name"] for row in played.at.play["scorecard"]["rows"]] == ["Rocket", "Blue"]
    assert played.device.ask("rename", pupil=played.tigr, name=" ") == "Type a game name first."


def test_a_name_that_was_dealt_stays():
    workbook = Workbook("farkle")
    workbook.add_pupil(dealt := md.Pupil("Red Fox"))
    with pytest.raises(ValueError, match="Red Fox was given that name"):
        workbook.renamed({dealt.id: "Tiger"})


def test_another_tab_works_on_under_the_old_name(played):
    other = copied(played.workbook)
    renamed = played.workbook.renamed({played.tigr: "Tiger"})
    other.add_game("table", md.Game(md.Pig(), [other.pupil_for("Tigr")]))
    both = renamed.merged(other.entries())
    assert names(both) == ["Tiger", "Blue"]
    assert list(both.games()[-1].scores) == ["Tiger"]


def test_two_tabs_that_give_one_name_to_two_pupils_leave_them_apart(played):
    other = copied(played.workbook)
    other.pupil_called("Tiger")
    both = played.workbook.renamed({played.tigr: "Tiger"}).merged(other.entries())
    assert names(both) == ["Tiger", "Blue", "Tiger (3)"]
    assert all(map(both.chose_name, both.pupils))


def test_a_game_keeps_the_old_name_if_its_bot_has_the_new_one():
    workbook, bot = Workbook("farkle"), md.BankAt(300)
    red = workbook.pupil_called("Red")
    workbook.add_game("table", md.Game(md.Farkle(), [red, bot], first="Red"))
    renamed = workbook.renamed({red.id: bot.name})
    assert (list(renamed.games()[0].scores), renamed.faults) == (["Red", bot.name], [])


def test_the_sample_opens():
    workbook = read_workbook(SAMPLE.read_bytes())
    assert (names(workbook), workbook.faults) == (["Tiger", "Blue", "Tigr"], [])
    assert [list(game.scores) for game in workbook.games()] == [
        ["Tiger", "Blue"],
        ["Tiger", "Tigr"],
    ]


def test_a_card_finds_its_pupil_after_a_rename_and_pictures_stay_apart(tmp_path):
    (tmp_path / "4B.csv").write_text("Name\nSky Blue\n")
    (card,) = named_cards(tmp_path / "4B.csv", tmp_path).values()
    books = [adder("Rocket", (1, 1, 2)) for _ in range(3)]
    books[0] = books[0].renamed({books[0].pupils[0].id: card.alias})
    files = [saved(tmp_path, f"{number}.html", book) for number, book in enumerate(books)]
    report = md.report(*files, roster=tmp_path / "4B.csv", folder=tmp_path)
    assert list(report.pupils["pupil"]) == ["Rocket (1)", "Rocket (2)", "Sky Blue"]


def test_no_picture_is_a_word_on_any_card():
    script = (Path(md.__file__).parent / "widgets" / "kit" / "name_pictures.js").read_text("utf-8")
    pictures = set(re.findall(r'^  \["(\w+)", ', script, re.MULTILINE))
    assert len(pictures) == 12
    assert not pictures & {word for card in deal(500) for word in card.alias.split()}
