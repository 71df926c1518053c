"""Widgets that show charts of their own, which belong in the hand-in too."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mathsdice.analysis.figures import Chart


class Illustration(NamedTuple):
    make: Callable[[], Chart]
    where: str  # whose it is, and which question showed it


class Illustrated:
    def illustrations(self) -> Iterator[Illustration]:
        raise NotImplementedError
