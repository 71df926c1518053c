"""What every widget shares: one synced view, and actions that come back as messages."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import anywidget
import traitlets

from mathsdice.engine.watching import Watched
from mathsdice.widgets import bundle

Message = dict[str, Any]
T = TypeVar("T")

log = logging.getLogger("mathsdice")
SORRY = "Sorry, that did not work. Your work is safe. Try again, or tell your teacher."


class _Changes:
    """Widgets redraw once when an action is over, however many things it changed."""

    def __init__(self) -> None:
        # JupyterLab can be set to handle messages in threads, beside the running cell.
        self.lock = threading.RLock()
        self.due: dict[Widget, None] | None = None

    @contextmanager
    def gathered(self) -> Iterator[dict["Widget", None]]:
        with self.lock:
            if self.due is not None:
                yield self.due
                return
            self.due = {}
            try:
                yield self.due
            finally:
                due, self.due = self.due, None
                for widget in sorted(due, key=lambda widget: not widget.syncs_first):
                    widget._sync()


_changes = _Changes()


class Widget(anywidget.AnyWidget):
    """A subclass names its `script`, computes its view in `draw`, and has `do_NAME` actions.

    An action refuses by raising a ValueError in a pupil's words, which the page shows.
    """

    script: ClassVar[str]
    syncs_first: ClassVar[bool] = False

    view = traitlets.Dict().tag(sync=True)
    # Which message was handled last, and any refusal. It travels with the view that it caused.
    reply = traitlets.Dict().tag(sync=True)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "script" in vars(cls):
            entry = (Path(__file__).parent / cls.script).resolve()
            cls._esm, cls._css = bundle.script(entry), bundle.styles(entry)

    def __init__(self, *follow: Watched) -> None:
        """Call this last: it draws the first view, and draws again when `follow` changes."""
        self._answer: Message | None = None
        # For an action that can be held back: why it must wait, or "" if it need not.
        self.waits: dict[str, Callable[[], str]] = {}
        # Saved work can arrive on another thread while Run All is still making widgets.
        with _changes.lock:
            self._stops: list[Callable[[], None]] = [each.watch(self.refresh) for each in follow]
            super().__init__(view=self.draw())
        self.on_msg(self._on_message)

    def draw(self) -> dict[str, Any]:
        """All that the page may show, as fresh plain data. What is left out stays secret."""
        raise NotImplementedError

    def refresh(self) -> None:
        with _changes.gathered() as due:
            due[self] = None

    def why_wait(self, action: str) -> str:
        return self.waits[action]() if action in self.waits else ""

    def handle(self, message: Message) -> None:
        """Do what the page asks."""
        with _changes.gathered() as due:
            due[self] = None  # ahead of the widgets that merely follow
            try:
                action = field(message, "action", str)
                if not (refusal := self.why_wait(action)):
                    getattr(self, f"do_{action}")(message)
            except ValueError as reason:
                refusal = str(reason)
            except Exception:
                log.exception("%s could not handle a message", type(self).__name__)
                refusal = SORRY
            self._answer = {"to": message.get("id"), "refusal": refusal}

    def do_look(self, message: Message) -> None:
        """The page only wants a fresh view."""

    def close(self) -> None:
        for stop in getattr(self, "_stops", ()):
            stop()
        super().close()

    def _on_message(self, _widget: object, content: object, _buffers: object) -> None:
        if isinstance(content, dict):
            self.handle(content)

    def _sync(self) -> None:
        with self.hold_sync():
            try:
                self.view = self.draw()
            except Exception:
                log.exception("%s could not be drawn", type(self).__name__)
                self._answer = {**(self._answer or {}), "refusal": SORRY}
            if self._answer:
                self.reply, self._answer = self._answer, None


def field(message: Message, name: str, kind: type[T]) -> T:
    """A part of a message. Our own pages always send it, so a wrong one is a fault."""
    value = message.get(name)
    if type(value) is not kind:
        raise TypeError(f"The message's {name} is not {kind.__name__}")
    return value
