"""A frame as plain rows. pandas loads here, and only when someone asks for a DataFrame."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeGuard

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Records:
    """A blank is None. `types` has the pandas dtype, or the categories, of any column whose type
    is not to be inferred."""

    columns: Sequence[str]
    rows: Sequence[tuple[Any, ...]]
    types: Mapping[str, str | tuple[str, ...]] = field(default_factory=dict)

    def __getitem__(self, column: str) -> list[Any]:
        place = self.columns.index(column)
        return [row[place] for row in self.rows]

    def frame(self) -> "pd.DataFrame":
        import pandas as pd

        types = {
            column: kind if isinstance(kind, str) else pd.CategoricalDtype(list(kind))
            for column, kind in self.types.items()
        }
        return pd.DataFrame(list(self.rows), columns=list(self.columns)).astype(types)


def frame_of_arrays(columns: Mapping[str, Any], **categories: Sequence[str]) -> "pd.DataFrame":
    """Copies nothing. A column that is named in `categories` holds places in that list."""
    import pandas as pd

    named = {
        column: pd.Categorical.from_codes(columns[column], pd.Index(names))
        for column, names in categories.items()
    }
    return pd.DataFrame({**columns, **named}, copy=False)


def is_data_frame(value: object) -> TypeGuard["pd.DataFrame"]:
    pandas = sys.modules.get("pandas")  # nobody has made one unless it is loaded
    return pandas is not None and isinstance(value, pandas.DataFrame)
