"""Questions that are answered by picking."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from mathsdice.engine.dice import Faces
from mathsdice.learning.marks.mistakes import MISTAKES
from mathsdice.learning.questions import pictures
from mathsdice.learning.questions.base import Mark, Question, require, require_dice
from mathsdice.learning.questions.chances import ways_picture
from mathsdice.learning.questions.events import Event
from mathsdice.learning.questions.pictures import Picture
from mathsdice.learning.typed_numbers.reading import Unreadable

LIKELIHOODS = ("Impossible", "Unlikely", "Even chance", "Likely", "Certain")
_PICK_ONE = "Pick one of the answers."


@dataclass(frozen=True)
class Option:
    text: str
    right: bool = False
    error: str = ""  # the mistake that picking it shows, if any


@dataclass(frozen=True)
class MultipleChoice(Question):
    form: ClassVar = "choice"
    entry: ClassVar = "choice"

    options: tuple[Option, ...]
    nudge: str
    because: str
    facts: tuple[str, ...] = ()
    faces: Faces = ()

    def __post_init__(self) -> None:
        require(sum(option.right for option in self.options) == 1, "One option must be right.")
        require({option.error for option in self.options} <= {"", *MISTAKES}, "Unknown mistake.")
        if self.faces:
            require_dice(self.faces)

    def mark(self, typed: str) -> Mark:
        for option in self.options:
            if option.text == typed:
                return Mark(option.right, option.error or None)
        raise Unreadable(_PICK_ONE)

    def solution(self) -> str:
        return next(option.text for option in self.options if option.right)

    def hint(self) -> str:
        return self.nudge

    def explanation(self) -> str:
        return self.because

    def shown(self) -> list[Picture]:
        dice = [pictures.dice([(self.faces, "")])] if self.faces else []
        return [*dice, pictures.steps(*self.facts)] if self.facts else dice

    def entry_view(self) -> dict[str, Any]:
        return {"kind": self.entry, "options": [option.text for option in self.options]}

    def kind(self) -> tuple[object, ...]:
        return self.form, sorted(option.error for option in self.options)

    def most_tries(self) -> int:
        """The last option standing is no question."""
        return max(1, min(2, len(self.options) - 1))


@dataclass(frozen=True)
class Likelihood(Question):
    """Placing an event on the line from impossible to certain."""

    form: ClassVar = "likelihood"
    entry: ClassVar = "line"

    event: Event

    def mark(self, typed: str) -> Mark:
        if typed not in LIKELIHOODS:
            raise Unreadable(_PICK_ONE)
        if typed == self.solution():
            return Mark(True)
        for code, ways, outcomes in self.event.miscounts():
            if code == "added-chances" and _likelihood(Fraction(ways, outcomes)) == typed:
                return Mark(False, code)
        return Mark(False)

    def solution(self) -> str:
        return _likelihood(self.event.chance)

    def hint(self) -> str:
        return "Think of all the ways the dice can land. Do none fit, a few, half, most or all?"

    def explanation(self) -> str:
        return f"It happens in {self.event.ways:,} of the {self.event.outcomes:,} ways."

    def worked(self) -> list[Picture]:
        return [ways_picture(self.event)]

    def entry_view(self) -> dict[str, Any]:
        return {"kind": self.entry, "options": list(LIKELIHOODS)}


def _likelihood(chance: Fraction) -> str:
    half = Fraction(1, 2)
    return LIKELIHOODS[(chance > 0) + (chance >= half) + (chance > half) + (chance >= 1)]
