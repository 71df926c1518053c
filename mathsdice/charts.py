"""`md.charts`: functions that return plotly figures."""

from mathsdice.analysis.bank_map import roll_or_bank
from mathsdice.analysis.chance_charts import (
    experiment_against_theory,
    running_frequency,
    strategies_compared,
)
from mathsdice.analysis.charts import busts, faces, race, turn_scores

__all__ = [
    "busts",
    "experiment_against_theory",
    "faces",
    "race",
    "roll_or_bank",
    "running_frequency",
    "strategies_compared",
    "turn_scores",
]
