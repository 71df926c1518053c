"""Roll once or a million times, and watch the bars settle. The page asks for a batch at a time."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from mathsdice.learning.experiments.sampler import Bench, Design
from mathsdice.learning.saving.results import Result, samples
from mathsdice.learning.surroundings import surroundings
from mathsdice.learning.work.current import Desk
from mathsdice.widgets.base import Message, field
from mathsdice.widgets.keeping.reported import Reported
from mathsdice.widgets.lab.class_pool import ClassPool
from mathsdice.widgets.lab.results import ResultsChart, ResultsFrame
from mathsdice.widgets.who import PupilWidget

if TYPE_CHECKING:
    from collections.abc import Sequence

    import pandas as pd
    import plotly.graph_objects as go

    from mathsdice.learning.experiments.trials import Trial


class Experiment(PupilWidget, Reported):
    script = "lab/experiment.js"

    def __init__(self, desk: Desk, place: str, design: Design) -> None:
        self._design = design
        self._latest: tuple[object, dict[str, Any]] = (None, {})
        super().__init__(desk, place)

    @property
    def trials(self) -> "Sequence[Trial]":
        return self._design.trials

    @property
    def frame(self) -> "pd.DataFrame":
        """The tallies as they stand now. `exact_percent` is blank until it has been revealed."""
        return self._bench.frame()

    def live_frame(self) -> ResultsFrame:
        words = ("Your results", "Roll some dice first.")
        return ResultsFrame(self._desk, self._version, lambda: self.frame, *words)

    def live_chart(self) -> ResultsChart:
        """Experiment against theory."""
        return ResultsChart(self._desk, self._version, self._against_theory)

    def live_running_chart(self) -> ResultsChart:
        """One outcome's frequency as the sample grew."""
        return ResultsChart(self._desk, self._version, self._running)

    def class_chart(self) -> ClassPool:
        """This sample beside all of the class's together. It needs a live class."""
        if self.trials[0].is_secret:
            raise ValueError("Every mystery die is different, so their rolls can't be pooled.")
        in_class = surroundings().in_class
        pooled = partial(in_class.pooled, self._place) if in_class else None
        return ClassPool(self._desk, lambda: self._bench, pooled)

    def results(self) -> Iterator[Result]:
        return samples(self._bench, self.trials)

    def draw(self) -> dict[str, Any]:
        bench, trials = self._bench, self._design.trials
        trial, tally, prediction = bench.trial, bench.tally, bench.prediction
        shows_theory = bench.has_rolled and self._design.exact != "never"
        grid = trial.grid() if shows_theory and not self.why_wait("reveal") else None
        rolled_at, latest = self._latest
        return {
            "key": self._key(),
            "who": self.who_view(),
            "title": trial.title,
            "name": trial.name,
            "verb": trial.verb,
            "unit": trial.unit,
            "axis": trial.axis if len(trials) == 1 else trial.outcomes[trial.followed],
            "outcomes": list(trial.outcomes),
            "faces": trial.outcomes_are_faces,
            "secret": trial.is_secret,
            "choices": [each.name for each in trials] if len(trials) > 1 else [],
            "chosen": bench.chosen,
            "sample": bench.sample,
            "total": tally.total,
            "most": self._design.most,
            "batch": trial.batch,
            "bars": [bar._asdict() for bar in bench.bars(bench.sample)],
            "mean": bench.mean(bench.sample),
            "latest": latest if rolled_at == (self._key(), tally.total) else None,
            "grid": grid and {"dice": grid.dice, "outcomes": list(grid.outcomes)},
            "prediction": prediction and prediction.view(self._desk.workbook, self._place),
            "may_predict": bench.may_predict,
            "may_roll": bench.may_roll,
            "may_reveal": bench.may_reveal,
            "truth": bench.truth(bench.sample),
        }

    def do_choose(self, message: Message) -> None:
        self._bench.choose(field(message, "trial", int))

    def do_predict(self, message: Message) -> None:
        if self._is_current(message):
            self._bench.predict(field(message, "pupil", str), field(message, "option", str))

    def do_roll(self, message: Message) -> None:
        if self._is_current(message):
            batch = self._bench.roll(field(message, "count", int))
            latest = {"dice": batch.dice, "outcome": int(batch.outcomes[-1])}
            self._latest = (self._key(), self._bench.tally.total), latest

    def do_reveal(self, message: Message) -> None:
        if self._is_current(message):
            self._bench.reveal()

    def do_again(self, message: Message) -> None:
        if self._is_current(message):
            self._bench.start_again()

    @property
    def _bench(self) -> Bench:
        return Bench(self._desk.workbook, self._place, self._design)

    def _key(self) -> str:
        return f"{self._desk.workbook.id}/{self._bench.sample}/{self._bench.chosen}"

    def _is_current(self, message: Message) -> bool:
        """False if the page was showing another workbook, sample or number of dice."""
        return message.get("key") == self._key()

    def _version(self) -> object:
        return self._key(), self._bench.bars(self._bench.sample)

    def _against_theory(self) -> "go.Figure":
        from mathsdice.analysis.chance_charts import experiment_against_theory

        trial = self._bench.trial
        several = f"Rolls that gave {trial.followed_name}"
        axis = trial.axis if len(self._design.trials) == 1 else several
        return experiment_against_theory(self.frame, axis)

    def _running(self) -> "go.Figure":
        from mathsdice.analysis.chance_charts import running_frequency

        bench = self._bench
        trial = bench.trial
        exact = trial.chances()[trial.followed] if bench.is_revealed else None
        which = f" with {trial.name}" if len(self._design.trials) > 1 else ""
        return running_frequency(bench.running(), exact, trial.followed_name + which)
