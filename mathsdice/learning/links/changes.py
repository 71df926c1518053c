"""Fits a lesson to the settings in the link that opened it."""

from dataclasses import dataclass, replace

from mathsdice.engine.rules import Rules
from mathsdice.learning.coach.settings import Coaching
from mathsdice.learning.links.settings import LinkSettings, settings_for
from mathsdice.learning.sheets.folder import SheetFolder, sheet_key
from mathsdice.learning.sheets.model import Sheet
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

    def __init__(self, notebook: str, packed: str) -> None:
        self.settings, self.problem = settings_for(notebook, packed)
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
