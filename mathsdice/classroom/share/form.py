"""The share form on the teacher's page."""

import os
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from mathsdice.classroom.page.script import Script
from mathsdice.classroom.share.addresses import Addresses, recall, remember
from mathsdice.classroom.share.outline import lessons_in, outline
from mathsdice.classroom.share.plan import HOSTS, LEVEL_NAMES, SUM_NAMES, Plan
from mathsdice.classroom.share.poster import links_for, poster
from mathsdice.learning.sheets.shelf import Shelf
from mathsdice.learning.surroundings import surroundings
from mathsdice.learning.workbook import USUAL_LEVEL
from mathsdice.widgets.base import Message, Widget, field
from mathsdice.widgets.table.setup import chosen_rules


class ShareForm(Widget):
    """Makes links to the lessons in `folder`, which is this notebook's unless given."""

    script = str(Path(__file__).with_name("form.js"))

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._folder = Path(folder or surroundings().folder).resolve()
        self._known = recall(self._folder)
        # Just as it was typed, mistakes and all.
        self._form: dict[str, Any] = {
            "level": USUAL_LEVEL,
            "host": "page",
            "repository": self._known.repository,
            "hub": self._known.hub,
        }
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
        view = {
            "form": dict(self._form),
            "menus": menus,
            "options": [asdict(option) for option in rules.options] if rules else [],
            "on_show": [*rules.lengths[0].settings] if rules else [],
            "usual": rules.settings() if rules else {},
        }
        try:
            return {**view, "problem": "", "result": self._result()}
        except ValueError as reason:
            return {**view, "problem": str(reason), "result": None}

    def do_lesson(self, message: Message) -> None:
        self._choose(field(message, "name", str))

    def do_change(self, message: Message) -> None:
        changes = field(message, "changes", dict)
        self._form |= {key: changes[key] for key in self._form.keys() - {"lesson"} & changes.keys()}
        try:
            addresses = self._addresses()
        except ValueError:
            return  # draw says why
        if addresses != self._known:
            remember(self._folder, addresses)
            self._known = addresses

    def _lessons(self) -> dict[str, Script]:
        return lessons_in(self._folder, with_code=True)

    def _choose(self, name: str) -> None:
        script = self._lessons().get(name)
        if script is None:
            raise ValueError("That lesson has been moved or renamed. Choose another.")
        self._lesson = lesson = outline(script)
        add = list(lesson.add or ())
        self._form |= {"lesson": name, "rules": {}, "add": add, "sheet": lesson.sheet}

    def _addresses(self) -> Addresses:
        return replace(
            self._known, repository=self._form["repository"], hub=self._form["hub"]
        ).tidied()

    def _result(self) -> dict[str, Any]:
        form, lesson = self._form, self._lesson
        add = tuple(each for each in SUM_NAMES if each in form["add"])
        plan = Plan(
            lesson,
            self._folder,
            rules=lesson.rules and chosen_rules(lesson.rules, {"settings": form["rules"]}),
            level=form["level"],
            add=None if add == (lesson.add or ()) else add,
            sheet=form["sheet"] or None,
            host=form["host"],
        )
        links = links_for(plan, self._addresses())
        return {
            "links": [asdict(link) for link in links],
            "poster": poster(plan, links) if links else "",
            "warning": plan.warning(),
            "preview": [[heading, lines] for heading, lines in plan.preview()],
            "trial": plan.path("" if lesson.jupyterlab_only else "page"),
        }
