"""A player's right answer stays out of sight while the scorekeeper works out the same sum."""

from typing import NamedTuple

from mathsdice.engine.match import Match
from mathsdice.learning.marks.attempts import Attempt
from mathsdice.learning.marks.marking import question_of
from mathsdice.learning.table.selection import position_of
from mathsdice.learning.work.slots import Slot
from mathsdice.learning.work.workbook import Workbook

_SUMS_IN_A_MOVE = 3


class _Hidden(NamedTuple):
    position: str  # the game's, when they were hidden
    attempts: list[str]


def _read(note: object) -> _Hidden | None:
    match note:
        case {"position": str(position), "attempts": list(attempts)}:
            return _Hidden(position, list(map(str, attempts)))
    return None


_HIDDEN = Slot("withheld/{game}", _read, _Hidden._asdict)


def withhold(workbook: Workbook, place: str, game: Match, answer: int | None) -> None:
    """Withhold this answer until the game moves on. With None, withhold nothing."""
    hidden = None
    if answer is not None:
        right = [each for each in workbook.attempts if each.place == place and each.correct]
        same = [each.id for each in right[-_SUMS_IN_A_MOVE:] if _answer_to(each) == f"{answer:,}"]
        hidden = _Hidden(position_of(game), same)
    _HIDDEN.set(workbook, hidden, game=game.start.id)


def withheld(workbook: Workbook) -> set[str]:
    """The ids of the attempts that must not be shown for now."""
    ids: set[str] = set()
    for hidden in _HIDDEN.all(workbook).values():
        if hidden and hidden.position in map(position_of, workbook.games()):
            ids.update(hidden.attempts)
    return ids


def attempts_on_show(workbook: Workbook) -> list[Attempt]:
    """The attempts as frames and charts may show them."""
    hidden = withheld(workbook)
    return [attempt for attempt in workbook.attempts if attempt.id not in hidden]


def _answer_to(attempt: Attempt) -> str | None:
    question = question_of(attempt)
    return question.solution() if question else None
