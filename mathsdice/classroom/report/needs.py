"""Who needs help with what: the groups to teach next, largest first."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mathsdice.classroom.report.decisions import HABITS
from mathsdice.classroom.report.marks import Pattern
from mathsdice.classroom.report.rows import Accuracy, Decisions
from mathsdice.learning.marks.mistakes import column_names, mistake_in

FEWEST_QUESTIONS = 3
SECURE_PERCENT = 60
_SECTIONS = ("errors", "skills", "decisions")


class Need(NamedTuple):
    section: str  # of the report, where the figures are
    what: str
    teach_next: str
    who: list[tuple[str, str]]  # each pupil, and the evidence


def is_weak(row: Accuracy) -> bool:
    """With three questions or more, this takes at least two wrong answers."""
    enough = row.questions >= FEWEST_QUESTIONS
    return enough and 100 * row.right_first_time < SECURE_PERCENT * row.questions


def needs(
    patterns: Sequence[Pattern], skills: Iterable[Accuracy], decisions: Iterable[Decisions]
) -> list[Need]:
    """Named mistakes come first, since they say most about what to do."""
    groups: dict[tuple[int, str, str], list[tuple[str, str]]] = defaultdict(list)
    everywhere: dict[str, set[int]] = defaultdict(set)  # the group is taught together
    for pattern in patterns:
        everywhere[pattern.code].update(pattern.columns)
    for repeated, code, columns in patterns:
        where = column_names(columns)
        evidence = f"{repeated.times} times" + (where and f", in {where}")
        advice = mistake_in(code, everywhere[code]).teach_next
        groups[0, repeated.mistake, advice].append((repeated.pupil, evidence))
    for skill in filter(is_weak, skills):
        advice = "Work a few together, and listen to how they do it. Then print a worksheet."
        evidence = f"{skill.right_first_time} of {skill.questions} right"
        groups[1, skill.skill, advice].append((skill.pupil, evidence))
    for row in decisions:
        if row.habit:
            evidence = f"{row.habit_times} times"
            groups[2, f"{row.game}: {row.habit.lower()}", HABITS[row.habit]].append(
                (row.pupil, evidence)
            )
    in_order = sorted(groups, key=lambda key: (key[0], -len(groups[key]), key[1]))
    return [Need(_SECTIONS[key[0]], *key[1:], groups[key]) for key in in_order]
