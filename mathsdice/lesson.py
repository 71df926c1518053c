"""`Lesson`: the object that a notebook makes, and that all of its pupils' work hangs off."""

import os
from typing import TYPE_CHECKING

from mathsdice.learning.desk import Desk

if TYPE_CHECKING:
    from mathsdice.widgets.sheets.page import SheetPage


class Lesson:
    """Each method makes one widget. A widget's `name` says where its work is kept."""

    def __init__(self, name: str) -> None:
        self._desk = Desk(name)

    def predictions(self, name: str, folder: str | os.PathLike[str] | None = None) -> "SheetPage":
        """A sheet's predictions alone, for before the game. `sheet` compares them afterwards."""
        from mathsdice.widgets.sheets.page import SheetPage

        return SheetPage.named(self._desk, name, folder, early=True)

    def sheet(self, name: str, folder: str | os.PathLike[str] | None = None) -> "SheetPage":
        """The reflection sheet in sheets/NAME.txt, beside the notebook or in `folder`."""
        from mathsdice.widgets.sheets.page import SheetPage

        return SheetPage.named(self._desk, name, folder)
