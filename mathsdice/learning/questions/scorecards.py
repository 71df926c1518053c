"""Finding the slip in somebody else's scorecard."""

from dataclasses import dataclass
from typing import ClassVar

from mathsdice.learning.questions.base import PickedQuestion, require
from mathsdice.learning.questions.pictures import Picture


@dataclass(frozen=True)
class Scorecard(PickedQuestion):
    """One total was added wrongly, and the later ones were built on it."""

    form: ClassVar = "scorecard"

    points: tuple[int, ...]
    totals: tuple[int, ...]

    def __post_init__(self) -> None:
        require(len(self.points) == len(self.totals) > 2, "A scorecard needs three rounds.")
        require(self.points[0] == self.totals[0], "The first total is the first turn.")
        require(len(self._wrong_rounds()) == 1, "A scorecard must have just one slip.")

    @property
    def slip(self) -> int:
        """The round that was added wrongly, counting from 1."""
        return self._wrong_rounds()[0]

    def terms(self, round_: int) -> tuple[int, int]:
        return self.totals[round_ - 2], self.points[round_ - 1]

    def choices(self) -> dict[str, str]:
        return {f"round {round_}": f"Round {round_}" for round_ in self._later_rounds()}

    def right_choice(self) -> str:
        return f"round {self.slip}"

    def hint(self) -> str:
        return "Add each round's points to the total before it. Do you get the next total?"

    def explanation(self) -> str:
        before, points = self.terms(self.slip)
        return f"{before:,} + {points:,} is not {self.totals[self.slip - 1]:,}."

    def shown(self) -> list[Picture]:
        lines = zip(range(1, len(self.points) + 1), self.points, self.totals, strict=True)
        rows = [[f"{number:,}" for number in line] for line in lines]
        heads = ["Round", "Points", "Total"]
        return [{"kind": "table", "heads": heads, "rows": rows, "caption": ""}]

    def _later_rounds(self) -> range:
        return range(2, len(self.points) + 1)

    def _wrong_rounds(self) -> list[int]:
        return [n for n in self._later_rounds() if sum(self.terms(n)) != self.totals[n - 1]]
