"""A set of checked exercises. Each pupil at the device has a set of their own."""

from dataclasses import replace
from typing import Any

from mathsdice.learning import marking
from mathsdice.learning.desk import Desk
from mathsdice.learning.practice import Plan, next_exercise
from mathsdice.learning.reading import LONGEST_NUMBER
from mathsdice.learning.sitting import Sitting
from mathsdice.learning.skills import SKILLS
from mathsdice.widgets.base import Message, field
from mathsdice.widgets.who import PupilWidget


class Exercises(PupilWidget):
    script = "exercises.js"

    def __init__(self, desk: Desk, place: str, plan: Plan) -> None:
        self._plan = plan
        super().__init__(desk, place)

    def draw(self) -> dict[str, Any]:
        skills, count = self._plan.skills, self._plan.count
        view = {"title": SKILLS[skills[0]] if len(skills) == 1 else "Practice"}
        if self.pupil is None:
            return {**view, "who": self.who_view()}
        pupil = self.pupil.id
        sitting = self._sitting(pupil)
        question = None
        if sitting.questions:
            level = self._desk.workbook.level(pupil)
            question = marking.view(sitting.questions[0], sitting.wrong, sitting.last, level)
        set_is_over = bool(sitting.finished) and not sitting.questions
        return {
            **view,
            "who": self.who_view(),
            "key": _key(pupil, sitting),
            "count": count,
            "finished": count if set_is_over else sitting.finished % count,
            "question": question,
            "draft": sitting.draft,
        }

    def do_answer(self, message: Message) -> None:
        pupil, sitting = self._as_seen(message)
        if not sitting or not sitting.questions or sitting.answered:
            return
        workbook = self._desk.workbook
        typed, level = field(message, "typed", str), workbook.level(pupil)
        checked = marking.check(
            sitting.questions[0], typed, sitting.wrong, pupil, self._place, level
        )
        if checked.attempt is None:
            raise ValueError(checked.feedback)
        workbook.add_attempt(checked.attempt)
        self._keep(
            pupil, replace(sitting, wrong=checked.wrong, last=checked.attempt.typed, draft="")
        )

    def do_draft(self, message: Message) -> None:
        pupil, sitting = self._as_seen(message)
        if sitting and sitting.questions and not sitting.answered:
            draft = field(message, "typed", str)[:LONGEST_NUMBER]
            self._keep(pupil, replace(sitting, draft=draft))

    def do_next(self, message: Message) -> None:
        """Start a set, or leave a question that is over."""
        pupil, sitting = self._as_seen(message)
        if not sitting or (sitting.questions and not sitting.answered):
            return
        left, revisited = sitting.questions[1:], sitting.revisited
        finished = sitting.finished + (len(sitting.questions) == 1)
        if not sitting.questions or (not left and finished % self._plan.count):
            exercise = next_exercise(self._plan, self._desk.workbook, pupil, finished, revisited)
            left, revisited = tuple(exercise.questions), exercise.revisited
        self._keep(pupil, Sitting(left, finished, revisited=revisited))

    def _as_seen(self, message: Message) -> tuple[str, Sitting | None]:
        """No sitting if the page was showing another pupil, question or try."""
        pupil = self.pupil.id if self.pupil else ""
        sitting = self._sitting(pupil)
        seen = (message.get("key"), message.get("wrong"))
        return pupil, sitting if pupil and seen == (_key(pupil, sitting), sitting.wrong) else None

    def _sitting(self, pupil: str) -> Sitting:
        return Sitting.from_note(self._desk.workbook.note(f"{self._place}/sitting/{pupil}"))

    def _keep(self, pupil: str, sitting: Sitting) -> None:
        self._desk.workbook.set_note(f"{self._place}/sitting/{pupil}", sitting.to_note())


def _key(pupil: str, sitting: Sitting) -> str:
    return f"{pupil}/{sitting.finished}/{len(sitting.questions)}"
