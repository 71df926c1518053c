"""A pandas frame that follows play, a page at a time."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mathsdice.engine.errors import BadSetting
from mathsdice.engine.words import quoted
from mathsdice.learning.choice import games_on_show
from mathsdice.learning.desk import Desk
from mathsdice.learning.workbook import Workbook
from mathsdice.widgets.base import Message
from mathsdice.widgets.live import Live

if TYPE_CHECKING:
    import pandas as pd

ROWS_IN_A_PAGE = 10
_WORDS = {
    "rolls": ("Every die you rolled", "Roll some dice first."),
    "turns": ("Every turn you played", "Finish a turn first."),
    "attempts": ("Every answer you gave", "Answer a question first."),
}


class LiveFrame(Live):
    script = "frame.js"

    def __init__(
        self,
        desk: Desk,
        make_frame: Callable[[Workbook], "pd.DataFrame"],
        title: str = "Your data",
        when_empty: str = "Nothing is here yet.",
    ) -> None:
        self._make_frame = make_frame
        self._words = {"title": title, "when_empty": when_empty}
        super().__init__(desk)

    @property
    def frame(self) -> "pd.DataFrame":
        """The frame as it stands now."""
        return self._make_frame(self._desk.workbook)

    def build(self, message: Message) -> dict[str, Any]:
        """The newest rows, unless the pupil has paged back to an earlier `start`."""
        frame = self.frame
        if len(frame):
            frame = frame.dropna(axis="columns", how="all")
        newest = max(len(frame) - ROWS_IN_A_PAGE, 0)
        start = message.get("start")
        start = min(max(start, 0), newest) if isinstance(start, int) else newest
        page = frame.iloc[start : start + ROWS_IN_A_PAGE].astype(object)
        rows = page.where(page.notna(), "").to_numpy().tolist()
        return {
            **self._words,
            "columns": [str(column) for column in frame.columns],
            "rows": [[_as_text(value) for value in row] for row in rows],
            "start": start,
            "length": len(frame),
        }


def frame_of(desk: Desk, kind: str, place: str | None = None) -> LiveFrame:
    """The "rolls" or "turns" at one table or at all of them, or the lesson's "attempts"."""
    if kind not in _WORDS:
        raise BadSetting(f'A frame shows "rolls", "turns" or "attempts", not {quoted(kind)}.')

    def make(workbook: Workbook) -> "pd.DataFrame":
        if kind == "attempts":
            from mathsdice.learning.progress import attempts_frame

            return attempts_frame(workbook.attempts, workbook.pupils)
        from mathsdice.analysis import frames

        games = games_on_show(workbook, place)
        return frames.all_rolls(games) if kind == "rolls" else frames.all_turns(games)

    return LiveFrame(desk, make, *_WORDS[kind])


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    return f"{value:,.2f}" if isinstance(value, float) else str(value)
