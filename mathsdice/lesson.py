"""`Lesson`: the object that a notebook makes, and that all of its pupils' work hangs off."""

import os
from typing import TYPE_CHECKING

from mathsdice.learning.desk import Desk

if TYPE_CHECKING:
    from mathsdice.engine.rules import Rules
    from mathsdice.widgets.exercises import Exercises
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

    def exercises(
        self,
        *skills: str,
        count: int = 6,
        rules: "Rules | None" = None,
        digits: int | None = None,
        carries: int | None = None,
        seed: int | None = None,
        name: str | None = None,
    ) -> "Exercises":
        """A set of checked questions on these skills. docs/exercises.md lists them."""
        from mathsdice.learning.practice import Plan
        from mathsdice.widgets.exercises import Exercises

        plan = Plan(skills, count, rules, digits, carries, seed)
        return Exercises(self._desk, name or plan.name, plan)
