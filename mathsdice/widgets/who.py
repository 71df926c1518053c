"""Which of the pupils at a shared device is using a widget."""

from typing import Any

from mathsdice.engine.errors import Refusal
from mathsdice.engine.seats import Pupil
from mathsdice.learning.work.pupils import name_is_taken
from mathsdice.learning.work.slots import Slot, only
from mathsdice.learning.work.workbook import Workbook
from mathsdice.widgets.context import Context
from mathsdice.widgets.controller import Controller, Message, field

MOST_NAMES = 40
_WHO = Slot("{place}/who", only(str))


def name_in(message: Message) -> str:
    """What was typed or tapped in kit/name_form.js."""
    name = field(message, "name", str)
    if not name.strip():
        raise Refusal("Type a game name first.")
    return name


def join(workbook: Workbook, name: str) -> Pupil:
    """Add a pupil. Two children who give one name must not become one pupil."""
    if len(workbook.pupils) >= MOST_NAMES:
        raise Refusal(f"One device can have up to {MOST_NAMES} names.")
    pupil = workbook.pupil_for(name)
    if pupil in workbook.pupils:
        raise name_is_taken(pupil.name)
    workbook.add_pupil(pupil)
    return pupil


class PupilController(Controller):
    """A widget that one pupil uses at a time. kit/who.js draws the choice."""

    def __init__(self, context: Context, place: str) -> None:
        self._context = context
        self._place = place
        super().__init__(context)

    @property
    def pupil(self) -> Pupil | None:
        """None until we know: with two pupils, a guess would credit the wrong one."""
        workbook = self._context.workbook
        if len(workbook.pupils) == 1:
            return workbook.pupils[0]
        chosen = _WHO.get(workbook, place=self._place)
        return next((pupil for pupil in workbook.pupils if pupil.id == chosen), None)

    def who_view(self) -> dict[str, Any]:
        pupil = self.pupil
        return {
            "pupils": [
                {"id": each.id, "name": each.name} for each in self._context.workbook.pupils
            ],
            "chosen": pupil and pupil.id,
        }

    def do_who(self, message: Message) -> None:
        _WHO.set(self._context.workbook, field(message, "pupil", str), place=self._place)

    def do_join(self, message: Message) -> None:
        """The form is only for the first pupil, so a second tap adds nobody."""
        workbook = self._context.workbook
        if not workbook.pupils:
            _WHO.set(workbook, join(workbook, name_in(message)).id, place=self._place)
