"""Keeps a lesson's answers out of sight until everyone at the device has predicted.

The order of the steps can't do that: JupyterLab shows them all, and the page lets pupils skip.
Whatever is held back asks for the missing prediction itself. gate.js is the browser's half.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from mathsdice.engine.seats import Pupil
from mathsdice.engine.words import listed
from mathsdice.learning.sheets.model import Question
from mathsdice.learning.sheets.pupil_sheet import LONGEST_ANSWER, Card, PupilSheet
from mathsdice.learning.work.workbook import Workbook
from mathsdice.widgets.controller import Controller, Message, field
from mathsdice.widgets.sheets.page import SheetPage, prompt_view
from mathsdice.widgets.who import join, name_in

if TYPE_CHECKING:
    from mathsdice.widgets.lab.experiment import Experiment

W = TypeVar("W", bound=Controller)
Matters = Callable[[Question], object]


class _Owed(NamedTuple):
    """The first question that a pupil has yet to lock in."""

    pupil: Pupil
    pupil_sheet: PupilSheet
    card: Card


@dataclass(frozen=True)
class Unanswered:
    """Pupils answer one at a time. With none here yet, it asks for a name."""

    workbook: Workbook
    owed: list[_Owed]

    @property
    def names(self) -> str:
        return listed([each.pupil.name for each in self.owed] or ["Everyone"])

    @property
    def reason(self) -> str:
        return f"{self._heading} {self.names}: lock in your answer."

    @property
    def _heading(self) -> str:
        is_puzzle = self.owed and self.owed[0].card.prompts[0].is_puzzle
        return f"{'Try this puzzle' if is_puzzle else 'Predict'} first!"

    def view(self) -> dict[str, Any]:
        if not self.owed:
            return {"heading": self._heading}
        pupil, _, card = self.owed[0]
        return {
            "heading": self._heading,
            "pupil": {"id": pupil.id, "name": pupil.name, "removable": self._may_remove(pupil)},
            "prompt": prompt_view(card.prompts[0]),
            "longest": LONGEST_ANSWER,
        }

    def act(self, message: Message) -> None:
        """An answer from a page that was showing another pupil or question is dropped."""
        if "name" in message:
            join(self.workbook, name_in(message))
            return
        for pupil, pupil_sheet, card in self.owed[:1]:
            prompt = card.prompts[0].id
            if (message.get("pupil"), message.get("prompt")) != (pupil.id, prompt):
                return
            if "value" in message:
                # Half an emoji, which a browser can send, could not be saved.
                pupil_sheet.write(
                    prompt, field(message, "value", str).encode(errors="replace").decode()
                )
                pupil_sheet.lock(prompt)
            elif self._may_remove(pupil):
                self.workbook.remove_pupil(pupil.id)

    def _may_remove(self, pupil: Pupil) -> bool:
        """A name that was added by mistake must not hold the others up."""
        workbook = self.workbook
        is_spare = len(workbook.pupils) > 1 and not workbook.has_worked(pupil.id)
        return is_spare and workbook.chose_name(pupil)


class GatedSheet(SheetPage):
    """Partners share a screen, so an answer waits for them all, and for the sheets above."""

    above: Callable[[], Unanswered | None] = staticmethod(lambda: None)  # on those sheets

    def unanswered(self, matters: Matters) -> Unanswered | None:
        """None once everyone has locked in every prediction and puzzle that matters."""
        wanted = [
            each
            for each in self._sheet.questions
            if (each.kind == "prediction" if self._early else each.has_result) and matters(each)
        ]
        if not wanted:
            return None
        workbook, owed = self._context.workbook, []
        for pupil in workbook.pupils:
            pupil_sheet = self._pupil_sheet(pupil.id)
            owed += [
                _Owed(pupil, pupil_sheet, card)
                for card in self._cards(pupil_sheet)
                if card.question in wanted and not card.prompts[0].locked
            ][:1]
        return Unanswered(workbook, owed) if owed or not workbook.pupils else None

    def draw(self) -> dict[str, Any]:
        view = super().draw()
        intro = view["intro"]
        for card in view["cards"]:
            question = self._sheet.questions[card["number"] - 1]
            if not question.reveal or len(card["prompts"]) == 1:
                continue
            if partners := self.unanswered(question.__eq__):
                hidden = "The answer stays hidden until everyone has locked in."
                view["intro"] = f"{intro} {hidden} Next: {partners.names}.".strip()
                if card["prompts"][0]["puzzle"]:  # a right answer would give it away too
                    card["prompts"][0] |= {"value": "", "right": False, "tried": []}
            elif earlier := self.above():
                view["wait"] = earlier.view() | {"unasked": True}
            else:
                continue
            card |= {"prompts": card["prompts"][:1], "chart": None, "done": True}
        return view

    def do_meet_wait(self, message: Message) -> None:
        if earlier := self.above():
            earlier.act(message)


class Gate:
    """Knows a lesson's sheets, in the order of its cells."""

    def __init__(self) -> None:
        self._sheets: dict[tuple[str, bool], GatedSheet] = {}

    def add(self, name: str, sheet: GatedSheet, *, opening: bool) -> GatedSheet:
        """A cell that is run again keeps its place."""
        key = name, opening
        self._sheets[key] = sheet
        sheet.above = lambda: _unanswered(
            (self._sheets[each] for each in takewhile(key.__ne__, self._sheets)), _has_answer
        )
        sheet.refresh()
        return sheet

    def after_opening(self, widget: W, action: str) -> W:
        """The action waits until the opening predictions made so far are locked in."""
        openings = [(name, opening) for name, opening in self._sheets if opening]
        widget.waits[action] = lambda: _unanswered(self._sheets[each] for each in openings)
        return widget

    def hold_back_theory(self, experiment: "Experiment") -> None:
        """An experiment's theory waits for every sheet, above or below."""
        experiment.hold_back_theory(lambda: _unanswered(self._sheets.values(), _has_answer))


def _has_answer(question: Question) -> bool:
    return bool(question.reveal)


def _unanswered(sheets: Iterable[GatedSheet], matters: Matters = bool) -> Unanswered | None:
    return next(filter(None, (sheet.unanswered(matters) for sheet in sheets)), None)
