"""Shows plotly figures inside our own widgets. kit/plot.js is the browser's half.

plotly's FigureWidget would send its 5 MB of JavaScript once for every chart.
"""

import gzip
import json
from functools import cache
from html import unescape
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from mathsdice.widgets.controller import Controller, Message

if TYPE_CHECKING:
    import plotly.graph_objects as go


class ShowsCharts(Controller):
    def do_plotly(self, message: Message) -> None:
        self.send({"plotly": True}, _plotly_script())


def figure_view(figure: "go.Figure") -> dict[str, Any]:
    spec = json.loads(figure.to_json())
    layout = spec["layout"]
    meta = layout.get("meta") if isinstance(layout.get("meta"), dict) else {}
    # The page shows the title itself, because plotly can't wrap a long one.
    title = unescape(layout.pop("title", {}).get("text", ""))
    return {
        "title": title,
        "summary": meta.get("summary", ""),
        "empty": meta.get("empty", False),
        "data": spec["data"],
        "layout": layout,
    }


@cache
def _plotly_script() -> bytes:
    return gzip.compress((files("plotly") / "package_data" / "plotly.min.js").read_bytes(), 6)
