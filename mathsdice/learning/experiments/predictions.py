"""Predictions that pupils choose from a list, stored in the workbook as their answers."""

from dataclasses import dataclass
from typing import Any

from mathsdice.engine.errors import Refusal
from mathsdice.learning.work.workbook import Workbook

_GONE = "That choice has gone. Please choose again."


@dataclass(frozen=True)
class Prediction:
    key: str
    question: str
    options: tuple[str, ...]  # an option's id is its place here, so a new one goes last

    def words(self, option: object) -> str:
        if type(option) is not int or not 0 <= option < len(self.options):
            raise Refusal(_GONE)
        return self.options[option]

    def record(self, workbook: Workbook, place: str, pupil: str, option: object) -> None:
        if pupil not in {each.id for each in workbook.pupils}:
            raise Refusal(_GONE)
        value = {"question": self.question, "answer": self.words(option), "choice": option}
        workbook.set_answer(pupil, place, self.key, value)

    def forget(self, workbook: Workbook, place: str) -> None:
        for pupil in self.made(workbook, place):
            workbook.set_answer(pupil, place, self.key, {"question": self.question, "answer": ""})

    def made(self, workbook: Workbook, place: str) -> dict[str, int]:
        """What each pupil chose, by their id."""
        made = {}
        for pupil in workbook.pupils:
            match workbook.answers(pupil.id, place).get(self.key):
                case {"choice": int(option)} if 0 <= option < len(self.options):
                    made[pupil.id] = option
                case {"answer": str(words)} if words in self.options:  # saved with no id
                    made[pupil.id] = self.options.index(words)
        return made

    def view(self, workbook: Workbook, place: str) -> dict[str, Any]:
        made = self.made(workbook, place)
        return {
            "key": self.key,
            "question": self.question,
            "options": list(self.options),
            "made": made,
            "said": {pupil: self.options[option] for pupil, option in made.items()},
        }
