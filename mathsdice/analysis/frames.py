"""Games as tidy frames. docs/frames-and-charts.md explains each column."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mathsdice.analysis.records import Records
from mathsdice.engine.dice import SOURCES
from mathsdice.engine.match import Match
from mathsdice.engine.records import DieRecord, TurnRecord, die_records, turn_records

if TYPE_CHECKING:
    import pandas as pd

_OTHER_TYPES: dict[str, str | tuple[str, ...]] = {
    "player": "string",
    "kept": "bool",
    "bust": "bool",
    "source": tuple(SOURCES),
    "corrected_from": "Int64",
}


def game_records(kind: str, games: Sequence[Match]) -> Records:
    """The "rolls" or the "turns", each with its game's number."""
    records = die_records if kind == "rolls" else turn_records
    columns = ("game", *(DieRecord if kind == "rolls" else TurnRecord)._fields)
    rows = [(number, *record) for number, game in enumerate(games) for record in records(game)]
    return Records(columns, rows, {each: _OTHER_TYPES.get(each, "int64") for each in columns})


def all_rolls(games: Sequence[Match]) -> "pd.DataFrame":
    return game_records("rolls", games).frame()


def all_turns(games: Sequence[Match]) -> "pd.DataFrame":
    return game_records("turns", games).frame()
