"""The report as one HTML page, with no script and nothing to fetch."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

from mathsdice.classroom.report import needs
from mathsdice.classroom.report.findings import Findings
from mathsdice.classroom.report.rows import Decisions
from mathsdice.classroom.templates import render
from mathsdice.engine.rounding import decimal, percentage
from mathsdice.engine.words import counted, listed, titled

_SKILLS_ACROSS = 6  # as many as fit on upright paper
T = TypeVar("T")


def html(findings: Findings) -> str:
    skills = sorted({row.skill for row in findings.skills})
    return render(
        "report/report",
        found=findings,
        style=Path(__file__).with_name("report.css").read_text(encoding="utf-8"),
        title=listed(map(titled, findings.lessons)),
        days=_days(findings.times),
        skill_tables=[
            skills[start : start + _SKILLS_ACROSS]
            for start in range(0, len(skills), _SKILLS_ACROSS)
        ],
        accuracy={(row.pupil_id, row.skill): row for row in findings.skills},
        needs=needs,
        grouped=_grouped,
        distinct=_distinct,
        points=_points,
        luck=_luck,
        counted=counted,
        percentage=percentage,
    )


def _days(times: list[float]) -> str:
    days = [date.fromtimestamp(time) for time in (min(times), max(times))] if times else []
    return " to ".join(f"{day.day} {day:%B %Y}" for day in dict.fromkeys(days))


def _grouped(
    rows: Iterable[T], *fields: str, largest_first: bool = True
) -> list[tuple[object, list[T]]]:
    """The rows that agree in these fields, after the value or values that they share."""
    groups: dict[object, list[T]] = defaultdict(list)
    for row in rows:
        groups[attrgetter(*fields)(row)].append(row)
    return sorted(groups.items(), key=lambda group: -len(group[1]) if largest_first else 0)


def _distinct(rows: Iterable[object], field: str) -> int:
    return len({getattr(row, field) for row in rows})


def _points(value: float, row: Decisions) -> str:
    """Tenths matter only in a game where a turn is worth few points."""
    return decimal(abs(value), 0 if row.par > 100 * row.turns else 1)


def _luck(row: Decisions) -> str:
    size = _points(row.from_luck, row)
    if not size.strip("0."):
        return "none"
    return f"{size} {'good' if (row.from_luck < 0) == row.lowest_wins else 'bad'}"
