"""Tells a pupil what went wrong in a function of their own, and on which line."""

import linecache
import traceback
from collections.abc import Callable
from types import FrameType
from typing import TypeVar

from mathsdice.engine.errors import IllegalMove, MistakeInCode

T = TypeVar("T")
_PACKAGE = __name__.partition(".")[0]
_LONGEST_PART = 300


def call_own(name: str, function: Callable[..., T], *args: object) -> T:
    """Call what may be a pupil's function. An error from one of ours is left as it is."""
    try:
        return function(*args)
    except (Exception, SystemExit) as error:
        frames = list(traceback.walk_tb(error.__traceback__))[1:]
        if frames and frames[0][0].f_globals.get("__name__", "").partition(".")[0] == _PACKAGE:
            raise
        raise MistakeInCode(f"{name} went wrong{_where(frames)}\n{_what(error)}") from error


def _where(frames: list[tuple[FrameType, int]]) -> str:
    """The last line of the pupil's that ran, rather than one in a library that it called."""
    if not frames:
        return " as it was called."
    own = frames[0][0].f_globals
    frame, number = [each for each in frames if each[0].f_globals is own][-1]
    line = linecache.getline(frame.f_code.co_filename, number).strip()
    return f" on line {number}" + (f":\n{line[:_LONGEST_PART]}" if line else ".")


def _what(error: BaseException) -> str:
    # With the traceback, newer Pythons add "Did you mean ...?"
    told = traceback.TracebackException.from_exception(error).format_exception_only()
    words = str(error) if isinstance(error, IllegalMove) else "".join(told)
    return words.strip()[:_LONGEST_PART]
