"""When and how the coach speaks. This loads no NumPy, so a coach that is off costs nothing."""

from dataclasses import astuple, dataclass
from typing import Any

from mathsdice.engine.errors import BadSetting
from mathsdice.engine.words import quoted
from mathsdice.games.advice import Aim
from mathsdice.learning.work.slots import Slot
from mathsdice.learning.work.workbook import Workbook

TIMES = ("off", "ask", "after")
LEVELS = ("words", "counts", "values")


@dataclass(frozen=True)
class Coaching:
    when: str = "off"
    level: str = "words"
    aim: Aim = "points"

    def __post_init__(self) -> None:
        _check("coach", self.when, TIMES)
        _check("coach_level", self.level, LEVELS)
        _check("coach_aim", self.aim, ("points", "win"))

    @classmethod
    def of(cls, coach: bool | str, level: str, aim: Aim) -> "Coaching":
        """True is the same as "ask", and False as "off"."""
        return cls(TIMES[coach] if isinstance(coach, bool) else coach, level, aim)

    def as_chosen(self, workbook: Workbook, place: str) -> "Coaching":
        """What the pupils made of these settings. New ones from the teacher replace that."""
        saved = _CHOSEN.get(workbook, place=place)
        return saved["chosen"] if saved and saved["given"] == self else self

    def choose(self, workbook: Workbook, place: str, chosen: "Coaching") -> None:
        _CHOSEN.set(workbook, {"given": self, "chosen": chosen}, place=place)


def _read(note: Any) -> dict[str, Coaching] | None:
    try:
        return {name: Coaching(*note[name]) for name in ("given", "chosen")}
    except (BadSetting, KeyError, TypeError):
        return None


_CHOSEN = Slot(
    "{place}/coach", _read, lambda both: {name: [*astuple(each)] for name, each in both.items()}
)


def _check(name: str, value: object, known: tuple[str, ...]) -> None:
    if value not in known:
        allowed = ", ".join(f'"{each}"' for each in known[:-1])
        raise BadSetting(f'{name} must be {allowed} or "{known[-1]}", not {quoted(value)}.')
