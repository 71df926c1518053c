"""A lab's finished runs, a note for each. They are numbered from 1 in the order that they ended."""

from collections.abc import Callable
from math import isfinite
from typing import Any, Generic, TypeVar

from mathsdice.analysis.races import MARGINS_TO_BE_SURE, Estimate
from mathsdice.engine.errors import BadFile, Refusal
from mathsdice.engine.files import part
from mathsdice.learning.work.slots import Slot, only
from mathsdice.learning.work.workbook import Workbook

T = TypeVar("T")
VERSION = 2
MOST_RUNS = 200
_RUN = Slot("{place}/{kind}/{run}", only(dict))  # each is read only when it is asked for


class Log(Generic[T]):
    def __init__(
        self, workbook: Workbook, place: str, kind: str, read: Callable[[object], T]
    ) -> None:
        self._workbook, self._read = workbook, read
        self._key = {"place": place, "kind": kind}

    def __len__(self) -> int:
        return len(_RUN.all(self._workbook, **self._key))

    def runs(self, latest: int = MOST_RUNS) -> dict[int, T]:
        """By number, oldest first. One that is damaged, or of a later version, is left out."""
        runs, notes = {}, _RUN.all(self._workbook, **self._key).values()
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
        run = f"{self.next_number()} {self._workbook.writer}"
        _RUN.set(self._workbook, {"version": VERSION, **note}, run=run, **self._key)


def estimate_in(note: object, name: str, version: int) -> Estimate:
    """Version 1 stored the usual margin, which is too narrow for a verdict."""
    widening = MARGINS_TO_BE_SURE if version == 1 else 1
    match part(note, name, list):
        case [float(value), float(margin)] if isfinite(value + margin * widening):
            return Estimate(value, margin * widening)
    raise BadFile(f"It is damaged: '{name}' must be a value and its margin.")
