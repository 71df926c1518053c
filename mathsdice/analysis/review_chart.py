"""The chance of winning, roll by roll."""

from collections.abc import Sequence

from mathsdice.analysis.chart_style import (
    SEAT_COLOURS,
    chart,
    line_look,
    plain,
    scatter_trace,
)
from mathsdice.analysis.figures import Chart
from mathsdice.analysis.review import Review
from mathsdice.engine.rounding import percentage


def win_chances(review: Review, names: Sequence[str]) -> Chart:
    """For a review to win. Each roll moves the line by luck, and the choice moves it half a step
    later."""
    first = [float(review.splits[0].start)]
    for moment in review.moments:
        for value in (moment.rolled, moment.settled):
            first.append(float(value if moment.landing.seat == 0 else 1 - value))
    rolls = [0, *(place / 2 + 1 for place in range(len(first) - 1))]
    traces = [
        scatter_trace(
            x=rolls,
            y=chances,
            name=plain(name),
            mode="lines",
            line=line_look(seat, SEAT_COLOURS)["line"] | {"dash": "dot" if seat else "solid"},
            hovertext=[percentage(chance, 0) for chance in chances],
            hoverinfo="text+name",
        )
        for seat, (name, chances) in enumerate(
            zip(names, (first, [1 - chance for chance in first]), strict=True)
        )
    ]
    swing = max(range(len(review.moments)), key=lambda place: abs(review.moments[place].luck))
    summary = (
        f"{names[0]} began with a {percentage(first[0], 0)} chance, "
        f"and {names[1]} with {percentage(1 - first[0], 0)}. "
        f"Luck made its biggest change at roll {swing + 1}."
    )
    scale = {"tickformat": ".0%", "range": [-0.03, 1.03], "dtick": 0.25}
    return chart("Who was likely to win?", summary, "Roll", "Chance", traces, yaxis=scale)
