"""Who needs help with what: the groups to teach next, largest first."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from mathsdice.classroom.report.decisions import HABITS
from mathsdice.classroom.report.rows import Accuracy, Decisions, Repeated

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
    mistakes: Iterable[Repeated], skills: Iterable[Accuracy], decisions: Iterable[Decisions]
) -> list[Need]:
    """Named mistakes come first, since they say most about what to do."""
    groups: dict[tuple[int, str, str], list[tuple[str, str]]] = defaultdict(list)
    for mistake in mistakes:
        evidence = f"{mistake.times} times"
        groups[0, mistake.mistake, mistake.teach_next].append((mistake.pupil, evidence))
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
