"""A lesson's rules in a few lines, made from the rules in play so that they are never untrue."""

from dataclasses import asdict
from typing import Any

from mathsdice.engine.rules import Rules
from mathsdice.widgets.context import Context
from mathsdice.widgets.controller import Controller


class HowToPlay(Controller):
    script = "how_to_play.js"

    def __init__(self, context: Context, usual: Rules, offered: Rules, scoring_sheet: bool) -> None:
        """`usual` are the rules that the lesson was written for. `offered` may be a teacher's."""
        self._context = context
        self._usual = _words(usual)
        self._offered = offered
        self._scoring_sheet = scoring_sheet
        self._drawn: tuple[Rules, dict[str, Any]] | None = None
        super().__init__(context)

    def draw(self) -> dict[str, Any]:
        """It is asked after every move, and the rules seldom change."""
        rules = self._in_play()
        if self._drawn is None or self._drawn[0] != rules:
            words = _words(rules)
            view = words | {"house_rules": words != self._usual}
            self._drawn = rules, view if self._scoring_sheet else view | {"sheet": []}
        return self._drawn[1]

    def _in_play(self) -> Rules:
        for game in reversed(self._context.workbook.games()):
            if game.rules.key == self._offered.key:
                return self._offered if game.over else game.rules
        return self._offered


def _words(rules: Rules) -> dict[str, Any]:
    return {
        "lines": [line for line in rules.in_brief() if line],
        "sheet": [asdict(line) | {"example": list(line.example)} for line in rules.scoring_sheet()],
    }
