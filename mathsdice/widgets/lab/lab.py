"""What both labs do: take predictions, hand the long work to the worker, and log its result."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from mathsdice.analysis.jobs import Job
from mathsdice.analysis.records import Records
from mathsdice.engine.checks import switch
from mathsdice.engine.errors import Refusal
from mathsdice.engine.match import read_seed
from mathsdice.learning.experiments.predictions import Prediction
from mathsdice.learning.labs.log import Log
from mathsdice.widgets.context import Context
from mathsdice.widgets.controller import Message, field
from mathsdice.widgets.lab.results import ResultsFrame
from mathsdice.widgets.who import PupilController

if TYPE_CHECKING:
    import pandas as pd

T = TypeVar("T")


class _Run(NamedTuple):
    job: Job[Any]
    workbook: str
    to_note: Callable[[Any], dict[str, Any]]


class Lab(PupilController, Generic[T]):
    frame_words: ClassVar[tuple[str, str]]

    def __init__(self, context: Context, place: str, predict: bool, seed: int | None) -> None:
        self._predict, self._seed = switch("predict", predict), read_seed(seed)
        self._run: _Run | None = None
        super().__init__(context, place)

    @property
    def frame(self) -> "pd.DataFrame":
        """Every result so far."""
        return self._records().frame()

    def live_frame(self) -> ResultsFrame:
        return self._context.host.show(
            ResultsFrame(self._context, self._version, self._records, *self.frame_words)
        )

    def do_look(self, message: Message) -> None:
        run = self._own_run()
        if run and run.job.status == "done":
            self._run = None
            self._log.add(run.to_note(run.job.result))

    def do_stop(self, message: Message) -> None:
        self._stop()

    def close(self) -> None:
        self._stop()
        super().close()

    @property
    def _log(self) -> Log[T]:
        raise NotImplementedError

    def _records(self) -> Records:
        raise NotImplementedError

    def _version(self) -> object:
        return self._log.runs()

    def _shared_view(self, predictions: Sequence[Prediction]) -> dict[str, Any]:
        run, workbook = self._own_run(), self._context.workbook
        job = run.job.view() if run else None
        if job and job["status"] == "done":  # the page must look once more, to have it logged
            job |= {"status": "running", "percent": 100}
        return {
            "key": self._key(),
            "who": self.who_view(),
            "job": job,
            "predictions": [each.view(workbook, self._place) for each in predictions]
            if self._predict
            else [],
        }

    def _may_start(self, message: Message) -> bool:
        """False for a second tap, or for a page that was showing other work."""
        run = self._own_run()
        return message.get("key") == self._key() and not (run and run.job.status != "failed")

    def _start(
        self,
        message: Message,
        predictions: Sequence[Prediction],
        work: tuple[Callable[..., Any], *tuple[object, ...]],
        to_note: Callable[[Any], dict[str, Any]],
    ) -> None:
        """The predictions are in the workbook before a die is rolled."""
        workbook, number = self._context.workbook, self._log.next_number()
        picks = field(message, "picks", dict)
        if self._predict:
            if not all(picks.get(each.key) for each in predictions):
                raise Refusal("Make your prediction first.")
            for each in predictions:
                each.forget(workbook, self._place)  # from a run that was stopped
                for pupil, option in picks[each.key].items():
                    each.record(workbook, self._place, pupil, option)
        self._stop()
        seed = None if self._seed is None else self._seed ^ (2 * number)
        self._run = _Run(self._context.host.jobs.start(*work, seed), workbook.id, to_note)

    def _key(self) -> str:
        return f"{self._context.workbook.id}/{len(self._log)}"

    def _own_run(self) -> _Run | None:
        """A run that was started by the pupils before these is none of theirs."""
        return self._run if self._run and self._run.workbook == self._context.workbook.id else None

    def _stop(self) -> None:
        if run := self._run:
            run.job.stop()
        self._run = None
