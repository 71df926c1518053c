"""Does one call at a time, in a way that another thread can cut short."""

import ctypes
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from mathsdice.analysis.jobs import Task, outcome_of
from mathsdice.analysis.worker import child
from mathsdice.analysis.worker.child import Report

_PROGRAM = f"import {child.__name__}; {child.__name__}.serve()"
_CHECK_EVERY = 0.05  # seconds


class Runner:
    """Keeps its process from one task to the next, since starting one takes about a second."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, task: Task) -> Report:
        try:
            call = pickle.dumps(task.call)
        except Exception:  # a notebook's function can refuse in any way it likes
            return _in_thread(task)
        try:
            report = self._in_process(task, call)
        except OSError as fault:
            self.close()
            return "broken", f"The worker process ended: {fault!r}"
        return _in_thread(task) if report[0] == "unknown" else report

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _in_process(self, task: Task, call: bytes) -> Report:
        process = self._process = self._process or _start_process()
        calls, reports = process.stdin, process.stdout
        assert calls is not None
        assert reports is not None
        pickle.dump(call, calls)
        calls.flush()

        def follow() -> Report:
            with suppress(Exception):
                while (report := pickle.load(reports))[0] == "share":
                    task.progress(report[1])
                return report[0], report[1]
            return "broken", "The worker process ended before its work did."

        report = _while_wanted(task, follow, lambda _: process.kill())
        if report[0] in ("stopped", "broken"):
            self.close()
        return report


def _start_process() -> "subprocess.Popen[bytes]":
    own = {"PYTHONPATH": os.pathsep.join(sys.path), "OMP_NUM_THREADS": "1"}
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _PROGRAM],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | own,
        start_new_session=True,  # interrupting a cell is not meant for the worker
    )


class _Stopped(BaseException):
    pass


def _in_thread(task: Task) -> Report:
    """A notebook's function exists in this process alone, so it takes turns with the table."""

    def interrupt(thread: threading.Thread) -> None:
        # This also ends a pupil's endless loop, which would never report any progress.
        ident, error = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_Stopped)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, error)

    return _while_wanted(task, lambda: outcome_of(task.call, task.progress), interrupt)


def _while_wanted(
    task: Task, work: Callable[[], Report], interrupt: Callable[[threading.Thread], None]
) -> Report:
    reports: SimpleQueue[Report] = SimpleQueue()
    released = threading.Event()

    def run() -> None:
        with suppress(_Stopped):
            reports.put(work())
            released.wait()  # so that an interruption can't reach some later thread

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        while task.wanted:
            with suppress(Empty):
                return reports.get(timeout=_CHECK_EVERY)
        interrupt(thread)
        return "stopped", None
    finally:
        released.set()
