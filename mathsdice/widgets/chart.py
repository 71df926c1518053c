"""A chart that follows play."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mathsdice.engine.errors import MistakeInCode
from mathsdice.learning.work.current import Desk
from mathsdice.learning.work.workbook import Workbook
from mathsdice.widgets.base import Message
from mathsdice.widgets.live import Live
from mathsdice.widgets.plotting import ShowsCharts, figure_view

if TYPE_CHECKING:
    import plotly.graph_objects as go


class LiveChart(Live, ShowsCharts):
    script = "chart.js"

    def __init__(self, desk: Desk, make_figure: Callable[[Workbook], "go.Figure"]) -> None:
        self._make_figure = make_figure
        super().__init__(desk)

    @property
    def figure(self) -> "go.Figure":
        """The chart as it stands now."""
        return self._make_figure(self._desk.workbook)

    def on_screen(self) -> dict[str, Any]:
        """The chart as the page has it, or will have when it next asks."""
        return self.draw().get("figure") or figure_view(self.figure)

    def build(self, message: Message) -> dict[str, Any]:
        try:
            return {"figure": figure_view(self.figure)}
        except MistakeInCode as mistake:  # not a refusal, as it may work once there is more to draw
            return {"mistake": str(mistake)}
