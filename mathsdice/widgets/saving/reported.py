"""Widgets whose notes mean nothing without them, so they give the hand-in its results."""

from collections.abc import Iterable

from mathsdice.learning.saving.results import Result


class Reported:
    _place: str

    @property
    def place(self) -> str:
        return self._place

    def results(self) -> Iterable[Result]:
        raise NotImplementedError
