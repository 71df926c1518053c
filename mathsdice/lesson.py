"""`Lesson`: the object that a notebook makes, and that all of its pupils' work hangs off."""

from mathsdice.learning.desk import Desk


class Lesson:
    """Each method makes one widget. A widget's `name` says where its work is kept."""

    def __init__(self, name: str) -> None:
        self._desk = Desk(name)
