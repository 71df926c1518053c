"""Marks every try again from its question and what was typed, and finds what repeats."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from mathsdice.classroom.report.people import People
from mathsdice.classroom.report.rows import Accuracy, Person, Repeated, Try, percent, showable
from mathsdice.learning.attempts import Attempt
from mathsdice.learning.marking import mark_again, question_of
from mathsdice.learning.mistakes import MISTAKES
from mathsdice.learning.pictures import dice_in_words
from mathsdice.learning.questions.base import Question
from mathsdice.learning.skills import SKILLS
from mathsdice.learning.workbook import Workbook

_FEWEST_FOR_A_PATTERN = 2
_TEACH_NEXT = {mistake.name: mistake.teach_next for mistake in MISTAKES.values()}


class Marked(NamedTuple):
    row: Try
    asking: str  # the same for every try at one asking of a question


def mark(workbook: Workbook, people: People, faults: list[str]) -> Iterable[Marked]:
    askings: dict[tuple[str, str], str] = {}
    for attempt in workbook.attempts:
        question, person = question_of(attempt), people.get(attempt.pupil)
        if question is None or person is None:
            faults.append("An answer has lost its question or its pupil, so is not marked.")
            continue
        where = attempt.pupil, attempt.place
        if attempt.try_number == 1 or where not in askings:
            askings[where] = attempt.id
        yield Marked(_marked(person, workbook.lesson, attempt, question), askings[where])


def accuracy(tries: Iterable[Try]) -> list[Accuracy]:
    """Only first tries count: later ones came with help."""
    firsts: dict[tuple[str, str, str], list[bool]] = defaultdict(list)
    for each in tries:
        if each.try_number == 1:
            firsts[each.pupil, each.pupil_id, each.skill].append(each.correct)
    return [
        Accuracy(*key, len(marks), sum(marks), percent(sum(marks), len(marks)))
        for key, marks in firsts.items()
    ]


def repeated(marked: Iterable[Marked]) -> list[Repeated]:
    """A mistake counts once for a question, however often it was typed there."""
    made = {(each.asking, each.row.mistake): each.row for each in marked if each.row.mistake}
    times = Counter((row.pupil_id, row.mistake) for row in made.values())
    latest = {(row.pupil_id, row.mistake): row for row in made.values()}
    return [
        Repeated(
            row.pupil,
            row.pupil_id,
            row.mistake,
            times[key],
            f"{row.question} Answered {row.typed}",
            _TEACH_NEXT[row.mistake],
        )
        for key, row in latest.items()
        if times[key] >= _FEWEST_FOR_A_PATTERN
    ]


def _marked(person: Person, lesson: str, attempt: Attempt, question: Question) -> Try:
    correct, error = mark_again(attempt)
    known = MISTAKES.get(error or "")
    return Try(
        person.pupil,
        person.pupil_id,
        showable(lesson),
        SKILLS.get(question.skill, "Other skills"),  # each skill is a column for every pupil
        showable(_in_words(question)),
        showable(attempt.typed),
        correct,
        known.name if known else "",
        attempt.try_number,
    )


def _in_words(question: Question) -> str:
    dice = map(dice_in_words, question.shown())
    return " ".join(filter(None, [question.sum_line() or question.prompt, *dice]))
