"""The form on the teacher's page that starts and stops a live class."""

import os
import subprocess
from pathlib import Path
from typing import Any

from mathsdice.classroom.live import files, running
from mathsdice.classroom.report.roster import kept_list, kept_lists
from mathsdice.classroom.share.outline import lessons_in
from mathsdice.learning.surroundings import surroundings
from mathsdice.widgets.base import Message, Widget, field

_MOST_ENDED = 5


class ClassForm(Widget):
    """It only looks at what is running, so a class carries on whatever happens to the notebook."""

    script = str(Path(__file__).with_name("form.js"))

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._folder = Path(folder or surroundings().folder).resolve()
        self._titles = {name: each.title for name, each in lessons_in(self._folder).items()}
        self._started: dict[Path, subprocess.Popen[bytes]] = {}
        super().__init__()

    def draw(self) -> dict[str, Any]:
        classes = [self._row(path) for path in self._paths()]
        ended = [each for each in classes if each["state"] == "ended"]
        return {
            "lessons": [*map(list, self._titles.items())],
            "classes": [each for each in classes if each not in ended[_MOST_ENDED:]],
            "lists": list(kept_lists(self._folder)),
            # Binder runs a hub too.
            "hosted": "JUPYTERHUB_USER" in os.environ,
        }

    def do_start(self, message: Message) -> None:
        lesson = field(message, "lesson", str)
        if lesson not in self._titles:
            raise ValueError("Choose a lesson first.")
        path = files.database_for(self._folder, lesson, field(message, "name", str))
        roster = kept_list(message["list"], self._folder) if message.get("list") else None
        self._start(path, field(message, "link", str).strip(), roster)

    def do_resume(self, message: Message) -> None:
        self._start(self._chosen(message))

    def do_stop(self, message: Message) -> None:
        try:
            running.stop(self._chosen(message))
        except OSError as fault:
            raise ValueError(f"The class did not answer ({fault}). Try again.") from None

    def _start(self, path: Path, link: str = "", roster: Path | None = None) -> None:
        if self._row(path)["state"] != "ended":
            raise ValueError("That class is running already. Give this one a name of its own.")
        try:
            self._started[path] = running.start(path, link, roster)
        except OSError as fault:
            raise ValueError(
                f"A class can't be kept in {path.parent} ({fault.strerror})."
            ) from None

    def _paths(self) -> list[Path]:
        return list(dict.fromkeys([*reversed(self._started), *files.databases(self._folder)]))

    def _chosen(self, message: Message) -> Path:
        for path in self._paths():
            if path.name == field(message, "file", str):
                return path
        raise ValueError("That class is not in the folder “classes” any more.")

    def _row(self, path: Path) -> dict[str, Any]:
        lesson, name = files.lesson_and_name(path)
        row = {"file": path.name, "title": f"{self._titles.get(lesson, lesson)}, {name}"}
        if about := running.serving(path):
            return {**row, "state": "running", "link": about.teacher_link}
        process = self._started.get(path)
        if (process and process.poll() is None) or files.is_running(path):
            return {**row, "state": "busy"}
        failed = process and process.returncode
        problem = (running.last_words(path) or "It stopped by itself.") if failed else ""
        return {**row, "state": "ended", "problem": problem, "kept": path.exists()}
