"""A card of the rules that pupils have invented, for them to print."""

from pathlib import Path
from typing import Any, Protocol

from mathsdice.classroom.printing import papers
from mathsdice.engine.rules import Rules
from mathsdice.widgets.base import Widget


class HasRules(Protocol):
    @property
    def rules(self) -> Rules: ...

    def observe(self, handler: Any, names: str) -> None: ...


class RulesCard(Widget):
    """Follows the rules of a table, or of a lab in which the rules can be changed."""

    script = str(Path(__file__).with_name("card.js"))

    def __init__(self, source: HasRules) -> None:
        self._source = source
        self._shown = source.rules
        super().__init__()
        source.observe(self._follow, "view")

    def draw(self) -> dict[str, Any]:
        rules = self._shown
        return {"title": rules.title, "how": rules.how_to_play(), "html": papers.rules_card(rules)}

    def _follow(self, _change: object) -> None:
        if self._source.rules != self._shown:
            self._shown = self._source.rules
            self.refresh()
