"""The pooled rolls as the teacher's two charts: the bars now, and how one of them settled."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from mathsdice.analysis.chance_charts import experiment_against_theory, running_frequency
from mathsdice.classroom.live.pool import Pool
from mathsdice.classroom.live.room import Room
from mathsdice.learning.experiments.trials import OneDie, Trial
from mathsdice.widgets.lab.experiment import Experiment
from mathsdice.widgets.table.widget import Table

Charts = list[go.Figure]


def sources(room: Room) -> dict[str, Callable[[], Charts]]:
    """What this lesson has to pool, by its name in the teacher's menu."""
    found: dict[str, Callable[[], Charts]] = {}
    session = room.specimen.session
    for key, widget in session.widgets.items():
        if isinstance(widget, Table):
            found["Dice rolled in games"] = partial(_of_games, room.pool)
        elif isinstance(widget, Experiment):
            for trial in widget.trials:
                if not trial.is_secret:
                    name = f"{session.step_of(key)}: {trial.name}"
                    found[name] = partial(_of_experiment, room.pool, widget.place, trial)
    return found


def _of_games(pool: Pool) -> Charts:
    dice, trial = np.array(pool.dice(), dtype=int), OneDie()
    times = np.bincount(dice - 1, minlength=len(trial.outcomes)).tolist()
    tries = np.unique(np.geomspace(1, len(dice), 200).round().astype(int)) if len(dice) else dice
    running = {"out_of": tries, "times": (dice - 1 == trial.followed).cumsum()[tries - 1]}
    return _charts(trial, times, pd.DataFrame(running))


def _of_experiment(pool: Pool, place: str, trial: Trial) -> Charts:
    """The line adds one device's sample at a time, smallest first."""
    samples = [each[trial.name] for each in pool.samples(place) if trial.name in each]
    rows = sorted(([each.get(name, 0) for name in trial.outcomes] for each in samples), key=sum)
    counts = np.array(rows, dtype=int).reshape(-1, len(trial.outcomes))
    running = {"out_of": counts.sum(axis=1).cumsum(), "times": counts[:, trial.followed].cumsum()}
    return _charts(trial, counts.sum(axis=0).tolist(), pd.DataFrame(running))


def _charts(trial: Trial, times: list[int], running: pd.DataFrame) -> Charts:
    chances = trial.chances()
    bars = {"outcome": list(trial.outcomes), "times": times, "out_of": sum(times)}
    exact = [100 * chance for chance in chances]
    return [
        experiment_against_theory(pd.DataFrame({**bars, "exact_percent": exact}), trial.axis),
        running_frequency(
            running[running["out_of"] > 0], chances[trial.followed], trial.followed_name
        ),
    ]
