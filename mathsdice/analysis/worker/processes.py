"""Does long jobs in worker processes. One queue serves every lesson, as a class shares it."""

import threading
import traceback
from collections.abc import Callable, Hashable

from mathsdice.analysis.jobs import Jobs, Task
from mathsdice.analysis.worker.runner import Runner
from mathsdice.engine.errors import Refusal

MOST_AT_ONCE = 2
MOST_WAITING = 200
_BUSY = "The computer is very busy. Try again in a minute."


class ProcessJobs(Jobs):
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
                    raise Refusal(_BUSY)
                if self._runners < MOST_AT_ONCE:
                    self._add_runner()
                task = Task(call)
                self._waiting.append(task)
                if key is not None:
                    self._shared[key] = task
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

    def _add_runner(self) -> None:
        try:
            threading.Thread(target=self._work, daemon=True).start()
        except RuntimeError:  # the system has no thread to spare
            if not self._runners:
                raise Refusal(_BUSY) from None
        else:
            self._runners += 1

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
            try:
                outcome = runner.run(task)
            except Exception:
                outcome = "broken", traceback.format_exc()
                runner.close()
            with self._lock:
                task.finish(outcome)
                self._forget(task)
        runner.close()


PROCESSES = ProcessJobs()
