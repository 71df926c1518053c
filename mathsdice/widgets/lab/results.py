"""Frames and charts that follow an experiment or a lab, whose work is in the workbook's notes."""

from collections.abc import Callable

from mathsdice.analysis.figures import Chart
from mathsdice.analysis.records import Records
from mathsdice.widgets.chart import FollowingChart
from mathsdice.widgets.context import Context
from mathsdice.widgets.frame import FollowingFrame

Version = Callable[[], object]  # cheap, and changes whenever the results do


class ResultsFrame(FollowingFrame):
    def __init__(
        self,
        context: Context,
        version: Version,
        make: Callable[[], Records],
        *words: str,
    ) -> None:
        self._version = version
        super().__init__(context, lambda _: make(), *words)

    def _work(self) -> object:
        return self._context.workbook, self._version()


class ResultsChart(FollowingChart):
    def __init__(self, context: Context, version: Version, make: Callable[[], Chart]) -> None:
        self._version = version
        super().__init__(context, lambda _: make())

    def _work(self) -> object:
        return self._context.workbook, self._version()
