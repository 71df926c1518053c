"""Tells a pupil's own words from a sentence starter that they tapped and then left."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mathsdice.engine.errors import BadFile, BadSetting
from mathsdice.learning.sheets.folder import SheetFolder
from mathsdice.learning.work.answers import text_of

_AT_THE_TABLE = (
    *(
        f"{who} {does} because"
        for who in ("I", "We")
        for does in ("bank", "roll again", "stop here", "keep these")
    ),
    "It is too risky because",
    "It is likely that",
)
# Saved work may hold these, which the shipped sheets no longer offer.
_RETIRED = ("At home", "In a shop")


def own_words(place: str, saved: object, folder: Path | None = None) -> str:
    """The words of a stored answer, or "" if they are only a sentence starter.

    `folder` holds the teacher's sheets, if they are not beside the notebook.
    """
    text = text_of(saved)
    # A tapped starter ends with a space, ready for the next word.
    if text.endswith(" ") and is_only_starters(text, _offered_at(place, folder)):
        return ""
    return text.strip()


def is_only_starters(text: str, starters: Iterable[str]) -> bool:
    """True of a blank too."""
    either = "|".join(map(re.escape, sorted(starters, key=len, reverse=True)))
    return not re.sub(either, "", text).strip()


def _offered_at(place: str, folder: Path | None) -> list[str]:
    kind, _, name = place.partition("/")
    if kind != "sheet":
        return [*_AT_THE_TABLE]
    sheet_folder, starters = SheetFolder(folder), [*_RETIRED]
    for load in (sheet_folder.load, sheet_folder.original):
        with suppress(BadFile, BadSetting):
            if sheet := load(name):
                starters += [each for question in sheet.questions for each in question.starters]
    return starters
