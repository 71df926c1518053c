"""Getting work out of files, and the gradebook into one."""

import csv
import html
import io
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from openpyxl import load_workbook

import mathsdice as md
from mathsdice.classroom.report import inbox
from mathsdice.cli import main
from tests.report.pupils import adder, hand_in, saved, write

SAMPLES = Path(__file__).parents[1] / "samples"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def work(name):
    return hand_in(adder(name, (100, 50, 150)))


def report_on(folder, files):
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return md.report(folder)


def problems(report):
    return dict(report.findings.problems)


def test_a_platforms_export(tmp_path):
    export = {
        "Maths/": b"",
        "Maths/One_123_assignsubmission_file/work (1).html": work("Red"),
        "Maths\\Two\\Version 1\\renamed.txt": work("Blue"),
        "Maths/Three/mine.zip": zipped({"a.html": work("Green")}),
        "Maths/Four/essay.docx": zipped({"[Content_Types].xml": b"", "word/document.xml": b""}),
        "__MACOSX/Maths/._work.html": b"\0\5",
        "Maths/.DS_Store": b"\0",
    }
    report = report_on(tmp_path, {"download": zipped(export), "Thumbs.db": b"\0"})
    assert list(report.pupils["pupil"]) == ["Blue", "Green", "Red"]
    assert list(problems(report)) == ["download/Maths/Four/essay.docx"]


def test_bad_files_are_named_and_the_rest_is_reported(tmp_path):
    bad = {
        "empty.html": (b"", "empty"),
        "photo.jpg": (b"\xff\xd8\xff", "not work"),
        "newer.html": (work("Gold").replace(b'"version": 1', b'"version": 2'), "newer version"),
        "cut.zip": (zipped({"a.html": work("Pink")})[:-30], "damaged"),
        "other.sqlite": (b"SQLite format 3\0" + bytes(200), "not a class database"),
        "cut.html": (work("Blue")[:-40], "Partly read"),
        "question.html": (work("Lime").replace(b'"form":"', b'"form":"x'), "not marked"),
    }
    files = {name: content for name, (content, _) in bad.items()}
    report = report_on(tmp_path, {"good.html": work("Red"), **files})
    assert report.pupils.set_index("pupil")["right_first_time"].to_dict() == {"Lime": 0, "Red": 1}
    for name, (_, cause) in bad.items():
        assert cause in problems(report)[name]
        assert name in report.html()


def test_a_game_with_an_illegal_move_is_not_counted(tmp_path):
    workbook = adder("Red", (100, 50, 150))
    game = md.Game(md.Farkle(opening=0), workbook.pupils)
    workbook.add_game("table", game)
    game.roll([1, 2, 3, 4, 6, 6])
    game.keep([1])
    game.bank()
    report = report_on(tmp_path, {"a.html": hand_in(workbook).replace(b"[1]", b"[1,1,1]")})
    assert "breaks the rules" in problems(report)["a.html"]
    assert (report.pupils["turns"][0], report.pupils["questions"][0]) == (0, 1)


def test_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(inbox, "LARGEST_ZIP", 30_000_000)
    monkeypatch.setattr(inbox, "MOST_FILES", 20)
    deep = work("Blue")
    for _ in range(4):
        deep = zipped({"z": deep})
    files = {
        "bomb.zip": zipped({"a": bytes(30_000_001)}),
        "deep.zip": deep,
        "good.html": work("Red"),
        "large.html": bytes(20_000_001),
        "many.zip": zipped({str(number): b"" for number in range(21)}),
    }
    report = report_on(tmp_path, files)
    assert list(report.pupils["pupil"]) == ["Red"]
    assert list(problems(report)) == ["bomb.zip", "deep.zip/z/z/z", "large.html", "many.zip"]
    assert all("limit of" in problem for problem in problems(report).values())
    with pytest.raises(ValueError, match="limit of 20 files"):
        report_on(tmp_path, {f"{number}.html": b"" for number in range(20)})


def test_a_database_reads_the_same_from_a_zip(tmp_path):
    data = (SAMPLES / "class-v1.sqlite").read_bytes()
    (tmp_path / "class.sqlite").write_bytes(data)
    (tmp_path / "class.zip").write_bytes(zipped({"classes/class.sqlite": data}))
    direct = md.report(tmp_path / "class.sqlite")
    assert list(direct.missing["alias"]) == ["Gold Parrot"]
    assert md.report(tmp_path / "class.zip").html() == direct.html()


def test_a_pupil_whose_name_line_is_lost_is_known_by_their_card(tmp_path):
    path = tmp_path / "class.sqlite"
    path.write_bytes((SAMPLES / "class-v1.sqlite").read_bytes())
    whole = md.report(path).csv()
    with closing(sqlite3.connect(path)) as database, database:
        assert database.execute("""DELETE FROM entries WHERE line LIKE '["pupil",%'""").rowcount
    assert md.report(path).csv() == whole


def test_typed_text_stays_text(tmp_path):
    names = ["=1+1", "-2", "007", "@x;=2", "<b>Red</b>", "Zoë"]
    for number, name in enumerate(names):
        workbook = adder(name, (1, 1, 2))
        write(workbook, name, "=SUM(A1)</td><script>\0\ud800", question="<img src=x>")
        saved(tmp_path, f"{number}.html", workbook)
    report = md.report(tmp_path)
    for markup in ("<script", "<img", "<b>Red"):
        assert markup not in report.html()
        assert html.escape(markup) in report.html()
    assert report.csv().startswith(b"\xef\xbb\xbf")
    lines = csv.DictReader(io.StringIO(report.csv().decode("utf-8-sig")))
    safe = {"'=1+1", "'-2", "'007", "'@x;'=2", "<b>Red</b>", "Zoë"}
    assert {line["Pupil"] for line in lines} == safe
    book = load_workbook(io.BytesIO(report.xlsx()))
    assert {cell.value for cell in book["Gradebook"]["A"][1:]} == set(names)
    assert {cell.value for cell in book["Gradebook"]["F"][1:]} == {100}
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n", "b"}
    assert list(report.gradebook["Right first time %"]) == [100] * len(names)


def test_the_command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("real.html").write_bytes((SAMPLES / "hand-in-v1.html").read_bytes())
    Path("notes.txt").write_text("Hello")
    main(["report", "real.html", "notes.txt", "--csv", "marks.csv", "--xlsx", "marks.xlsx"])
    assert "notes.txt: Skipped." in capsys.readouterr().out
    assert "Zoë" in Path("class-report.html").read_text(encoding="utf-8")
    assert "Zoë,Zoë,yes,3,2,67," in Path("marks.csv").read_text(encoding="utf-8")
    assert load_workbook("marks.xlsx")["Gradebook"]["A3"].value == "Zoë"
    for arguments, cause in (
        (["absent.zip"], "no file or folder"),
        (["notes.txt"], "No work was found"),
        (["real.html", "--out", "real.html"], "one of the files to read"),
        (["real.html", "--out", "nowhere/report.html"], "cannot use nowhere"),
    ):
        with pytest.raises(SystemExit, match=cause):
            main(["report", *arguments])
