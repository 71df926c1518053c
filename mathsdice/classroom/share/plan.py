"""From a teacher's choices to links, and to what pupils will then see."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from mathsdice.classroom.lesson_folder import notebooks
from mathsdice.classroom.share.outline import Outline
from mathsdice.engine.rules import Rules, settle
from mathsdice.learning.link_settings import LinkSettings
from mathsdice.learning.sheets.model import Sheet
from mathsdice.learning.sheets.shelf import SHIPPED, Shelf, sheet_key
from mathsdice.learning.shipped import shipped_lessons
from mathsdice.learning.workbook import USUAL_LEVEL

HOSTS = {"page": "The pupil page", "jupyterlab": "JupyterLab"}
LEVEL_NAMES = {1: "Most help", 2: "Standard", 3: "Most stretch"}
SUM_NAMES = {
    "kept": "The dice they keep",
    "running": "The turn's running total",
    "total": "Their new score",
}


@dataclass(frozen=True)
class Plan:
    """None leaves that part as the lesson has it. `sheet` is a name, or a sheet from a file."""

    lesson: Outline
    folder: Path
    rules: Rules | None = None
    level: int | None = None
    add: tuple[str, ...] | None = None
    sheet: Sheet | str | None = None
    host: str = "page"

    def __post_init__(self) -> None:
        if self.lesson.jupyterlab_only:
            settle(self, host="jupyterlab")
        if self.add is not None and self.lesson.add is None:
            raise ValueError("This lesson has no game table, so there are no sums to choose.")
        if self.sheet is not None and not self.lesson.sheet:
            raise ValueError("This lesson has no reflection sheet to replace.")

    def path(self, host: str = "") -> str:
        """Where the link ends, under a server's base URL."""
        way = "lesson" if (host or self.host) == "page" else "jupyterlab"
        settings = LinkSettings(
            self.lesson.name,
            None if self.rules == self.lesson.rules else self.rules,
            None if self.level == USUAL_LEVEL else self.level,
            self.add,
            self._travelling_sheets(),
        ).packed()
        query = f"?settings={settings}" if settings else ""
        return f"mathsdice/{way}/{quote(self.lesson.name, safe='')}{query}"

    def warning(self) -> str:
        warnings = []
        if self.lesson.name not in notebooks(shipped_lessons()):
            warnings.append(
                "This lesson is your own, and a link carries only its settings. Put the notebook "
                "in the repository's lessons folder, or in each pupil's on the hub."
            )
        if self.lesson.needs_jupyterlab and self.host == "page":
            warnings.append("Parts of this lesson only work in JupyterLab, so open it there.")
        if self.rules not in (None, self.lesson.rules):
            warnings.append("Your rules change the games. The lesson's own words and puzzles stay.")
        return " ".join(warnings)

    def preview(self) -> list[tuple[str, list[str]]]:
        """What pupils will see, as headings with their lines."""
        parts = [("It opens in", [HOSTS[self.host]])]
        if rules := self.rules or self.lesson.rules:
            parts.append((f"{rules.title}: {rules.summary()}", rules.how_to_play()))
        if (add := self.lesson.add if self.add is None else self.add) is not None:
            sums = [SUM_NAMES[each] for each in add] or ["Nothing: the computer adds"]
            parts.append(("Pupils add up", sums))
        parts.append(("Level, which pupils are not told", [LEVEL_NAMES[self.level or USUAL_LEVEL]]))
        for name in self._sheet_names():
            sheet = self._sheet(self._in_place_of(name))
            parts.append((sheet.title, [question.text for question in sheet.questions]))
        return parts

    def _sheet_names(self) -> list[str]:
        return list(dict.fromkeys(self.lesson.sheets))

    def _in_place_of(self, name: str) -> Sheet | str:
        chosen = (self.sheet or name) if name == self.lesson.sheet else name
        return sheet_key(chosen) if isinstance(chosen, str) else chosen

    def _sheet(self, chosen: Sheet | str) -> Sheet:
        return chosen if isinstance(chosen, Sheet) else Shelf(self.folder).load(chosen)

    def _travelling_sheets(self) -> dict[str, Sheet | str]:
        """A sheet goes whole, unless the pupils' server has the very same one."""
        shelf = Shelf(self.folder)
        sheets: dict[str, Sheet | str] = {}
        for name in self._sheet_names():
            chosen = self._in_place_of(name)
            sheet = self._sheet(chosen)
            # In a checkout's own lessons folder, there is no telling whether a sheet was changed.
            if isinstance(chosen, Sheet) or shelf.own == SHIPPED or sheet != shelf.original(chosen):
                sheets[name] = sheet
            elif chosen != name:
                sheets[name] = chosen
        return sheets
