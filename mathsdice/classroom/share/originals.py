"""The lessons that a link opens, which are not the teacher's own copies.

They are taken to be those that came with this mathsdice. A checkout's can be edited in place, so
there they are read from git, as they were last pushed.
"""

import subprocess
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import unquote

from mathsdice.classroom.page.notebook import Cell, read_notebook
from mathsdice.learning.sheets.model import Sheet
from mathsdice.learning.sheets.text import from_text
from mathsdice.learning.shipped import shipped_lessons


class Originals:
    """Compares the teacher's lessons and sheets with those that a link opens."""

    def __init__(self) -> None:
        self._lessons = shipped_lessons()
        pushed = _commit(self._lessons, "origin/HEAD") or _commit(self._lessons, "@{upstream}")
        self._commit = pushed or _commit(self._lessons, "HEAD")
        self._may_be_edited = _in_source(self._lessons) and not pushed

    def has(self, notebook: Path) -> bool:
        return self._read(notebook.name) is not None

    def cannot_tell(self, folder: Path) -> bool:
        """Whether the lessons in `folder` have only themselves to be compared with."""
        return self._may_be_edited and folder.resolve() == self._lessons

    def sheet(self, name: str) -> Sheet | None:
        with suppress(ValueError):
            if text := self._read(f"sheets/{name}.txt"):
                return from_text(text)
        return None

    def differences(self, notebook: Path) -> list[str]:
        """Which of its "words", "code" and "pictures" differ. Running a notebook changes none."""
        mine, original = _cells(notebook.read_bytes()), _cells(self._read(notebook.name) or b"")
        words = _sources(mine, "markdown")
        differs = {
            "words": words != _sources(original, "markdown"),
            "code": _sources(mine, "code") != _sources(original, "code"),
            "pictures": _attached(mine) != _attached(original)
            or self._pictures_differ(notebook.parent, unquote(" ".join(words))),
        }
        kinds = [kind for kind in differs if differs[kind]]
        moved = [cell.kind for cell in mine] != [cell.kind for cell in original]
        return kinds or ["steps"] * moved

    def _pictures_differ(self, folder: Path, words: str) -> bool:
        for path in folder.glob("pictures/*"):
            name = path.relative_to(folder).as_posix()
            if name in words and (guess_type(name)[0] or "").startswith("image/"):
                # On Windows, git changes the ends of the lines in an SVG.
                mine, original = path.read_bytes(), self._read(name) or b""
                if mine.splitlines() != original.splitlines():
                    return True
        return False

    def _read(self, name: str) -> bytes | None:
        if self._commit:
            return _committed(self._lessons, self._commit, name)
        path = self._lessons / name
        return path.read_bytes() if path.is_file() else None


def _in_source(lessons: Path) -> bool:
    """Whether this is the lessons folder of a copy of mathsdice that Binder could build."""
    return (lessons.resolve().parent / "binder").is_dir()


def git(lessons: Path, *arguments: str) -> bytes | None:
    """What git says about the checkout that holds these lessons, not any repository round about."""
    checkout = lessons.resolve().parent
    if _in_source(lessons) and (checkout / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            command = ["git", "-C", str(checkout), *arguments]
            return subprocess.run(command, capture_output=True, check=True).stdout
    return None


def _commit(lessons: Path, name: str) -> str:
    return (git(lessons, "rev-parse", "--verify", name) or b"").decode().strip()


@lru_cache(maxsize=256)
def _committed(lessons: Path, commit: str, name: str) -> bytes | None:
    return git(lessons, "cat-file", "blob", f"{commit}:{lessons.name}/{name}")


def _cells(notebook: bytes) -> list[Cell]:
    """Without empty ones, which JupyterLab adds when the last cell is run."""
    try:
        cells = read_notebook(notebook).cells
    except ValueError:
        return []
    return [replace(cell, source=source) for cell in cells if (source := cell.source.strip())]


def _sources(cells: list[Cell], kind: str) -> list[str]:
    return [cell.source for cell in cells if cell.kind == kind]


def _attached(cells: list[Cell]) -> list[object]:
    return [cell.pictures for cell in cells if cell.pictures]
