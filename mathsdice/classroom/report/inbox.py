"""Finds the work in files, folders and zips. A file is known by what is in it, not by its name."""

import io
import os
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from mathsdice.classroom.live.cards import Card
from mathsdice.classroom.live.reading import is_database, read_class
from mathsdice.classroom.report.rows import Problem, showable
from mathsdice.engine.errors import BadFile
from mathsdice.learning.saving.handin import copy_in
from mathsdice.learning.work.entries import Copy, check_size
from mathsdice.learning.work.workbook import Workbook

MOST_FILES = 5_000
LARGEST_ZIP = 500_000_000  # packed, and also all zips together once unpacked
_DEEPEST_ZIP = 3
_MOST_ITEMS = 20_000  # in one workbook. Moves have a limit of their own.
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
_LOG = "-wal"  # ends the name of the file that holds a database's latest changes
_READ_BY_SQLITE = (".sqlite-wal", ".sqlite-shm")  # along with their database
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # office files are zips too
_ZIP_OPENINGS = (b"PK\3\4", b"PK\5\6")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)


class _File(NamedTuple):
    """A file on disk, in a zip or in memory. Nothing is read until it is asked for."""

    size: int
    open: Callable[[], IO[bytes]]
    path: Path | None = None

    def read(self, most: int | None = None) -> bytes:
        with self.open() as file:
            return file.read(self.size if most is None else most)


class Inbox:
    """Collects the workbooks and alias cards in a teacher's files, and notes what went wrong."""

    def __init__(self) -> None:
        self.cards: dict[str, Card] = {}
        self.problems: list[Problem] = []
        self.files_read = 0
        self._copies: dict[tuple[str, str], list[tuple[str, Copy]]] = defaultdict(list)
        self._files_left = MOST_FILES
        self._bytes_left = LARGEST_ZIP

    def add(self, path: Path) -> None:
        """Reads a file or a folder. Raises BadFile only if there are too many files."""
        found = list(islice(_files_in(path), MOST_FILES + 1)) if path.is_dir() else [path]
        self._count(len(found), path.name)
        for file in found:
            name = file.name if file == path else file.relative_to(path).as_posix()
            if _may_hold_work(name):
                with self._noting(name):
                    self._add_file(_on_disk(file), name)

    def add_uploads(self, uploads: Sequence[tuple[str, bytes]]) -> None:
        """Files that are in memory, each as its name and content."""
        by_name = {name: _in_memory(data) for name, data in uploads}
        for name, data in uploads:
            if _may_hold_work(name):
                with self._noting(name):
                    self._add_file(_in_memory(data), name, by_name.get(name + _LOG))

    def workbooks(self) -> Iterator[tuple[str, Workbook]]:
        """Each workbook once, merged from all its copies, with the names of their files."""
        for (lesson, book), copies in sorted(self._copies.items()):
            names = ", ".join(dict.fromkeys(name for name, _ in copies))
            entries = [entry for _, copy in copies for entry in copy.entries]
            with self._noting(names):
                if len({entry.key for entry in entries if entry.kind != "move"}) > _MOST_ITEMS:
                    raise BadFile(
                        f"It has more than the limit of {_MOST_ITEMS:,} names, games and answers."
                    )
                workbook = Workbook.from_copy(Copy(book, lesson, entries, []))
                self.note_faults(names, workbook.faults)
                yield names, workbook

    def note_faults(self, name: str, faults: list[str]) -> None:
        if faults:
            self._note(name, f"Partly read. {' '.join(list(dict.fromkeys(faults))[:3])}")

    def _note(self, name: str, words: str) -> None:
        self.problems.append(Problem(showable(name), showable(words)))

    @contextmanager
    def _noting(self, name: str) -> Iterator[None]:
        try:
            yield
        except _ZIP_FAULTS:
            self._note(name, "Skipped. The zip is damaged. Download it again.")
        except ValueError as fault:
            self._note(name, f"Skipped. {fault}")
        except OSError as fault:
            self._note(name, f"Skipped. It can't be read ({fault.strerror or fault}).")

    def _count(self, files: int, name: str) -> None:
        if files > self._files_left:
            raise BadFile(f"With {name}, there are more than the limit of {MOST_FILES:,} files.")
        self._files_left -= files

    def _add_file(self, file: _File, name: str, log: _File | None = None, depth: int = 0) -> None:
        """`log` goes with `file` if that is a database."""
        opening = file.read(16)
        if is_database(opening):
            self._add_class(file, name, log)
        elif opening.startswith(_ZIP_OPENINGS):
            check_size(file.size, LARGEST_ZIP)
            self._add_zip(file.path or io.BytesIO(file.read()), name, depth + 1)
        elif opening:
            check_size(file.size)
            self._add_copies([copy_in(file.read().decode("utf-8-sig", errors="replace"))], name)
        else:
            raise BadFile("It is empty.")

    def _add_class(self, file: _File, name: str, log: _File | None) -> None:
        if file.path:
            record = read_class(file.path)
        else:
            with TemporaryDirectory() as scratch:  # SQLite reads a log only from a disk
                Path(scratch, "class").write_bytes(file.read())
                Path(scratch, f"class{_LOG}").write_bytes(log.read() if log else b"")
                record = read_class(Path(scratch, "class"))
        self.cards.update({card.id: card for card in record.cards})
        self._add_copies(record.copies, name)

    def _add_copies(self, copies: list[Copy], name: str) -> None:
        self.files_read += 1
        self.note_faults(name, [fault for copy in copies for fault in copy.faults])
        for copy in copies:
            self._copies[copy.lesson, copy.id].append((name, copy))

    def _add_zip(self, source: Path | io.BytesIO, name: str, depth: int) -> None:
        if depth > _DEEPEST_ZIP:
            raise BadFile(f"It is more than the limit of {_DEEPEST_ZIP} zips deep.")
        with zipfile.ZipFile(source) as archive:
            if _DOCUMENT_PARTS & set(archive.namelist()):
                raise BadFile("It is a document, not work that was saved from a mathsdice lesson.")
            members = [each for each in archive.infolist() if _is_wanted(each)]
            size = sum(member.file_size for member in members)
            if size > self._bytes_left:
                raise BadFile(f"It unpacks past the limit of {LARGEST_ZIP // 1_000_000} MB.")
            self._count(len(members), "this zip")
            self._bytes_left -= size
            if not members:
                raise BadFile("The zip has no files in it.")
            by_name = {member.filename: _in_zip(archive, member) for member in members}
            for member in members:
                inner = f"{name}/{member.filename}"
                if _may_hold_work(inner):
                    with self._noting(inner):
                        log = by_name.get(member.filename + _LOG)
                        self._add_file(_in_zip(archive, member), inner, log, depth)


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not _is_clutter(name))
        paths = (Path(parent, name) for name in sorted(files) if not _is_clutter(name))
        yield from filter(Path.is_file, paths)


def _is_clutter(name: str) -> bool:
    return (name.startswith(".") and name != "..") or name.lower() in _CLUTTER


def _may_hold_work(name: str) -> bool:
    return not name.endswith(_READ_BY_SQLITE) and not _is_clutter(PurePosixPath(name).name)


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    parts = PurePosixPath(member.filename.replace("\\", "/")).parts
    return not member.filename.endswith(("/", "\\")) and not any(map(_is_clutter, parts))


def _on_disk(path: Path) -> _File:
    return _File(path.stat().st_size, lambda: path.open("rb"), path)


def _in_memory(data: bytes) -> _File:
    return _File(len(data), partial(io.BytesIO, data))


def _in_zip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> _File:
    def unpack() -> IO[bytes]:
        if member.flag_bits & 1:
            raise BadFile("It has a password. Unzip it first.")
        # Only with these does zipfile stop at the size that it is asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadFile("It is packed in an unusual way. Unzip it first.")
        return archive.open(member)

    return _File(member.file_size, unpack)
