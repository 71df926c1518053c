"""A chart that follows play."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mathsdice.engine.own_code import mistake_in
from mathsdice.learning.work.workbook import Workbook
from mathsdice.widgets.context import Context
from mathsdice.widgets.controller import Message
from mathsdice.widgets.following import Follower
from mathsdice.widgets.plotting import ShowsCharts, figure_view

if TYPE_CHECKING:
    import plotly.graph_objects as go


class FollowingChart(Follower, ShowsCharts):
    script = "chart.js"

    def __init__(self, context: Context, make_figure: Callable[[Workbook], "go.Figure"]) -> None:
        self._make_figure = make_figure
        super().__init__(context)

    @property
    def figure(self) -> "go.Figure":
        """The chart as it stands now."""
        return self._make_figure(self._context.workbook)

    def on_screen(self) -> dict[str, Any]:
        """The chart as the page has it, or will have when it next asks."""
        return self.draw().get("figure") or figure_view(self.figure)

    def build(self, message: Message) -> dict[str, Any]:
        try:
            return {"figure": figure_view(self.figure)}
        except (Exception, SystemExit) as error:
            if mistake := mistake_in(error):  # no refusal: it may work with more to draw
                return {"mistake": mistake}
            raise
