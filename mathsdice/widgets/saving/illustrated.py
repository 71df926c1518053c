"""Widgets that show charts of their own, which belong in the hand-in too."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import plotly.graph_objects as go


class Illustration(NamedTuple):
    make: Callable[[], "go.Figure"]
    where: str  # whose it is, and which question showed it


class Illustrated:
    def illustrations(self) -> Iterator[Illustration]:
        raise NotImplementedError
