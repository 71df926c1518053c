"""The form for printables on the teacher's page."""

import os
from dataclasses import asdict
from pathlib import Path
from typing import Any

from mathsdice.classroom.printing.order import ABOUT_A_GAME, KINDS, Order, menu, usual_rules
from mathsdice.learning.reading import Unreadable, read_whole
from mathsdice.learning.surroundings import surroundings
from mathsdice.widgets.base import Message, Widget, field
from mathsdice.widgets.table.setup import chosen_rules

_NUMBERS = {"level": "The level", "count": "The number of questions", "seed": "The sheet number"}


class PrintForm(Widget):
    """Prints from the lessons in `folder`, which is this notebook's unless given."""

    script = str(Path(__file__).with_name("form.js"))

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._folder = Path(folder or surroundings().folder).resolve()
        self._form: Message = {"kind": next(iter(KINDS)), "names": [], "settings": {}}
        super().__init__()

    def draw(self) -> dict[str, Any]:
        kind = self._form["kind"]
        offered = menu(kind, self._folder)
        names = [name for name in self._form["names"] if name in offered] or [*offered][:1]
        view: dict[str, Any] = {
            "kinds": [*map(list, KINDS.items())],
            "kind": kind,
            "menu": [*map(list, offered.items())],
            "names": names,
            "options": [],
            "usual": {name: getattr(Order, name) for name in _NUMBERS},
        }
        try:
            rules = None
            if kind in ABOUT_A_GAME:
                rules = usual_rules(names[0])
                view |= {"options": [*map(asdict, rules.options)], "usual": rules.settings()}
                rules = chosen_rules(rules, self._form)
            order = Order(kind, names, rules, **(self._numbers() if kind == "worksheet" else {}))
            return view | {"html": order.html(self._folder), "file": order.file_name, "problem": ""}
        except ValueError as reason:
            return view | {"html": "", "file": "", "problem": str(reason)}

    def do_choose(self, message: Message) -> None:
        if field(message, "kind", str) in KINDS:
            names, settings = field(message, "names", list), field(message, "settings", dict)
            self._form = {"kind": message["kind"], "names": names, "settings": settings}

    def _numbers(self) -> dict[str, int]:
        numbers = {}
        for name, typed in self._form["settings"].items():
            try:
                numbers[name] = read_whole(str(typed))
            except Unreadable:
                raise ValueError(f"{_NUMBERS[name]} must be a whole number.") from None
        return numbers
