"""Tells a pupil what went wrong in a function of their own, and on which line."""

import linecache
import traceback
from collections.abc import Callable
from types import FrameType
from typing import TypeVar

from mathsdice.engine.errors import Refusal

T = TypeVar("T")
E = TypeVar("E", bound=BaseException)
_PACKAGE = __name__.partition(".")[0]
_LONGEST_PART = 300


class _Mistake(str):
    """A note on an error. A program that called the function still gets the error itself."""


def blamed_on_pupil(error: E, words: str) -> E:
    error.add_note(_Mistake(words))
    return error


def mistake_in(error: BaseException) -> str:
    """What the pupil's own code did wrong, or "" if it did not cause this error."""
    notes = getattr(error, "__notes__", ())
    return next((str(each) for each in notes if type(each) is _Mistake), "")


def words_for_pupil(error: BaseException) -> str:
    """All that may be shown of an error. With "", it is a bug of ours and belongs in the log."""
    return mistake_in(error) or (str(error) if isinstance(error, Refusal) else "")


def call_own(name: str, function: Callable[..., T], *args: object) -> T:
    """Call what may be a pupil's function. An error from one of ours is left as it is."""
    try:
        return function(*args)
    except (Exception, SystemExit) as error:
        frames = list(traceback.walk_tb(error.__traceback__))[1:]
        home = frames[0][0].f_globals.get("__name__", "") if frames else ""
        if home.partition(".")[0] != _PACKAGE and not mistake_in(error):
            blamed_on_pupil(error, f"{name} went wrong{_where(frames)}\n{_what(error)}")
        raise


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
    words = str(error) if isinstance(error, Refusal) else "".join(told)
    return words.strip()[:_LONGEST_PART]
