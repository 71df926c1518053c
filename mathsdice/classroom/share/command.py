"""`mathsdice share`: the share form's job, from a terminal."""

import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from mathsdice.classroom import SetupError
from mathsdice.classroom.share.addresses import Addresses, recall, remember
from mathsdice.classroom.share.outline import Outline, lessons_in, outline
from mathsdice.classroom.share.plan import SUM_NAMES, Plan
from mathsdice.classroom.share.poster import links_for, poster
from mathsdice.classroom.typed_rules import with_typed_changes
from mathsdice.engine.rules import Rules
from mathsdice.engine.words import quoted
from mathsdice.learning.sheets.model import Sheet
from mathsdice.learning.sheets.text import LARGEST_SHEET, from_text

_ASK = "For a Binder link, what is the web address of the public repository that holds mathsdice? "


def share(
    folder: Path,
    name: str,
    *,
    rules: list[str],
    level: int | None,
    add: list[str] | None,
    sheet: str | None,
    host: str,
    addresses: Mapping[str, str],
    out: Path,
) -> None:
    try:
        lesson = _lesson(folder, name)
        sums = None if add is None else tuple(each for each in SUM_NAMES if each in add)
        plan = Plan(lesson, folder, _rules(lesson, rules), level, sums, _sheet(sheet), host)
        preview = plan.preview()
        links = links_for(plan, _addresses(folder, addresses))
        out.write_text(poster(plan, links), encoding="utf-8")
    except ValueError as reason:
        raise SetupError(str(reason)) from None
    except OSError as fault:
        raise SetupError(f"mathsdice cannot use {fault.filename} ({fault.strerror}).") from None
    print(f"What pupils will see in {lesson.title}")
    for heading, lines in preview:
        print(f"  {heading}", *lines, sep="\n    ")
    for link in links:
        print(
            f"\n{link.server} link:",
            *filter(None, [link.address, link.note, link.advice]),
            sep="\n",
        )
    if plan.warning():
        print(f"\n{plan.warning()}")
    print(f"\nThe sheet to project or print is {out.resolve()}")


def _lesson(folder: Path, name: str) -> Outline:
    lessons = lessons_in(folder, with_code=True)
    stem = Path(name).name.removesuffix(".ipynb")
    script = lessons.get(stem) or lessons.get("-".join(stem.lower().split()))
    if script is None:
        raise ValueError(f"There is no lesson called {quoted(name)}. Try: {', '.join(lessons)}.")
    return outline(script)


def _rules(lesson: Outline, typed: list[str]) -> Rules | None:
    if not typed:
        return None
    if lesson.rules is None:
        raise ValueError("This lesson has no game, so there are no rules to change.")
    return with_typed_changes(lesson.rules, typed)


def _sheet(typed: str | None) -> Sheet | str | None:
    if typed is None or not Path(typed).is_file():
        return typed
    with Path(typed).open("rb") as file:
        try:
            return from_text(file.read(LARGEST_SHEET + 1))
        except ValueError as fault:
            raise ValueError(f"{typed} has a mistake. {fault}") from None


def _addresses(folder: Path, given: Mapping[str, str]) -> Addresses:
    known = recall(folder)
    addresses = replace(known, **given).tidied()
    if not (addresses.repository or addresses.hub) and sys.stdin.isatty():
        addresses = replace(addresses, repository=input(_ASK)).tidied()
    if not (addresses.repository or addresses.hub):
        raise ValueError(
            "A link needs somewhere to go. Add --repository ADDRESS for Binder, or --hub ADDRESS "
            "for your school's JupyterHub. It is remembered for next time."
        )
    if addresses != known:
        remember(folder, addresses)
    return addresses
