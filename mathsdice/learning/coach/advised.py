"""The choices that the coach named as best, kept so that no review counts them as mistakes."""

from collections.abc import Iterable

from mathsdice.engine.match import Match
from mathsdice.learning.work.workbook import Workbook

_FOLDER = "advised"


def note_advised(workbook: Workbook, game: Match, choice_keys: Iterable[str]) -> None:
    for key in choice_keys:
        workbook.set_note(f"{_FOLDER}/{game.start.id}/{key}", True)


def advised_in(workbook: Workbook, game: Match) -> frozenset[str]:
    return frozenset(workbook.notes_in(f"{_FOLDER}/{game.start.id}"))
