"""A card of the rules that pupils have invented, for them to print."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from mathsdice.classroom.printing import papers
from mathsdice.engine.rules import Rules
from mathsdice.widgets.controller import Controller


class HasRules(Protocol):
    @property
    def rules(self) -> Rules: ...

    def watch(self, changed: Callable[[], None]) -> object: ...


class RulesCard(Controller):
    script = str(Path(__file__).with_name("card.js"))

    def __init__(self, source: HasRules) -> None:
        self._source = source
        self._shown = source.rules
        super().__init__()
        source.watch(self._follow)

    def draw(self) -> dict[str, Any]:
        rules = self._shown
        return {"title": rules.title, "how": rules.how_to_play(), "html": papers.rules_card(rules)}

    def _follow(self) -> None:
        if self._source.rules != self._shown:
            self._shown = self._source.rules
            self.refresh()
