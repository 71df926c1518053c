"""The first widget of a lesson: who is here, and whether their work is being saved."""

from mathsdice.widgets.base import Message, field
from mathsdice.widgets.keeping.keeps import Keeps

MOST_NAMES = 40


class Welcome(Keeps):
    script = "keeping/welcome.js"

    def do_join(self, message: Message) -> None:
        workbook = self._saver.desk.workbook
        name = field(message, "name", str)
        if not name.strip():
            raise ValueError("Type a game name first.")
        if len(workbook.pupils) >= MOST_NAMES:
            raise ValueError(f"One device can have up to {MOST_NAMES} names.")
        known = list(workbook.pupils)
        pupil = workbook.pupil_called(name)
        if pupil in known:
            raise ValueError(f"{pupil.name} is here already. A partner needs a different name.")

    def do_remove(self, message: Message) -> None:
        self._saver.desk.workbook.remove_pupil(field(message, "pupil", str))
