"""A teacher's folder of lessons, and `mathsdice share` run on it."""

import shutil

import pytest

from mathsdice.classroom.lesson_folder import copy_lessons
from mathsdice.classroom.share import addresses, originals
from mathsdice.cli import main
from mathsdice.learning.shipped import shipped_lessons


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The lessons as a wheel has them, so that this checkout's remote and edits play no part."""
    lessons = shutil.copytree(shipped_lessons(), tmp_path / "package" / "lessons")
    for module in (addresses, originals):
        monkeypatch.setattr(module, "shipped_lessons", lambda: lessons)
    return lessons


@pytest.fixture
def folder(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    copy_lessons(installed, tmp_path / "lessons")
    return tmp_path / "lessons"


@pytest.fixture
def share(folder, capsys):
    def share(*arguments, folder=folder):
        main(["share", *arguments, "--folder", str(folder)])
        return capsys.readouterr().out

    return share
