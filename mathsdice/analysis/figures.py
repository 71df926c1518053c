"""A chart is plotly's JSON. plotly.py loads here, and only when someone asks for a Figure."""

from collections.abc import Callable
from functools import update_wrapper
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, ParamSpec

if TYPE_CHECKING:
    import plotly.graph_objects as go

P = ParamSpec("P")
# "data" and "layout", as plotly.js reads them: it knows no shorthand such as marker_color.
Chart = dict[str, Any]


class ChartFunction(Generic[P]):
    """Makes a chart public. A call gives a Figure, and `plain` gives the same chart as JSON."""

    def __init__(self, plain: Callable[P, Chart]) -> None:
        update_wrapper(self, plain)
        self.__signature__ = signature(plain).replace(return_annotation="go.Figure")
        self.plain = plain

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> "go.Figure":
        return as_figure(self.plain(*args, **kwargs))

    def __reduce__(self) -> str:
        """Pickled by its name, as a function is."""
        return self.plain.__name__


def as_figure(chart: Chart) -> "go.Figure":
    import plotly.graph_objects as go

    return go.Figure(chart["data"], chart["layout"])


def is_figure(value: object) -> bool:
    from plotly.basedatatypes import BaseFigure

    return isinstance(value, BaseFigure)


def plotly_script() -> Path:
    """Where plotly.min.js is in the installed package, which this does not import."""
    from importlib.metadata import distribution

    return Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))
