"""Games as tidy pandas frames. docs/frames-and-charts.md explains each column."""

from collections.abc import Callable, Iterable, Sequence

import pandas as pd

from mathsdice.engine.dice import SOURCES
from mathsdice.engine.match import Match
from mathsdice.engine.records import DieRecord, TurnRecord, die_records, turn_records

_OTHER_TYPES: dict[str, str | pd.CategoricalDtype] = {
    "player": "string",
    "kept": "bool",
    "bust": "bool",
    "source": pd.CategoricalDtype(list(SOURCES)),
    "corrected_from": "Int64",
}


def rolls(game: Match) -> pd.DataFrame:
    return _typed(die_records(game), DieRecord._fields)


def turns(game: Match) -> pd.DataFrame:
    return _typed(turn_records(game), TurnRecord._fields)


def all_rolls(games: Sequence[Match]) -> pd.DataFrame:
    return _numbered(games, die_records, DieRecord._fields)


def all_turns(games: Sequence[Match]) -> pd.DataFrame:
    return _numbered(games, turn_records, TurnRecord._fields)


def _numbered(
    games: Sequence[Match],
    records: Callable[[Match], Iterable[tuple[object, ...]]],
    columns: tuple[str, ...],
) -> pd.DataFrame:
    rows = ((number, *record) for number, game in enumerate(games) for record in records(game))
    return _typed(rows, ("game", *columns))


def _typed(rows: Iterable[tuple[object, ...]], columns: tuple[str, ...]) -> pd.DataFrame:
    frame = pd.DataFrame(list(rows), columns=list(columns))
    return frame.astype({column: _OTHER_TYPES.get(column, "int64") for column in columns})
