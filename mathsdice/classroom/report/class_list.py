"""Reads the names in a class list, as teachers and school systems save one."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from mathsdice.classroom.live.cards import MOST_PUPILS
from mathsdice.engine.errors import BadFile
from mathsdice.engine.seats import comparable
from mathsdice.engine.words import listed, one_line, quoted
from mathsdice.learning.work.entries import check_size

LARGEST_LIST = 5_000_000
_LARGEST_UNPACKED = 50_000_000
LONGEST_NAME = 100
_MOST_ROWS, _MOST_COLUMNS = 5_000, 100
_WHO = "(?:pupil|student|child|learner|legal|preferred)?s?"
_FIRST = re.compile(f"{_WHO}(?:first|firstname|forename|givenname|christianname)s?")
_LAST = re.compile(f"{_WHO}(?:last|lastname|surname|familyname)s?")
_WHOLE = re.compile(
    f"{_WHO}(?:full|display)?names?(?:of{_WHO})?|(?:pupil|student|learner)s?|child(?:ren)?"
    "|surnameforename|forenamesurname|lastfirst|lastnamefirstname"
)
_NOT_A_NAME = re.compile(r"(?i)^(?:#|(?:grand |sub)?totals?\b|points possible|page \d)|:|^[\W\d]*$")
# These are whole lines, as a surname by itself could be one of the words.
_A_LABEL = re.compile(
    r"(?i)(?:class|year|grade|form|room|primary) (?:\w?\d|list\b|average\b).*"
    r"|boys|girls|number of .*"
)
_NUMBERING = re.compile(r"^\d+ ?[.)] ?")
_ADVICE = 'Put "Name" above the names, or "First name" and "Last name".'

_Rows = list[list[str]]


class _Heading(NamedTuple):
    row: int
    columns: list[int]  # that hold the name, in the order that it is said


def names_in(data: bytes) -> list[str]:
    """Each pupil's name, first name first. Raises BadFile rather than guess."""
    check_size(len(data), LARGEST_LIST)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile("It is an old Excel file, or has a password. Save it as xlsx or CSV.")
    rows = _sheet(data) if data.startswith(b"PK\3\4") else _text(data)
    heading = _heading(rows) or _only_column(rows)
    _check_names_are_whole(rows, heading)
    lines: dict[str, tuple[int, str]] = {}
    for number, row in enumerate(rows[heading.row + 1 :], start=heading.row + 2):
        if not (name := _name(row, heading.columns)):
            continue
        if len(name) > LONGEST_NAME or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
            raise BadFile(f"Row {number} has {quoted(name)}, which is not a name.")
        if "\ufffd" in name:
            raise BadFile(f"Row {number} has a damaged letter in {name}. Type that name again.")
        if earlier := lines.get(comparable(name)):
            raise BadFile(
                f"{name} is in rows {earlier[0]} and {number}. Remove one, or if they are two "
                "pupils, add an initial so that each gets the right card."
            )
        lines[comparable(name)] = number, name
    if not lines:
        raise BadFile(f"It has no names in it. {_ADVICE}")
    if len(lines) > MOST_PUPILS:
        raise BadFile(f"It has more than the limit of {MOST_PUPILS} names.")
    return [name for _, name in lines.values()]


def _text(data: bytes) -> _Rows:
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    try:
        readings = [
            _tidy(csv.reader(io.StringIO(text, newline=""), delimiter=each, skipinitialspace=True))
            for each in ",;\t|"
        ]
    except csv.Error:
        raise BadFile("It is not a CSV or xlsx file.") from None

    def fit(rows: _Rows) -> tuple[int, int]:
        heading = _heading(rows)
        return len(rows[heading.row]) if heading else 0, sum(len(row) > 1 for row in rows)

    best = max(readings, key=fit)
    if best is readings[0] and fit(best)[0] == 1:  # under one heading, a comma is part of the name
        return [[", ".join(filter(None, row))] for row in best]
    return best


def _sheet(data: bytes) -> _Rows:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            check_size(sum(each.file_size for each in archive.infolist()), _LARGEST_UNPACKED)
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {
                sheet.title: _tidy(
                    sheet.iter_rows(max_row=_MOST_ROWS + 1, max_col=_MOST_COLUMNS, values_only=True)
                )
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            }
    except BadFile:
        raise
    except Exception:  # openpyxl lets out whatever its zip and XML readers raise
        raise BadFile("It is damaged, or is not an xlsx file. Save it as xlsx or CSV.") from None
    filled = {title: rows for title, rows in sheets.items() if any(rows)}
    lists = {title: rows for title, rows in filled.items() if _heading(rows)} or filled
    if len(lists) > 1:
        titles = listed([*lists][:9] + ["more"] * (len(lists) > 9))
        raise BadFile(f"It has the sheets {titles}. Save the one for this class by itself.")
    return next(iter(lists.values()), [])


def _tidy(rows: Iterable[Sequence[object]]) -> _Rows:
    tidy = []
    for row in islice(rows, _MOST_ROWS + 1):
        cells = ["" if cell is None else _plain(str(cell)) for cell in row[:_MOST_COLUMNS]]
        while cells and not any(cells[-2:]):  # one blank stays, to show a merged heading
            cells.pop()
        tidy.append(cells)
    if any(tidy[_MOST_ROWS:]):
        raise BadFile(f"It has more than the limit of {_MOST_ROWS:,} rows.")
    return tidy


def _plain(text: str) -> str:
    """A name must get the same card, whichever program saved it last."""
    text = re.sub("[‘’]", "'", re.sub("[\ufeff\u200b\x1a]", "", text))
    return one_line(" ".join(text.split())[: 2 * LONGEST_NAME])  # enough to see that it is too long


def _heading(rows: _Rows) -> _Heading | None:
    """A title such as "Pupils" may stand above the real heading, which has more cells.

    So may a merged "Name", above the headings of its two parts.
    """
    found = [_Heading(at, columns) for at, row in enumerate(rows[:30]) if (columns := _named(row))]
    return max(
        found, key=lambda each: (len(each.columns), sum(map(bool, rows[each.row]))), default=None
    )


def _check_names_are_whole(rows: _Rows, heading: _Heading) -> None:
    """A heading merged over two columns does not say which of them has the surnames."""
    if heading.row < 0 or len(heading.columns) > 1:
        return
    top, start = rows[heading.row], heading.columns[0] + 1
    end = next((column for column in range(start, len(top)) if top[column]), None)
    for number, row in enumerate(rows[heading.row + 1 :], start=heading.row + 2):
        name = _name(row, heading.columns)
        beside = [cell for cell in row[start:end] if not _NOT_A_NAME.search(cell)]
        if name and beside and " " not in name:
            raise BadFile(
                f"Row {number} has {quoted(name)} and {quoted(beside[0])} under one heading, so it "
                'is not clear which is the surname. Give each column a heading, such as "First '
                'name" and "Last name".'
            )


def _named(row: Sequence[str]) -> list[int]:
    words = [re.sub(r"\(.*\)|[^a-z]", "", cell.lower()) for cell in row]
    first, last, whole = (
        [column for column, word in enumerate(words) if kind.fullmatch(word)]
        for kind in (_FIRST, _LAST, _WHOLE)
    )
    whole.sort(key=lambda column: "name" not in words[column])  # "Student" may hold a number
    if first and last:
        return [first[0], last[0]]
    if last and whole and words[whole[0]] == "name":
        return [whole[0], last[0]]
    return (whole or first or last)[:1]


def _only_column(rows: _Rows) -> _Heading:
    """With no heading, only one column may have words in it."""
    cells = ((column, cell) for row in rows for column, cell in enumerate(row))
    columns = {column for column, cell in cells if not _NOT_A_NAME.search(cell)}
    if len(columns) > 1:
        raise BadFile(f"It is not clear which column has the names. {_ADVICE}")
    return _Heading(-1, list(columns))


def _name(row: Sequence[str], columns: Sequence[int]) -> str:
    """Nothing, for a blank row, a total, a label or a heading that comes again."""
    cells = (_NUMBERING.sub("", row[column]) for column in columns if column < len(row))
    parts = list(filter(None, cells))
    if len(parts) == 1 and parts[0].count(",") == 1:
        parts = [part.strip() for part in reversed(parts[0].split(","))]
    name = " ".join(parts).strip()
    is_extra = any(map(_NOT_A_NAME.search, parts)) or _A_LABEL.fullmatch(name)
    return "" if is_extra or _named(row) == columns else name
