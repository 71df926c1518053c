"""Every stored format, spoiled, gives a result or a clear refusal."""

import io
import json
import re
import sqlite3
import zipfile
import zlib
from base64 import urlsafe_b64decode
from contextlib import closing
from itertools import chain
from pathlib import Path

import numpy as np
import openpyxl
import pytest

import mathsdice as md
from mathsdice.games import GAMES
from mathsdice.games.cache import Stored
from tests.fuzz import readers
from tests.fuzz.damage import edits, faults, scuffs
from tests.fuzz.readers import SAMPLES, EveryWidget
from tests.fuzz.worst import BANK, PIG, ROLL, played, workbook, zipped

NOTES = (SAMPLES / "workbook-notes-v1.jsonl").read_bytes()
CSV = 'Class 4B\r\n\r\nSurname;First name;Mark\r\nRed;Zoë;3\r\n"Blue";Sam;4\r\nTotal;;7\r\n'


def sample(name):
    return (SAMPLES / name).read_bytes()


def spoiled_json(data, tries):
    return chain(edits(json.loads(data), tries), scuffs(data, tries // 2))


def spoiled_lines(data, tries):
    lines = [json.loads(line) for line in data.splitlines()]
    return chain(
        edits(lines, tries, lambda lines: "\n".join(map(json.dumps, lines))),
        scuffs(data, tries // 10),
    )


@pytest.mark.parametrize("key", GAMES)
def test_saved_games(key):
    assert faults(readers.saved_game, spoiled_json(sample(f"game-{key}-v1.json"), 150)) == ""


def test_saved_bots():
    bots = [md.BankAt(300), md.BankByDice([300] * 6), md.Best(), lambda position: None]
    md.Game(md.Farkle(), ["Red", *bots], first="Red").save("bots.json")
    assert faults(readers.saved_game, spoiled_json(Path("bots.json").read_bytes(), 150)) == ""


def test_the_sample_of_every_widgets_notes_opens_whole():
    opened = EveryWidget()
    assert opened.open(NOTES) == ""
    assert opened.welcome.view["fault"] == ""
    assert opened.table.view["coach"]["level"] == "values"
    assert opened.exercises.view["question"]["wrong"] == 1
    assert opened.experiment.view["total"] == 12
    assert (len(opened.lab.frame), opened.rules_lab.rules.target) == (1, 5000)


def test_a_workbook_opened_in_a_lesson():
    assert faults(EveryWidget().open_and_carry_on, spoiled_lines(NOTES, 60)) == ""


def test_a_workbook_in_a_report():
    assert faults(readers.report, spoiled_lines(NOTES, 60)) == ""


def test_hand_ins():
    assert faults(readers.report, scuffs(sample("hand-in-v1.html"), 15)) == ""


def test_zips():
    inner = zipped({"é.jsonl": sample("workbook-v1.jsonl")[:400]})
    assert faults(readers.report, scuffs(zipped({"4B/a.zip": inner, "b": b"{"}), 40)) == ""


def test_class_databases():
    def wrong_cells():
        for table, column in (
            *(("cards", each) for each in ("id", "alias", "code")),
            *(("entries", each) for each in ("book", "lesson", "line")),
            ("about", "title"),
        ):
            for odd in ("NULL", "7", "''", "x'ff00'", "CAST(x'eda080' AS TEXT)", "'<\n'"):
                path = readers.written("edited", sample("class-v1.sqlite"))
                with closing(sqlite3.connect(path)) as database, database:
                    database.execute(f"UPDATE OR IGNORE {table} SET {column} = {odd}")
                yield f"{odd} in {table}.{column}", path.read_bytes()

    assert faults(readers.report, chain(wrong_cells(), scuffs(sample("class-v1.sqlite"), 15))) == ""


def test_sheets():
    assert faults(readers.sheet, scuffs(sample("sheet-v1.txt"), 300)) == ""


def test_link_settings():
    link = sample("link-settings-v1.txt").strip()
    inside = zlib.decompress(urlsafe_b64decode(link[2:] + b"=="))
    repacked = ((label, readers.packed(data)) for label, data in spoiled_json(inside, 400))
    assert faults(readers.link, chain(repacked, scuffs(link, 200))) == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1252"])
def test_class_lists_as_text(encoding):
    assert faults(readers.class_list, scuffs(CSV.encode(encoding), 60)) == ""


def test_class_lists_as_spreadsheets():
    book = openpyxl.Workbook()
    for line in CSV.splitlines():
        book.active.append(line.split(";"))
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    inside = (
        (f"{label} in {name}", zipped(parts | {name: data}))
        for name in ("xl/workbook.xml", "xl/worksheets/sheet1.xml")
        for label, data in scuffs(parts[name], 30)
    )
    assert faults(readers.class_list, chain(inside, scuffs(zipped(parts), 30))) == ""


@pytest.mark.parametrize(
    ("read", "name"),
    [
        (readers.card_file, "alias-cards-v1.json"),
        (readers.addresses, "addresses-v1.json"),
        (readers.lesson_record, "lesson-record-v1.json"),
    ],
)
def test_a_teachers_housekeeping(read, name):
    assert faults(read, spoiled_json(sample(name), 60)) == ""


@pytest.mark.filterwarnings("ignore")  # nbformat's, about cells without an id
def test_notebooks():
    prose = {"cell_type": "markdown", "source": "# A\n## B\n![c](attachment:c) ![d](d.png) [e](f)"}
    prose |= {"id": "a", "metadata": {"tags": ["x"]}, "attachments": {"c": {"image/png": "AA"}}}
    code = {"cell_type": "code", "id": "b", "source": ["1"], "metadata": {}, "outputs": []}
    about = {"mathsdice": {"jupyterlab_only": False}}
    data = {"nbformat": 4, "nbformat_minor": 5, "metadata": about, "cells": [prose, code]}
    assert faults(readers.notebook, spoiled_json(json.dumps(data).encode(), 60)) == ""


def test_a_spoiled_solve_is_never_believed():
    right = np.linspace(0, 1, 20)
    stored = Stored(md.Pig(), "trial")
    stored.get(lambda: right)

    def read(data):
        stored.path.write_bytes(data)
        assert Stored(md.Pig(), "trial").get(lambda: right).tolist() == right.tolist()

    assert faults(read, scuffs(stored.path.read_bytes(), 100)) == ""


@pytest.mark.parametrize(
    "entries",
    [
        [("note", "deep", json.loads("[" * 31 + "]" * 31))],
        [("note", "nan", float("nan"))],
        [("game", "None", {"place": "table", "start": PIG}), ("move", "of no game", 7)],
        [("answer", "to nothing", -1)],
    ],
    ids=["deep", "not a number", "a move that follows nothing", "an answer to nothing"],
)
def test_an_odd_line_is_named_and_costs_only_itself(entries):
    data, opened = workbook(*played("a", PIG, [ROLL, BANK]), *entries), EveryWidget()
    assert opened.open(data) == ""
    assert opened.welcome.view["fault"]
    assert opened.table.game.scores == {"Red": 2}
    made = readers.report(data)
    assert made.pupils["turns"].tolist() == [1]
    assert made.problems["problem"].str.startswith("Partly read").tolist() == [True]


def test_a_damaged_try_leaves_the_table_asking():
    spoiled, count = re.subn(rb'("tried":"kept[^"]*","wrong":1,"last":)"1"', rb'\1"x"', NOTES)
    opened = EveryWidget()
    assert (count, opened.open(spoiled)) == (1, "")
    assert opened.table.view["play"]["step"]["question"]["done"] is False
