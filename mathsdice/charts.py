"""`md.charts`: functions that return plotly figures."""

from mathsdice.analysis.charts import busts, faces, race, turn_scores

__all__ = ["busts", "faces", "race", "turn_scores"]
