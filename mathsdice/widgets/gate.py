"""Keeps a lesson's answers out of sight until everyone at the device has predicted.

The order of the steps can't do that: JupyterLab shows them all, and the page lets pupils skip.
"""

from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import Any, TypeVar

from mathsdice.engine.words import listed
from mathsdice.learning.sheets.model import Question
from mathsdice.widgets.base import Widget
from mathsdice.widgets.sheets.page import SheetPage

W = TypeVar("W", bound=Widget)


class GatedSheet(SheetPage):
    """Partners share a screen, so an answer waits for them all, and for the sheets above."""

    above: Callable[[], str] = staticmethod(str)  # why those sheets hold it back, or ""

    def yet_to_lock(self, matters: Callable[[Question], object]) -> list[str]:
        """The names of those who have not locked in every prediction that matters."""
        asked = (each for each in self._sheet.questions if each.kind == "prediction")
        if not (wanted := list(filter(matters, asked))):
            return []
        if not (pupils := self._desk.workbook.pupils):
            return ["Everyone"]
        return [
            pupil.name
            for pupil in pupils
            for cards in [self._filling(pupil.id).predictions()]
            if any(card.question in wanted and not card.prompts[0].locked for card in cards)
        ]

    def draw(self) -> dict[str, Any]:
        view = super().draw()
        intro = view["intro"]
        for card in view["cards"]:
            question = self._sheet.questions[card["number"] - 1]
            is_shown = question.reveal and len(card["prompts"]) > 1
            if is_shown and (reason := self._why_hidden(question)):
                card |= {"prompts": card["prompts"][:1], "chart": None, "done": True}
                view["intro"] = f"{intro} {reason}".strip()
        return view

    def _why_hidden(self, question: Question) -> str:
        if partners := self.yet_to_lock(question.__eq__):
            return (
                f"The answer stays hidden until everyone has locked in. Next: {listed(partners)}."
            )
        return self.above()


class Gate:
    """Knows a lesson's sheets, in the order of its cells."""

    def __init__(self) -> None:
        self._sheets: dict[tuple[str, bool], GatedSheet] = {}

    def add(self, name: str, sheet: GatedSheet, *, opening: bool) -> GatedSheet:
        """A cell that is run again keeps its place."""
        key = name, opening
        self._sheets[key] = sheet
        sheet.above = lambda: _why_wait(
            (self._sheets[each] for each in takewhile(key.__ne__, self._sheets)), _has_answer
        )
        sheet.refresh()
        return sheet

    def after_opening(self, widget: W, action: str) -> W:
        """The action is refused until the opening predictions made so far are locked in."""
        openings = [(name, opening) for name, opening in self._sheets if opening]
        widget.waits[action] = lambda: _why_wait(self._sheets[each] for each in openings)
        return widget

    def hold_back_theory(self, experiment: Widget) -> None:
        """The exact line and the grid of all rolls wait for every sheet, above or below."""
        experiment.waits["reveal"] = lambda: _why_wait(self._sheets.values(), _has_answer)


def _has_answer(question: Question) -> bool:
    return bool(question.reveal)


def _why_wait(sheets: Iterable[GatedSheet], matters: Callable[[Question], object] = bool) -> str:
    for sheet in sheets:
        if names := sheet.yet_to_lock(matters):
            title = sheet.view["title"]
            return f"Predict first! {listed(names)}: find “{title}” and lock in your answer."
    return ""
