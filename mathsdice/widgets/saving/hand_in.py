"""The last widget of a lesson. The browser makes the file, so it needs nothing more of Python."""

from mathsdice.widgets.saving.saving_controller import SavingController


class HandIn(SavingController):
    script = "saving/hand_in.js"
