"""Predictions that pupils choose from a list, kept in the workbook as their answers."""

from dataclasses import dataclass
from typing import Any

from mathsdice.engine.errors import Refusal
from mathsdice.learning.work.workbook import Workbook


@dataclass(frozen=True)
class Prediction:
    key: str
    question: str
    options: tuple[str, ...]

    def record(self, workbook: Workbook, place: str, pupil: str, option: object) -> None:
        if pupil not in {each.id for each in workbook.pupils} or option not in self.options:
            raise Refusal("That choice has gone. Please choose again.")
        workbook.set_answer(pupil, place, self.key, {"question": self.question, "answer": option})

    def forget(self, workbook: Workbook, place: str) -> None:
        for pupil in self.made(workbook, place):
            workbook.set_answer(pupil, place, self.key, {"question": self.question, "answer": ""})

    def made(self, workbook: Workbook, place: str) -> dict[str, str]:
        """What each pupil chose, by their id."""
        made = {}
        for pupil in workbook.pupils:
            match workbook.answers(pupil.id, place).get(self.key):
                case {"answer": str(option)} if option in self.options:
                    made[pupil.id] = option
        return made

    def view(self, workbook: Workbook, place: str) -> dict[str, Any]:
        return {
            "key": self.key,
            "question": self.question,
            "options": list(self.options),
            "made": self.made(workbook, place),
        }
