"""Long jobs, such as a solve or a race. The host says where they are done."""

import logging
import traceback
import weakref
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from mathsdice.engine.own_code import words_for_pupil

T = TypeVar("T")
Status = Literal["waiting", "running", "done", "stopped", "failed"]
Outcome = tuple[str, Any]  # "done", "refused", "broken" or "stopped", and what goes with it

log = logging.getLogger("mathsdice")


class Task:
    """A call, and how far it has got."""

    def __init__(self, call: Callable[..., object]) -> None:
        self.call = call
        self.share = 0.0
        self.wanted = True
        self.outcome: Outcome | None = None

    def progress(self, share: float) -> None:
        self.share = share

    def finish(self, outcome: Outcome) -> None:
        if outcome[0] == "broken":
            log.error("A long job failed. %s", outcome[1])
        self.outcome = outcome


def outcome_of(call: Callable[..., object], progress: Callable[[float], None]) -> Outcome:
    try:
        return "done", call(progress=progress)
    except (Exception, SystemExit) as error:
        words = words_for_pupil(error)
        return ("refused", words) if words else ("broken", traceback.format_exc())


class Jobs:
    """Does each job there and then. A host that has workers gives a subclass that never waits."""

    def start(self, function: Callable[..., T], *args: object, key: Hashable = None) -> "Job[T]":
        """Call `function(*args, progress=...)`.

        Jobs with one `key` share their work, which goes on until all are stopped or dropped.
        """
        return Job(self, self.join(partial(function, *args), key))

    def join(self, call: Callable[..., object], key: Hashable) -> Task:
        task = Task(call)
        task.finish(outcome_of(call, task.progress))
        return task

    def leave(self, task: Task) -> None:
        """One of those who joined this task no longer wants it."""

    def place_of(self, task: Task) -> int | None:
        """How many are ahead of a task that is waiting."""
        return None


class Job(Generic[T]):
    """One owner's hold on a task. Nothing here ever waits for it."""

    def __init__(self, jobs: Jobs, task: Task) -> None:
        self._jobs, self._task = jobs, task
        self._leave = weakref.finalize(self, jobs.leave, task)

    @property
    def status(self) -> Status:
        if not self._leave.alive:
            return "stopped"
        if outcome := self._task.outcome:
            return "done" if outcome[0] == "done" else "failed"
        return "running" if self._jobs.place_of(self._task) is None else "waiting"

    @property
    def busy(self) -> bool:
        return self.status in ("waiting", "running")

    @property
    def result(self) -> T | None:
        """None until the job is done."""
        outcome = self._task.outcome
        return outcome[1] if outcome and self.status == "done" else None

    @property
    def problem(self) -> str:
        """Why the job failed, in words for a pupil."""
        outcome = self._task.outcome
        if not outcome or self.status != "failed":
            return ""
        return outcome[1] if outcome[0] == "refused" else "Sorry, that could not be worked out."

    def stop(self) -> None:
        if self.busy:
            self._leave()

    def view(self) -> dict[str, Any]:
        """What widgets/parts/job.js draws."""
        return {
            "status": self.status,
            "percent": int(100 * self._task.share),
            "ahead": self._jobs.place_of(self._task) or 0,
            "problem": self.problem,
        }
