"""The last widget of a lesson. The browser makes the file, so it needs nothing more of Python."""

from mathsdice.widgets.saving.saving_widget import SavingWidget


class HandIn(SavingWidget):
    script = "saving/hand_in.js"
