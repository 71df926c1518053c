"""The look that every chart shares."""

import html
from collections.abc import Sequence
from typing import Any

from mathsdice.analysis.figures import Chart

Trace = dict[str, Any]

# Okabe and Ito's colour-blind-safe hues, with grey for black so that all show on a dark page.
PALETTE = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#8A8A8A", "#B8A800")
# The same hues, in the order of the names that seats start with: Red, Blue, Green, Gold...
SEAT_COLOURS = tuple(PALETTE[place] for place in (1, 0, 2, 7, 3, 4, 5, 6))
PATTERNS = ("", "/", ".", "x", "\\", "-", "|", "+")
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "cross", "x", "star", "triangle-down")
EXACT = "#C85200"  # for what the theory says, beside bars in the first colour
EXACT_LINE = {"color": EXACT, "dash": "dash", "width": 3}
GUIDE_LINE = {"color": "#8A8A8A", "dash": "dot", "width": 2}


def plain(text: str) -> str:
    """Text that plotly will show as it is. It would read tags, and %{...} in a template."""
    return html.escape(text, quote=False).replace("%{", "&#37;{")


def bar_trace(**settings: Any) -> Trace:
    return {"type": "bar", **settings}


def scatter_trace(**settings: Any) -> Trace:
    return {"type": "scatter", **settings}


def bar_look(series: int, colours: Sequence[str] = PALETTE) -> dict[str, Any]:
    """A colour and a pattern, so that colour is never the only cue."""
    place = series % len(colours)
    # Without the overlay a patterned bar is see-through, and faint on a dark page.
    pattern = {"shape": PATTERNS[place], "solidity": 0.25, "fillmode": "overlay"}
    return {"color": colours[place], "pattern": pattern}


def line_look(series: int, colours: Sequence[str] = PALETTE) -> dict[str, Any]:
    place = series % len(colours)
    return {
        "line": {"color": colours[place], "width": 3},
        "marker": {"color": colours[place], "symbol": SYMBOLS[place], "size": 9},
    }


def whole_ticks(largest: float) -> dict[str, Any]:
    """Axis settings for counts: a small one would otherwise be marked in halves."""
    return {"tickformat": ",d", "rangemode": "tozero", **({"dtick": 1} if largest <= 8 else {})}


def chart(
    title: str, summary: str, x: str, y: str, traces: Sequence[Trace], **layout: Any
) -> Chart:
    """A chart with labelled axes. The summary in words goes in the layout's `meta`."""
    for name, label in (("xaxis", x), ("yaxis", y)):
        axis = {"title": {"text": label, "standoff": 8}, "automargin": True, "fixedrange": True}
        layout[name] = axis | layout.get(name, {})
    return {"data": list(traces), "layout": _layout(title, summary) | layout}


def empty_chart(title: str, what_to_do: str, x: str, y: str) -> Chart:
    bare = {"showticklabels": False, "showgrid": False, "zeroline": False, "range": [0, 1]}
    advice = {"text": plain(what_to_do), "showarrow": False, "x": 0.5, "y": 0.5}
    meta = {"summary": what_to_do, "empty": True}
    return chart(
        title, what_to_do, x, y, [], xaxis=bare, yaxis=bare, annotations=[advice], meta=meta
    )


def _layout(title: str, summary: str) -> dict[str, Any]:
    return {
        "title": {"text": plain(title)},
        "meta": {"summary": summary},
        # plotly's own template takes longer to copy than the rest of a figure takes to build.
        "template": {},
        "colorway": PALETTE,
        "font": {"size": 15, "family": "system-ui, sans-serif"},
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
    }
