"""What the odds say about a position, as plain values."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from mathsdice.engine.dice import Faces
from mathsdice.engine.errors import BadSetting, Refusal
from mathsdice.engine.rounding import decimal, percentage
from mathsdice.engine.words import quoted

Aim = Literal["points", "win"]
Then = Literal["roll", "bank"] | None
Progress = Callable[[float], None]  # is told the share that is done, and may raise to stop the work

# Values that agree to this many decimal places are a tie: the rest is rounding error.
PLACES: dict[Aim, int] = {"points": 9, "win": 12}


class TooLarge(Refusal):
    """Rules that would take too long to solve. The message gives the limit."""


def read_aim(aim: object) -> Aim:
    if aim not in ("points", "win"):
        raise BadSetting(f'aim must be "points" or "win", not {quoted(aim)}.')
    return "win" if aim == "win" else "points"


@dataclass(frozen=True)
class Choice:
    keep: Faces
    then: Then  # None where the keep ends the turn
    value: float  # the whole turn's expected points, or the chance of winning
    total: int  # the running total after the keep
    dice_left: int


class Advice(list[Choice]):
    """Every legal choice, best first. `note` says why, if `aim` is not the one asked for."""

    def __init__(self, choices: Iterable[Choice], aim: Aim, note: str = "") -> None:
        super().__init__(choices)
        self.aim = aim
        self.note = note

    def __repr__(self) -> str:
        lines = [f"Playing {'to win' if self.aim == 'win' else 'for points'}. {self.note}".strip()]
        for choice in self:
            value = percentage(choice.value, 2) if self.aim == "win" else decimal(choice.value, 3)
            then = f", then {choice.then}" if choice.then else ""
            lines.append(f"{value:>10}  keep {' '.join(map(str, choice.keep))}{then}")
        return "\n".join(lines)


@dataclass(frozen=True)
class Event:
    """Something that one roll can do."""

    key: str
    label: str
    happens: Callable[[Faces], bool]  # is given sorted faces


@dataclass(frozen=True)
class Chance:
    """A chance, with the count of rolls behind it."""

    label: str
    count: int
    out_of: int

    @property
    def fraction(self) -> Fraction:
        return Fraction(self.count, self.out_of)


@dataclass(frozen=True)
class Part:
    """A line of working: some of the next rolls, and their mean value with best play after."""

    chance: Chance
    value: float
