"""The worker process. It reads pickled calls, and writes back their progress and outcomes."""

import os
import pickle
import threading
import time
from queue import SimpleQueue

from mathsdice.analysis.jobs import outcome_of
from mathsdice.analysis.worker.packing import unpack

_REPORT_EVERY = 0.1  # seconds


def serve() -> None:
    reports = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a print can't land among the reports
    if hasattr(os, "nice"):
        os.nice(10)
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    reported = 0.0

    def report(news: tuple[str, object]) -> None:
        reports.write(pickle.dumps(news))  # all of it or none
        reports.flush()

    def progress(share: float) -> None:
        nonlocal reported
        if time.monotonic() - reported > _REPORT_EVERY:
            reported = time.monotonic()
            report(("share", float(share)))

    while True:
        try:
            report(outcome_of(unpack(calls.get()), progress))
        except Exception:  # the call or its result has a part that only the parent can hold
            report(("unsendable", None))


def _listen(calls: SimpleQueue[bytes]) -> None:
    """However the parent ends, its pipe closes, and that ends this process too."""
    try:
        with os.fdopen(os.dup(0), "rb") as pipe:
            while True:
                calls.put(pickle.load(pipe))
    finally:
        os._exit(0)
