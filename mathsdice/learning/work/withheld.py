"""A player's right answer stays out of sight while the scorekeeper works out the same sum."""

from mathsdice.engine.match import Match
from mathsdice.learning.marks.attempts import Attempt
from mathsdice.learning.marks.marking import question_of
from mathsdice.learning.table.selection import position_of
from mathsdice.learning.work.workbook import Workbook

_FOLDER = "withheld"
_SUMS_IN_A_MOVE = 3


def withhold(workbook: Workbook, place: str, game: Match, answer: int | None) -> None:
    """Withhold this answer until the game moves on. With None, withhold nothing."""
    note = None
    if answer is not None:
        right = [each for each in workbook.attempts if each.place == place and each.correct]
        same = [each.id for each in right[-_SUMS_IN_A_MOVE:] if _answer_to(each) == f"{answer:,}"]
        note = {"position": position_of(game), "attempts": same}
    workbook.set_note(f"{_FOLDER}/{game.start.id}", note)


def withheld(workbook: Workbook) -> set[str]:
    """The ids of the attempts that must not be shown for now."""
    ids: set[str] = set()
    for note in workbook.notes_in(_FOLDER).values():
        match note:
            case {"position": position, "attempts": list(attempts)}:
                if position in map(position_of, workbook.games()):
                    ids.update(map(str, attempts))
    return ids


def attempts_on_show(workbook: Workbook) -> list[Attempt]:
    """The attempts as frames and charts may show them."""
    hidden = withheld(workbook)
    return [attempt for attempt in workbook.attempts if attempt.id not in hidden]


def _answer_to(attempt: Attempt) -> str | None:
    question = question_of(attempt)
    return question.solution() if question else None
