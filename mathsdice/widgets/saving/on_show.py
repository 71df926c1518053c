"""Finds the charts that a lesson is showing. A cell that was run again leaves old ones behind."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from mathsdice.analysis.figures import Chart
from mathsdice.widgets.chart import FollowingChart
from mathsdice.widgets.context import Context
from mathsdice.widgets.controller import Controller
from mathsdice.widgets.plotting import figure_view
from mathsdice.widgets.saving.illustrated import Illustrated


class ChartOnShow(NamedTuple):
    output: str  # the id of the widget that its cell shows, or "" if there are no cells
    view: Callable[[], dict[str, Any]]


def charts_on_show(context: Context, outputs: Sequence[str] | None) -> list[ChartOnShow]:
    """`outputs` are the widgets in a notebook's cells. With None, every widget is on show."""
    ours = context.all_of(Controller)
    shown: list[tuple[str, object]] = [("", widget) for widget in ours]
    if outputs is not None:
        found = (
            (output, each) for output in outputs for each in context.host.controllers_in(output)
        )
        shown = [(output, widget) for output, widget in found if widget in ours]
    return [ChartOnShow(output, view) for output, widget in shown for view in _views(widget)]


def _views(widget: object) -> Iterator[Callable[[], dict[str, Any]]]:
    if isinstance(widget, FollowingChart):
        yield widget.on_screen
    elif isinstance(widget, Illustrated):
        for make, where in widget.illustrations():
            yield partial(_captioned, make, where)


def _captioned(make: Callable[[], Chart], where: str) -> dict[str, Any]:
    view = figure_view(make())
    return view | {"title": f"{view['title']} ({where})"}
