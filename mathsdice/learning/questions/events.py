"""Things that can happen when fair dice are rolled, and the ways to miscount them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from mathsdice.engine.dice import FACES, MOST_DICE, Faces
from mathsdice.learning.questions.base import require

_TESTS: dict[str, Callable[[Faces, Faces], bool]] = {
    "total": lambda roll, values: sum(roll) in values,
    "any": lambda roll, values: any(face in values for face in roll),
    "both": lambda roll, values: sorted(roll) == sorted(values),
    "double": lambda roll, _: len(set(roll)) == 1,
}


@dataclass(frozen=True)
class Event:
    """The total is one of `values`, any die shows one of them, the dice are them, or all match."""

    dice: int
    test: str
    values: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        require(self.test in _TESTS, "There is no such event.")
        require(1 <= self.dice <= (MOST_DICE if self.test == "any" else 2), "Too many dice.")

    @property
    def outcomes(self) -> int:
        return int(len(FACES) ** self.dice)

    @property
    def good_faces(self) -> int:
        return len(set(self.values) & set(FACES))

    @property
    def ways(self) -> int:
        if self.test == "any":
            return self.outcomes - int((len(FACES) - self.good_faces) ** self.dice)
        return len(self.rolls())

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.outcomes)

    def rolls(self) -> list[Faces]:
        """Every roll in which it happens. For one or two dice."""
        every = product(FACES, repeat=self.dice)
        return [roll for roll in every if _TESTS[self.test](roll, self.values)]

    def miscounts(self) -> Iterator[tuple[str, int, int]]:
        """A mistake's code, the ways that it counts, and the outcomes that it counts them in."""
        if self.test == "any" and self.dice > 1:
            yield "added-chances", self.dice * self.good_faces, len(FACES)
        if self.dice != 2:
            return
        if self.test == "total":
            totals = len({sum(roll) for roll in self.rolls()})
            yield "equal-totals", totals, 11
            yield "equal-totals", totals, 12
        unordered = len({tuple(sorted(roll)) for roll in self.rolls()})
        yield "order-ignored", unordered, 21
        yield "order-ignored", unordered, 36
