"""The last widget of a lesson. The browser makes the file, so it needs nothing more of Python."""

from mathsdice.widgets.keeping.keeps import Keeps


class HandIn(Keeps):
    script = "keeping/hand_in.js"
