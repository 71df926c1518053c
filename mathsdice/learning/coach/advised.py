"""The choices that the coach named as best, stored so that no review counts them as mistakes."""

from collections.abc import Iterable

from mathsdice.engine.match import Match
from mathsdice.learning.work.slots import Slot, is_true
from mathsdice.learning.work.workbook import Workbook

_ADVISED = Slot("advised/{game}/{choice}", is_true)


def note_advised(workbook: Workbook, game: Match, choice_keys: Iterable[str]) -> None:
    for key in choice_keys:
        _ADVISED.set(workbook, True, game=game.start.id, choice=key)


def advised_in(workbook: Workbook, game: Match) -> frozenset[str]:
    return frozenset(_ADVISED.all(workbook, game=game.start.id))
