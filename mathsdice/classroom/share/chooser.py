"""The choices that the share form and the live class's form have in common."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, ClassVar

from mathsdice.classroom.page.script import Script
from mathsdice.classroom.share.outline import lessons_in, outline
from mathsdice.classroom.share.plan import HOSTS, LEVEL_NAMES, SUM_NAMES, Plan
from mathsdice.learning.sheets.shelf import Shelf
from mathsdice.learning.workbook import USUAL_LEVEL
from mathsdice.widgets.base import Message, Widget, field
from mathsdice.widgets.table.setup import chosen_rules


class LessonChooser(Widget):
    """A lesson, with its rules, level, sums and sheet. `more` are a subclass's own fields."""

    with_code: ClassVar[bool] = False  # whether to offer the lessons for JupyterLab alone

    def __init__(self, folder: Path, **more: str) -> None:
        self._folder = folder
        # Just as it was typed, mistakes and all.
        self._form: dict[str, Any] = {"level": USUAL_LEVEL, "host": "page", **more}
        self._choose(next(iter(self._lessons())))
        super().__init__()

    def draw(self) -> dict[str, Any]:
        rules = self._lesson.rules
        lessons = self._lessons()
        titles = [script.title for script in lessons.values()]
        menus = {
            "lesson": [
                [name, title if titles.count(title) == 1 else f"{title} ({name})"]
                for name, title in zip(lessons, titles, strict=True)
            ],
            "level": [*map(list, LEVEL_NAMES.items())],
            "add": [] if self._lesson.add is None else [*map(list, SUM_NAMES.items())],
            "sheet": [[name, name] for name in Shelf(self._folder).names() if self._lesson.sheet],
            "host": [] if self._lesson.jupyterlab_only else [*map(list, HOSTS.items())],
        }
        return {
            "form": dict(self._form),
            "menus": menus,
            "options": [asdict(option) for option in rules.options] if rules else [],
            "on_show": [*rules.lengths[0].settings] if rules else [],
            "usual": rules.settings() if rules else {},
        }

    def do_lesson(self, message: Message) -> None:
        self._choose(field(message, "name", str))

    def do_change(self, message: Message) -> None:
        changes = field(message, "changes", dict)
        self._form |= {key: changes[key] for key in self._form.keys() - {"lesson"} & changes.keys()}

    def _lessons(self) -> dict[str, Script]:
        return lessons_in(self._folder, with_code=self.with_code)

    def _choose(self, name: str) -> None:
        script = self._lessons().get(name)
        if script is None:
            raise ValueError("That lesson has been moved or renamed. Choose another.")
        self._lesson = lesson = outline(script)
        add = list(lesson.add or ())
        self._form |= {"lesson": name, "rules": {}, "add": add, "sheet": lesson.sheet}

    def _plan(self) -> Plan:
        """Raises a ValueError that names any mistake in the form."""
        form, lesson = self._form, self._lesson
        add = tuple(each for each in SUM_NAMES if each in form["add"])
        return Plan(
            lesson,
            self._folder,
            rules=lesson.rules and chosen_rules(lesson.rules, {"settings": form["rules"]}),
            level=form["level"],
            add=None if add == (lesson.add or ()) else add,
            sheet=form["sheet"] or None,
            host=form["host"],
        )
