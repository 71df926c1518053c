"""What a lesson's widgets share. The workbook on it changes when the pupils do."""

from mathsdice.engine.watching import Watched
from mathsdice.learning.workbook import Workbook


class Desk(Watched):
    """Watchers hear of every change to the workbook, and of a change of workbook."""

    def __init__(self, lesson: str = "") -> None:
        super().__init__()
        self.workbook = Workbook(lesson)
        self._stop_watching = self.workbook.watch(self._changed)

    def open(self, workbook: Workbook) -> None:
        self._stop_watching()
        self.workbook = workbook
        self._stop_watching = workbook.watch(self._changed)
        self._changed()
