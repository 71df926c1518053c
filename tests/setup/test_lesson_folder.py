import errno
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from mathsdice.classroom import SetupError
from mathsdice.classroom.lesson_folder import copy_lessons, lesson_files
from mathsdice.learning.shipped import shipped_lessons

ROOT = Path(__file__).resolve().parents[2]
RECORD = Path(".mathsdice", "lessons.json")


def write(path, source, **cell):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=[new_code_cell(source, **cell)]), path)


def sources(folder):
    return {
        name.as_posix(): nbformat.read(folder / name, as_version=4).cells[0].source
        for name in lesson_files(folder)
    }


@pytest.fixture
def shipped(tmp_path):
    write(tmp_path / "shipped" / "farkle.ipynb", "first")
    return tmp_path / "shipped"


@pytest.fixture
def folder(tmp_path, shipped):
    copy_lessons(shipped, tmp_path / "Année 4" / "lessons")
    return tmp_path / "Année 4" / "lessons"


def test_a_checkout_ships_its_top_level_lessons():
    assert shipped_lessons() == ROOT / "lessons"


def test_an_upgrade_brings_new_lessons_and_folders_but_no_checkpoints(shipped, folder):
    write(shipped / "extra" / "pig.ipynb", "pig")
    write(shipped / ".ipynb_checkpoints" / "farkle-checkpoint.ipynb", "old")
    assert copy_lessons(shipped, folder) == []
    assert sources(folder) == {"extra/pig.ipynb": "pig", "farkle.ipynb": "first"}
    assert not (folder / ".ipynb_checkpoints").exists()


def test_an_untouched_lesson_is_upgraded(shipped, folder):
    write(shipped / "farkle.ipynb", "second")
    assert copy_lessons(shipped, folder) == []
    assert sources(folder) == {"farkle.ipynb": "second"}


def test_an_edited_lesson_is_kept(shipped, folder):
    write(folder / "farkle.ipynb", "mine")
    assert copy_lessons(shipped, folder) == []
    assert sources(folder) == {"farkle.ipynb": "mine"}


@pytest.mark.parametrize(
    "change",
    [
        lambda path: write(path, "mine"),
        lambda path: write(path, "first", outputs=[new_output("stream", text="350")]),
        lambda path: write(path, "first", metadata={"tags": ["homework"]}),
        lambda path: path.write_bytes(b'{"cells": [\xff'),
        lambda path: path.write_bytes(b"[]"),
    ],
    ids=["edited", "played", "tagged", "damaged", "not a notebook"],
)
def test_a_new_edition_goes_beside_the_users_work(shipped, folder, change):
    change(folder / "farkle.ipynb")
    theirs = (folder / "farkle.ipynb").read_bytes()
    write(shipped / "farkle.ipynb", "second")
    assert copy_lessons(shipped, folder) == [folder / "farkle (new).ipynb"]
    assert (folder / "farkle.ipynb").read_bytes() == theirs
    assert (folder / "farkle (new).ipynb").read_bytes() == (shipped / "farkle.ipynb").read_bytes()


def test_work_in_the_new_edition_is_kept_too(shipped, folder):
    write(folder / "farkle.ipynb", "mine")
    write(folder / "farkle (new).ipynb", "also mine")
    write(shipped / "farkle.ipynb", "third")
    copy_lessons(shipped, folder)
    assert sources(folder) == {
        "farkle.ipynb": "mine",
        "farkle (new).ipynb": "also mine",
        "farkle (new 2).ipynb": "third",
    }


def test_a_new_edition_is_offered_once(shipped, folder):
    write(folder / "farkle.ipynb", "mine")
    write(shipped / "farkle.ipynb", "second")
    [offered] = copy_lessons(shipped, folder)
    offered.unlink()
    assert copy_lessons(shipped, folder) == []
    assert sources(folder) == {"farkle.ipynb": "mine"}


def test_a_deleted_lesson_comes_back(shipped, folder):
    (folder / "farkle.ipynb").unlink()
    copy_lessons(shipped, folder)
    assert sources(folder) == {"farkle.ipynb": "first"}


@pytest.mark.parametrize(
    "record", ["", "[]", '{"version": 99}', '{"version": 1, "editions": {"farkle.ipynb": 3}}']
)
def test_an_unusable_record_overwrites_nothing(shipped, folder, record):
    (folder / RECORD).write_text(record)
    write(shipped / "farkle.ipynb", "second")
    copy_lessons(shipped, folder)
    assert sources(folder) == {"farkle.ipynb": "first", "farkle (new).ipynb": "second"}


def test_a_version_1_record_still_knows_an_untouched_lesson(shipped, folder):
    shutil.copy(ROOT / "tests" / "samples" / "lesson-record-v1.json", folder / RECORD)
    write(shipped / "farkle.ipynb", "second")
    copy_lessons(shipped, folder)
    assert sources(folder) == {"farkle.ipynb": "second"}


def test_a_read_only_folder_gets_advice(shipped, folder, monkeypatch):
    # Permissions stop neither root nor Windows from writing, so the refusal is staged.
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(SetupError, match=r"(?s)Année 4.*Permission denied.*--folder"):
        copy_lessons(shipped, folder)


def test_a_file_in_place_of_the_folder_gets_advice(shipped):
    with pytest.raises(SetupError, match="Choose a folder"):
        copy_lessons(shipped, shipped / "farkle.ipynb")
