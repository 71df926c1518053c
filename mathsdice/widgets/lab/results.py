"""Frames and charts that follow an experiment or a lab, whose work is in the workbook's notes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from mathsdice.widgets.chart import FollowingChart
from mathsdice.widgets.context import Context
from mathsdice.widgets.frame import FollowingFrame

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

Version = Callable[[], object]  # cheap, and changes whenever the results do


class ResultsFrame(FollowingFrame):
    def __init__(
        self,
        context: Context,
        version: Version,
        make: Callable[[], "pd.DataFrame"],
        *words: str,
    ) -> None:
        self._version = version
        super().__init__(context, lambda _: make(), *words)

    def _work(self) -> object:
        return self._context.workbook, self._version()


class ResultsChart(FollowingChart):
    def __init__(self, context: Context, version: Version, make: Callable[[], "go.Figure"]) -> None:
        self._version = version
        super().__init__(context, lambda _: make())

    def _work(self) -> object:
        return self._context.workbook, self._version()
