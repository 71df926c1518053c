"""Python runs this as it starts, in each server, kernel and worker that a test sets going.

It copies each error that mathsdice logs, or that a library logs with mathsdice's code in the
traceback, to the file that MATHSDICE_TEST_ERRORS names. Ordinary logging goes on as before.
"""

import logging
import os
import traceback
from pathlib import Path

_make_record = logging.getLogRecordFactory()


def _is_ours(record):
    if record.name.partition(".")[0] == "mathsdice":
        return record.levelno >= logging.ERROR
    _, error, frames = record.exc_info or (None, None, None)
    trail = traceback.walk_tb(frames) if isinstance(error, Exception) else ()  # not a cancelling
    return any(frame.f_globals.get("__name__", "").startswith("mathsdice.") for frame, _ in trail)


def _copying(*given, **named):
    record = _make_record(*given, **named)
    if _is_ours(record) and (name := os.environ.get("MATHSDICE_TEST_ERRORS")):
        with Path(name).open("a", encoding="utf-8", errors="replace") as errors:
            errors.write(logging.Formatter().format(record) + "\n")
    return record


if _make_record.__name__ != "_copying":  # pytest's workers import this file a second time
    logging.setLogRecordFactory(_copying)
