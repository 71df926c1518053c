"""A lab's finished runs, a note for each. They are numbered from 1 in the order that they ended."""

from collections.abc import Callable
from math import isfinite
from typing import Any, Generic, TypeVar

from mathsdice.analysis.races import MARGINS_TO_BE_SURE, Estimate
from mathsdice.engine.errors import BadFile, Refusal
from mathsdice.engine.files import part
from mathsdice.learning.work.workbook import Workbook

T = TypeVar("T")
VERSION = 2
MOST_RUNS = 200


class Log(Generic[T]):
    def __init__(self, workbook: Workbook, prefix: str, read: Callable[[object], T]) -> None:
        self._workbook, self._prefix, self._read = workbook, prefix, read

    def __len__(self) -> int:
        return len(self._workbook.notes_in(self._prefix))

    def runs(self, latest: int = MOST_RUNS) -> dict[int, T]:
        """By number, oldest first. One that is damaged, or of a later version, is left out."""
        runs, notes = {}, self._workbook.notes_in(self._prefix).values()
        for number, note in list(enumerate(notes, start=1))[-latest:]:
            try:
                if 1 <= part(note, "version", int) <= VERSION:
                    runs[number] = self._read(note)
            except BadFile:
                continue
        return runs

    def next_number(self) -> int:
        if len(self) >= MOST_RUNS:
            raise Refusal(f"This lab has room for {MOST_RUNS} results, and it is full.")
        return len(self) + 1

    def add(self, note: dict[str, Any]) -> None:
        key = f"{self._prefix}/{self.next_number()} {self._workbook.writer}"
        self._workbook.set_note(key, {"version": VERSION, **note})


def estimate_in(note: object, name: str, version: int) -> Estimate:
    """Version 1 stored the usual margin, which is too narrow for a verdict."""
    widening = MARGINS_TO_BE_SURE if version == 1 else 1
    match part(note, name, list):
        case [float(value), float(margin)] if isfinite(value + margin * widening):
            return Estimate(value, margin * widening)
    raise BadFile(f"It is damaged: '{name}' must be a value and its margin.")
