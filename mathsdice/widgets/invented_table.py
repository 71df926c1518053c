"""A table that offers whatever rules the pupils have invented in a rules lab."""

from typing import Any

from mathsdice.engine.rules import Rules
from mathsdice.games.folders import check_rules
from mathsdice.widgets.lab.rules import RulesLab
from mathsdice.widgets.table.widget import Table


class InventedTable(Table):
    """A game in progress keeps its rules. The next one is set up with the lab's."""

    def __init__(self, lab: RulesLab, *table: Any) -> None:
        self._lab = lab
        super().__init__(*table)

    def draw(self) -> dict[str, Any]:
        if (invented := self._lab.rules) != self._rules:
            self._rules, self._draft = invented, None
        return super().draw()


def rules_of(lab: RulesLab) -> Rules:
    """Anything but a rules lab is refused, as any other stand-in for rules is."""
    if not isinstance(lab, RulesLab):
        check_rules(lab)
    return lab.rules
