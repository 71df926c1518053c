"""The queue of long jobs. There is one for the whole process, which a class may be sharing."""

import logging
import threading
import weakref
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from mathsdice.analysis.worker.runner import Runner, Task
from mathsdice.engine.errors import Refusal

T = TypeVar("T")
Status = Literal["waiting", "running", "done", "stopped", "failed"]

MOST_AT_ONCE = 2
MOST_WAITING = 200

log = logging.getLogger("mathsdice")


class _Queue:
    def __init__(self) -> None:
        self._lock = threading.RLock()  # the garbage collector may call `leave` at any time
        self._waiting: list[Task] = []
        self._shared: dict[Hashable, Task] = {}
        self._owners: dict[Task, int] = {}
        self._runners = 0

    def join(self, call: Callable[..., object], key: Hashable) -> Task:
        with self._lock:
            task = self._shared.get(key)
            if task not in self._owners or task is None:
                if len(self._waiting) >= MOST_WAITING:
                    raise Refusal("The computer is very busy. Try again in a minute.")
                task = Task(call)
                self._waiting.append(task)
                if key is not None:
                    self._shared[key] = task
                if self._runners < MOST_AT_ONCE:
                    self._runners += 1
                    threading.Thread(target=self._work, daemon=True).start()
            self._owners[task] = self._owners.get(task, 0) + 1
            return task

    def leave(self, task: Task) -> None:
        with self._lock:
            if self._owners.get(task, 0) > 1:
                self._owners[task] -= 1
            else:
                task.wanted = False
                self._forget(task)

    def place_of(self, task: Task) -> int | None:
        with self._lock:
            return self._waiting.index(task) if task in self._waiting else None

    def _forget(self, task: Task) -> None:
        self._owners.pop(task, None)
        self._shared = {key: each for key, each in self._shared.items() if each is not task}
        if task in self._waiting:
            self._waiting.remove(task)

    def _next(self) -> Task | None:
        with self._lock:
            if self._waiting:
                return self._waiting.pop(0)
            self._runners -= 1
            return None

    def _work(self) -> None:
        runner = Runner()
        while task := self._next():
            outcome = runner.run(task)
            if outcome[0] == "broken":
                log.error("A long job failed. %s", outcome[1])
            with self._lock:
                task.outcome = outcome
                self._forget(task)
        runner.close()


_queue = _Queue()


class Job(Generic[T]):
    """Calls `function(*args, progress=...)` in the worker. Nothing here ever waits for it.

    Jobs with one `key` share their work, which goes on until the last of them is stopped or
    dropped.
    """

    def __init__(self, function: Callable[..., T], *args: object, key: Hashable = None) -> None:
        self._task = _queue.join(partial(function, *args), key)
        self._leave = weakref.finalize(self, _queue.leave, self._task)

    @property
    def status(self) -> Status:
        if not self._leave.alive:
            return "stopped"
        if outcome := self._task.outcome:
            return "done" if outcome[0] == "done" else "failed"
        return "running" if _queue.place_of(self._task) is None else "waiting"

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
            "ahead": _queue.place_of(self._task) or 0,
            "problem": self.problem,
        }
