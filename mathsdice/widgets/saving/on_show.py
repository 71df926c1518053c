"""Finds the charts that a lesson is showing. A cell that was run again leaves old ones behind."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import ipywidgets

from mathsdice.learning.work.current import CurrentWork
from mathsdice.widgets.base import Widget
from mathsdice.widgets.chart import FollowingChart
from mathsdice.widgets.plotting import figure_view
from mathsdice.widgets.saving.illustrated import Illustrated

if TYPE_CHECKING:
    import plotly.graph_objects as go

_WIDGET_OUTPUT = "application/vnd.jupyter.widget-view+json"


class ChartOnShow(NamedTuple):
    output: str  # the id of the widget that its cell shows, or "" if there are no cells
    view: Callable[[], dict[str, Any]]


def charts_on_show(current: CurrentWork, outputs: Sequence[str] | None) -> list[ChartOnShow]:
    """`outputs` are the widgets in a notebook's cells. With None, every widget is on show."""
    ours = current.watching(Widget)
    shown = [("", widget) for widget in ours]
    if outputs is not None:
        found = ((output, each) for output in outputs for each in _within(_with_id(output)))
        shown = [(output, widget) for output, widget in found if widget in ours]
    return [ChartOnShow(output, view) for output, widget in shown for view in _views(widget)]


def _with_id(model_id: str) -> object:
    return ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None)


def _within(widget: Any) -> Iterator[Any]:
    """This widget, and all that it holds."""
    yield widget
    inside = list(widget.children) if isinstance(widget, ipywidgets.Box) else []
    if isinstance(widget, ipywidgets.Output):
        views = (output.get("data", {}).get(_WIDGET_OUTPUT) for output in widget.outputs)
        inside = [_with_id(view["model_id"]) for view in views if view]
    for each in inside:
        yield from _within(each)


def _views(widget: Widget) -> Iterator[Callable[[], dict[str, Any]]]:
    if isinstance(widget, FollowingChart):
        yield widget.on_screen
    elif isinstance(widget, Illustrated):
        for make, where in widget.illustrations():
            yield partial(_captioned, make, where)


def _captioned(make: Callable[[], "go.Figure"], where: str) -> dict[str, Any]:
    view = figure_view(make())
    return view | {"title": f"{view['title']} ({where})"}
