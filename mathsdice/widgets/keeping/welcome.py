"""The first widget of a lesson: who is here, and whether their work is being saved."""

from mathsdice.widgets.base import Message, field
from mathsdice.widgets.keeping.keeps import Keeps
from mathsdice.widgets.who import join, name_in


class Welcome(Keeps):
    script = "keeping/welcome.js"

    def do_join(self, message: Message) -> None:
        join(self._saver.desk.workbook, name_in(message))

    def do_rename(self, message: Message) -> None:
        desk = self._saver.desk
        desk.open(desk.workbook.renamed({field(message, "pupil", str): name_in(message)}))

    def do_remove(self, message: Message) -> None:
        self._saver.desk.workbook.remove_pupil(field(message, "pupil", str))
