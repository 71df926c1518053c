"""What pupils wrote, under the questions that they were asked."""

from collections.abc import Iterable
from pathlib import Path

from mathsdice.classroom.report.people import People
from mathsdice.classroom.report.rows import Reflection, alphabetical, showable
from mathsdice.learning.sheets.written import written_in
from mathsdice.learning.work.workbook import Workbook


def reflections(workbooks: Iterable[Workbook], people: People, folder: Path) -> list[Reflection]:
    """Question by question, in the order of the sheet. The sheet comes before the rest."""
    found = []
    for workbook in workbooks:
        for pupil, *texts, order in written_in(workbook, folder):
            if person := people.get(pupil):
                shown = map(showable, (workbook.lesson, *texts))
                found.append((order, Reflection(*person[:2], *shown)))
    orders: dict[tuple[str, ...], int] = {}
    for order, row in found:
        orders[_question(row)] = min(order, orders.get(_question(row), order))

    def place(row: Reflection) -> tuple[object, ...]:
        section = row.lesson, not row.place.startswith("sheet/"), row.place
        return *section, orders[_question(row)], _question(row), alphabetical(row.pupil)

    return sorted((row for _, row in found), key=place)


def _question(row: Reflection) -> tuple[str, ...]:
    return row.lesson, row.place, row.question_id, row.question
