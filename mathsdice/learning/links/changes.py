"""Fits a lesson to the settings in the link that opened it."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from mathsdice.engine.files import write_atomically
from mathsdice.engine.rules import Rules
from mathsdice.learning.coach.settings import Coaching
from mathsdice.learning.links.settings import LONGEST_READ, LinkSettings, settings_for
from mathsdice.learning.sheets.folder import SheetFolder, sheet_key
from mathsdice.learning.sheets.model import Sheet
from mathsdice.learning.surroundings import surroundings
from mathsdice.learning.table.practice import Practice


@dataclass(frozen=True)
class TableOptions:
    """What a notebook asks of one table."""

    rules: Rules
    practice: Practice
    coaching: Coaching

    def changed_by(self, settings: LinkSettings, first: "TableOptions") -> "TableOptions":
        """The sums, the talk and the coach each change if they are as at the `first` table."""
        practice, coaching = self.practice, self.coaching
        if settings.add is not None and self._sums == first._sums:
            practice = replace(practice, add=settings.add, adds_as_usual=False)
        if settings.talk is not None and practice.talk == first.practice.talk:
            # A lesson was not timed for talk that it lacks, so that must not slow every move.
            if set(settings.talk) - set(practice.talk):
                practice = replace(practice, talk_at="big choices")
            practice = replace(practice, talk=settings.talk)
        if settings.coach is not None and coaching.when == first.coaching.when:
            coaching = replace(coaching, when=settings.coach)
        return TableOptions(self.rules, practice, coaching)

    @property
    def _sums(self) -> object:
        return self.practice.add, self.practice.adds_as_usual


class LinkChanges:
    """Each method is given what the notebook asks for, and returns what pupils should get.

    A link changes the rules, sums, talk and coach that the lesson uses first, wherever they come
    again. Any others are there for comparison, and stay. The share form reads what was asked for.
    """

    def __init__(self) -> None:
        self.settings, self.problem = settings_for(*_opened_by())
        self.rules_asked: list[Rules] = []
        self.tables_asked: list[TableOptions] = []
        self.sheets_asked: list[str] = []

    def rules(self, asked: Rules) -> Rules:
        self.rules_asked.append(asked)
        wanted = self.settings.rules
        if wanted and type(wanted) is type(asked) and asked == self.rules_asked[0]:
            return wanted
        return asked

    def table(self, rules: Rules, practice: Practice, coach: Coaching) -> tuple[Practice, Coaching]:
        self.tables_asked.append(asked := TableOptions(rules, practice, coach))
        given = asked.changed_by(self.settings, self.tables_asked[0])
        return given.practice, given.coaching

    def sheet(self, asked: str) -> Sheet | None:
        """None if the lesson's own sheet stands."""
        self.sheets_asked.append(asked)
        wanted = self.settings.sheets.get(sheet_key(asked))
        return SheetFolder().original(wanted) if isinstance(wanted, str) else wanted


def leave_for_kernel(notebook: Path, packed: str) -> None:
    """JupyterLab tells a kernel nothing of its address, so the settings wait by the notebook."""
    note = _note(notebook.parent, notebook.stem)
    if packed:
        note.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(note, packed)
    elif note.exists():
        note.unlink()


def _note(folder: Path, notebook: str) -> Path:
    return folder / ".mathsdice" / "links" / f"{notebook}.txt"


def _opened_by() -> tuple[str, str]:
    """The name of the notebook that is running, and its link's settings."""
    here = surroundings()
    if here.on_page:
        return here.notebook, here.settings
    notebook = Path(os.environ.get("JPY_SESSION_NAME", "")).stem
    with suppress(OSError), _note(here.folder, notebook).open(errors="replace") as note:
        return notebook, note.read(LONGEST_READ)
    return notebook, ""
