"""`md.charts`: functions that return plotly figures."""

from mathsdice.analysis.bank_map import roll_or_bank
from mathsdice.analysis.chance_charts import (
    experiment_against_theory,
    running_frequency,
    strategies_compared,
)
from mathsdice.analysis.charts import busts, faces, race, turn_scores
from mathsdice.learning.progress import (
    accuracy_by_skill,
    latest_sum,
    progress_over_time,
    sum_as_jumps,
)

__all__ = [
    "accuracy_by_skill",
    "busts",
    "experiment_against_theory",
    "faces",
    "latest_sum",
    "progress_over_time",
    "race",
    "roll_or_bank",
    "running_frequency",
    "strategies_compared",
    "sum_as_jumps",
    "turn_scores",
]
