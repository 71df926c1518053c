"""Checking a sheet's puzzle: a question with one exact answer, to count or to work out."""

import re
from contextlib import suppress

from mathsdice.engine.errors import Refusal
from mathsdice.engine.words import listed
from mathsdice.learning.sheets.model import Question
from mathsdice.learning.typed_numbers import number_words
from mathsdice.learning.typed_numbers.reading import Unreadable, read_whole

MOST_TRIES = 3


def is_right(puzzle: Question, typed: str) -> bool:
    return _are_alike(puzzle, typed, puzzle.answer)


def check_is_new(puzzle: Question, typed: str, tried: tuple[str, ...]) -> None:
    """No try is spent on what can't be read, or on the same answer twice."""
    _meaning(puzzle, typed)
    if any(_are_alike(puzzle, typed, each) for each in tried):
        raise Refusal("You have tried that one. Try another.")


def can_be_answered(puzzle: Question) -> bool:
    offered = [choice.text for choice in puzzle.choices] or [puzzle.answer]
    return any(is_right(puzzle, each) for each in offered)


def remark(tried: tuple[str, ...], *, right: bool) -> str:
    """What a teacher reads after the answer."""
    if right:
        return f" (right, after trying {listed(tried)})" if tried else " (right first time)"
    return f" (not solved, after trying {listed(tried)})" if tried else ""


def _are_alike(puzzle: Question, one: str, other: str) -> bool:
    with suppress(Unreadable):
        return _meaning(puzzle, one) == _meaning(puzzle, other)
    return False


def _meaning(puzzle: Question, typed: str) -> str | int:
    """The same for two ways to give one answer. Raises Unreadable if it is no answer at all."""
    if puzzle.choices:
        return typed.casefold()
    plurals = re.findall(r"\b[a-z]{3,}s\b", puzzle.text.lower())
    return read_whole(typed, [each for each in plurals if number_words.whole(each[:-1]) is None])
