"""What a lesson uses that a link can change. Only running its cells can tell."""

from dataclasses import dataclass
from pathlib import Path

from mathsdice.classroom.lesson_folder import notebooks, shipped_lessons
from mathsdice.classroom.page.script import Code, Script, read_script
from mathsdice.classroom.page.session import Session
from mathsdice.engine.rules import Rules
from mathsdice.learning.practice import Practice
from mathsdice.lesson import Lesson


@dataclass(frozen=True)
class Outline:
    name: str
    title: str
    rules: Rules | None  # those that a link replaces
    add: tuple[str, ...] | None  # None if there is no table
    sheet: str
    every_rule_set: tuple[Rules, ...]


def lessons_in(folder: Path) -> dict[str, Script]:
    """The teacher's notebooks and ours, leaving out any that is not a lesson. None is run."""
    lessons = {}
    for name, path in sorted((notebooks(shipped_lessons()) | notebooks(folder)).items()):
        try:
            script = read_script(path)
        except ValueError:
            continue
        parts = (part for step in script.steps for part in step.parts)
        if any(isinstance(part, Code) and "Lesson(" in part.source for part in parts):
            lessons[name] = script
    return lessons


def outline(script: Script) -> Outline:
    session = Session(script, "")
    made = session.variables()
    session.close()
    asked = [each._tailoring for each in made if isinstance(each, Lesson)]
    rules = [rules for each in asked for rules in each.rules_asked]
    sums = [Practice.of(add, False, True, False).add for each in asked for add in each.sums_asked]
    sheets = [sheet for each in asked for sheet in each.sheets_asked]
    return Outline(
        name=script.path.stem,
        title=script.title,
        rules=next(iter(rules), None),
        add=next(iter(sums), None),
        sheet=next(iter(sheets), ""),
        every_rule_set=tuple(dict.fromkeys(rules + [x for x in made if isinstance(x, Rules)])),
    )
