"""A pandas frame that follows play, a page at a time."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from mathsdice.engine.errors import BadSetting
from mathsdice.engine.match import Match
from mathsdice.engine.rounding import decimal
from mathsdice.engine.words import quoted
from mathsdice.learning.table.selection import games_on_show
from mathsdice.learning.work.withheld import attempts_on_show
from mathsdice.learning.work.workbook import Workbook
from mathsdice.widgets.context import Context
from mathsdice.widgets.controller import Message
from mathsdice.widgets.following import Follower

if TYPE_CHECKING:
    import pandas as pd

ROWS_IN_A_PAGE = 12  # room for every total of two dice
_WORDS = {
    "rolls": ("Every die you rolled", "Roll some dice first."),
    "turns": ("Every turn you played", "Finish a turn first."),
    "attempts": ("Every answer you gave", "Answer a question first."),
}
# Any other column is headed by its own name.
_HEADINGS = {
    "kept": "Kept?",
    "lost": "Points lost",
    "corrected_from": "First typed as",
    "try_number": "Try",
    "typed": "Answer",
    "correct": "Right?",
    "outcome": "Result",
    "percent": "Your %",
    "exact_percent": "Exact %",
    "win_percent": "Wins %",
    "margin": "Give or take",
    "starter_percent": "Starter wins %",
    "verdict": "Result",
}
# What only a program needs.
_UNSHOWN = ["turn", "seat", "dice", "die", "source", "time"]


class FollowingFrame(Follower):
    script = "frame.js"

    def __init__(
        self,
        context: Context,
        make_frame: Callable[[Workbook], "pd.DataFrame"],
        title: str = "Your data",
        when_empty: str = "Nothing is here yet.",
    ) -> None:
        self._make_frame = make_frame
        self._words = {"title": title, "when_empty": when_empty}
        super().__init__(context)

    @property
    def frame(self) -> "pd.DataFrame":
        """The frame as it stands now."""
        return self._make_frame(self._context.workbook)

    def build(self, message: Message) -> dict[str, Any]:
        """The newest rows, unless the pupil has paged back to an earlier `start`."""
        frame = self._for_pupils(self.frame.drop(columns=_UNSHOWN, errors="ignore"))
        if len(frame):
            frame = frame.dropna(axis="columns", how="all")
        newest = max(len(frame) - ROWS_IN_A_PAGE, 0)
        start = message.get("start")
        start = min(max(start, 0), newest) if isinstance(start, int) else newest
        page = frame.iloc[start : start + ROWS_IN_A_PAGE].astype(object)
        rows = page.where(page.notna(), "").to_numpy().tolist()
        return {
            **self._words,
            "columns": [
                {"heading": _heading(str(name)), "numbers": kind.kind in "iuf"}
                for name, kind in frame.dtypes.items()
            ],
            "rows": [[_as_text(value) for value in row] for row in rows],
            "start": start,
            "length": len(frame),
        }

    def _for_pupils(self, frame: "pd.DataFrame") -> "pd.DataFrame":
        return frame


class GamesFrame(FollowingFrame):
    """The "rolls" or "turns" at one table, or at all of them."""

    def __init__(self, context: Context, kind: str, place: str | None) -> None:
        self._kind, self._place = kind, place
        super().__init__(context, lambda _: self._log(), *_WORDS[kind])

    def _games(self) -> Sequence[Match]:
        return games_on_show(self._context.workbook, self._place)

    def _log(self) -> "pd.DataFrame":
        from mathsdice.analysis import frames

        return (frames.all_rolls if self._kind == "rolls" else frames.all_turns)(self._games())

    def _for_pupils(self, frame: "pd.DataFrame") -> "pd.DataFrame":
        """Games count from 1, and a column that can say nothing about these games is left out."""
        games = self._games()
        busts = {game.rules.bust_name for game in games if game.rules.has_bank}
        idle = ["game"] * (len(games) < 2) + ["bust", "lost"] * (not busts)
        frame = frame.assign(game=frame["game"] + 1).drop(columns=idle, errors="ignore")
        return frame.rename(columns={"bust": f"{busts.pop() if len(busts) == 1 else 'turn lost'}?"})


def frame_of(context: Context, kind: str, place: str | None = None) -> FollowingFrame:
    """The "rolls" or "turns" at one table or at all of them, or the lesson's "attempts"."""
    if kind not in _WORDS:
        raise BadSetting(f'A frame shows "rolls", "turns" or "attempts", not {quoted(kind)}.')
    if kind == "attempts":
        return FollowingFrame(context, _attempts, *_WORDS[kind])
    return GamesFrame(context, kind, place)


def _attempts(workbook: Workbook) -> "pd.DataFrame":
    from mathsdice.learning.marks.progress import attempts_frame

    return attempts_frame(attempts_on_show(workbook), workbook.pupils)


def _heading(column: str) -> str:
    return _HEADINGS.get(column) or column.replace("_", " ").capitalize()


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    return decimal(value) if isinstance(value, float) else str(value)
