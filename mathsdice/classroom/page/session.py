"""One pupil's run of a lesson. It outlives its connection, so a reload carries on."""

import json
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from contextvars import Context, ContextVar
from typing import Any, Protocol

import ipywidgets
from jupyter_client.jsonutil import json_clean, json_default

from mathsdice.classroom.page.assets import publish
from mathsdice.classroom.page.cells import Cells, Part
from mathsdice.classroom.page.script import Code, Prose, Script
from mathsdice.learning import surroundings
from mathsdice.widgets.base import Message, Widget

_MOST_PAGES = 32
_MOST_UNHEARD = 32

_running: ContextVar["Session"] = ContextVar("session")


class Listener(Protocol):
    def deliver(self, text: str, buffers: Sequence[bytes] = ()) -> None: ...


class Session:
    def __init__(
        self, script: Script, settings: str, in_class: surroundings.InClass | None = None
    ) -> None:
        self.id = secrets.token_urlsafe(16)
        self.script = script
        self.settings = settings
        self.listeners: set[Listener] = set()
        self._made: list[Any] = []
        self._cells = Cells(script.path.name)
        # For each load of the page, the number of the last message that was acted on.
        self._acted: dict[str, int] = {}
        # Messages to the page are numbered too, and kept until it says that it has them.
        self._said = 0
        self._unheard: deque[tuple[int, str, Sequence[bytes]]] = deque(maxlen=_MOST_UNHEARD)

        self._context = Context()
        self._context.run(_running.set, self)
        place = surroundings.Surroundings(
            script.path.parent,
            on_page=True,
            notebook=script.path.stem,
            settings=settings,
            in_class=in_class,
        )
        self._context.run(surroundings.given.set, place)
        ipywidgets.Widget.on_widget_constructed(_adopt)
        steps: list[Part] = [
            {
                "title": step.title,
                "parts": [part for each in step.parts for part in self._run(each)],
            }
            for step in script.steps
        ]
        self._steps = steps if steps[0]["parts"] or len(steps) == 1 else steps[1:]
        styles = dict.fromkeys(widget._css for widget in self._cells.widgets.values())
        self._styles = publish("\n".join(styles), "css")

    def greet(self, listener: Listener, page: str, heard: int | None) -> None:
        """Send the whole lesson as it stands, then whatever a dropped connection lost."""
        self.listeners.add(listener)
        self._acted[page] = self._acted.pop(page, 0)
        if len(self._acted) > _MOST_PAGES:
            del self._acted[next(iter(self._acted))]
        states = {
            key: {"view": widget.view, "reply": widget.reply}
            for key, widget in self._cells.widgets.items()
        }
        lesson = {"session": self.id, "steps": self._steps, "styles": self._styles}
        counts = {"acted": self._acted[page], "said": self._said if heard is None else heard}
        listener.deliver(_as_json({"kind": "lesson", **lesson, **counts, "states": states}))
        for number, text, buffers in self._unheard:
            if heard is not None and number > heard:
                listener.deliver(text, buffers)

    def act(self, page: str, number: int, widget: str, message: Message) -> None:
        """A message that is sent again after a dropped connection acts only once."""
        if number > self._acted.get(page, 0):
            self._acted[page] = number
            if widget in self._cells.widgets:
                self._context.run(self._cells.widgets[widget].handle, message)

    def catch_up(self, page: str, heard: int) -> int:
        """Forget what the page has heard, and return how much of its own has been acted on."""
        while self._unheard and self._unheard[0][0] <= heard:
            self._unheard.popleft()
        return self._acted.get(page, 0)

    @property
    def widgets(self) -> dict[str, Widget]:
        return self._cells.widgets

    def step_of(self, widget: str) -> str:
        """The title of the step that shows this widget."""

        def holds(part: Part) -> bool:
            return part.get("id") == widget or any(map(holds, part.get("parts", ())))

        return next((str(step["title"]) for step in self._steps if holds(step)), "")

    def needs_jupyterlab(self) -> bool:
        return any(part["kind"] == "elsewhere" for step in self._steps for part in step["parts"])

    def variables(self) -> list[object]:
        return self._cells.variables()

    def close(self) -> None:
        """ipywidgets holds on to every widget until it is closed."""
        for widget in self._made:
            widget.close()
        self._made.clear()
        self._cells.close()

    def _run(self, part: Prose | Code) -> list[Part]:
        if isinstance(part, Prose):
            return [{"kind": "prose", "html": part.html}]
        return self._context.run(self._cells.run, part.source)

    def _relay(self, widget: str, data: Message, buffers: Sequence[bytes]) -> None:
        if widget not in self._cells.widgets:
            return
        if data["method"] == "custom":
            self._said += 1
            text = _as_json(
                {"kind": "custom", "id": widget, "content": data["content"], "said": self._said}
            )
            self._unheard.append((self._said, text, buffers))
        else:
            text = _as_json({"kind": "state", "id": widget, "state": data["state"]})
        for listener in list(self.listeners):
            listener.deliver(text, buffers)


class _Comm:
    """Stands in for a kernel's comm. It only sends, so a page can never set a trait."""

    def __init__(self, relay: Callable[[str, Message, Sequence[bytes]], None]) -> None:
        self.comm_id = secrets.token_hex(8)
        self._relay = relay

    def send(self, data: Message, buffers: Sequence[bytes] | None = None) -> None:
        self._relay(self.comm_id, data, buffers or ())

    def on_msg(self, _callback: object) -> None:
        pass

    def close(self) -> None:
        pass


def _adopt(widget: Any) -> None:
    if session := _running.get(None):
        session._made.append(widget)
        widget.comm = _Comm(session._relay)


def _as_json(message: Message) -> str:
    """Takes what a kernel takes, such as NumPy's numbers and NaN."""
    try:
        return json.dumps(message, default=json_default, allow_nan=False, separators=(",", ":"))
    except ValueError:
        return json.dumps(json_clean(message))
