"""Widgets that follow play without slowing it. kit/live.js is the browser's half."""

import asyncio
import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from mathsdice.learning.choice import games_on_show, is_covered
from mathsdice.learning.desk import Desk
from mathsdice.learning.saving.withheld import attempts_on_show, withheld
from mathsdice.learning.workbook import Workbook
from mathsdice.widgets.base import Message, Widget

T = TypeVar("T")

# Long enough for the dice to be painted: each message that comes with them holds them up.
_AFTER_THE_DICE_S = 0.08


class Live(Widget):
    """A move only marks the view as stale. The page asks for a new one when it has time."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._built: dict[str, Any] = {}
        self._built_from: object = None
        self._telling: asyncio.TimerHandle | None = None
        super().__init__(desk)

    def build(self, message: Message) -> dict[str, Any]:
        raise NotImplementedError

    def draw(self) -> dict[str, Any]:
        if self._built_from == self._work():
            return self._built
        return {"stale": True, "workbook": self._desk.workbook.id}

    def refresh(self) -> None:
        """The page hears of a move a moment later, but of another pupil's workbook at once."""
        loop = _running_loop()
        if loop is None or self.view.get("workbook") != self._desk.workbook.id:
            super().refresh()
        elif self._telling is None:
            self._telling = loop.call_later(_AFTER_THE_DICE_S, self._tell)

    def close(self) -> None:
        if telling := getattr(self, "_telling", None):
            telling.cancel()
        super().close()

    def do_build(self, message: Message) -> None:
        work = self._work()
        self._built = {**self.build(message), "workbook": self._desk.workbook.id}
        self._built_from = work

    def _tell(self) -> None:
        self._telling = None
        super().refresh()

    def _work(self) -> object:
        workbook = self._desk.workbook
        games = [(len(game.moves), is_covered(workbook, game)) for game in workbook.games()]
        return workbook, len(workbook.attempts), withheld(workbook), games


def _running_loop() -> asyncio.AbstractEventLoop | None:
    """A kernel and the pupil page each have one. A plain script has none."""
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def fed_from_workbook(make: Callable[..., T], place: str | None = None) -> Callable[[Workbook], T]:
    """`make` gets the attempts if its first parameter is named so, and otherwise the games."""
    wants = list(inspect.signature(make).parameters)
    if wants[:2] == ["attempts", "pupils"]:
        return lambda workbook: make(attempts_on_show(workbook), workbook.pupils)
    if wants[:1] == ["attempts"]:
        return lambda workbook: make(attempts_on_show(workbook))
    return lambda workbook: make(games_on_show(workbook, place))
