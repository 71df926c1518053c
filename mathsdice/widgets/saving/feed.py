"""Tells the browser of each change to the workbook. copy.js is the browser's half."""

import json

from mathsdice.engine.seats import new_id
from mathsdice.learning.saving.contents import Contents, Items, results_item
from mathsdice.learning.saving.saver import Saver
from mathsdice.learning.work.entries import Entry, heading
from mathsdice.widgets.context import Context
from mathsdice.widgets.controller import Controller
from mathsdice.widgets.saving.reported import Reported


class Feed:
    """One for a lesson. Each page listens through one widget, so a change is one message."""

    def __init__(self, context: Context, saver: Saver) -> None:
        self.context = context
        self.id = new_id()
        self.saver = saver
        self.sent = 0
        self._carriers: dict[str, Controller] = {}
        self._contents: Contents | None = None
        self._news: list[Entry] = []
        self._reported: dict[str, Reported] = {}  # by place
        saver.on_news = self._hear

    @property
    def followed(self) -> bool:
        return bool(self._carriers)

    def follow(self, page: str, carrier: Controller) -> None:
        """The next message will hold the whole workbook."""
        self._carriers[page] = carrier
        self._contents = None

    def flush(self) -> None:
        workbook = self.context.workbook
        news, self._news = self._news, []
        if not self._carriers:
            return
        whole = self._contents is None or self._contents.workbook is not workbook
        if self._contents is None or whole:
            self._contents, self._reported, news = Contents(workbook), {}, workbook.entries()
        results = self._results(news)
        if not (whole or news or results):
            return
        self.sent += 1
        message = {
            "number": self.sent,
            "now": workbook.now(),
            "pupils": [{"id": pupil.id, "name": pupil.name} for pupil in workbook.pupils],
            "entries": [[entry.key, entry.at, entry.line] for entry in news],
            "items": self._contents.changes(news) | results,
        }
        if whole:
            message["whole"] = {
                "book": workbook.id,
                "writer": workbook.writer,
                "heading": heading(workbook.id, workbook.lesson),
            }
        # As ASCII text, which no half of an emoji can upset on the way.
        text = json.dumps(message, separators=(",", ":"))
        for carrier in set(self._carriers.values()):
            carrier.send({"news": text})

    def _results(self, news: list[Entry]) -> Items:
        """Those of each widget that has new notes, or is new itself."""
        before = self._reported
        self._reported = {each.place: each for each in self.context.all_of(Reported)}
        notes = [entry.name for entry in news if entry.kind == "note"]
        return {
            f"results {place}": results_item(place, widget.results())
            for place, widget in self._reported.items()
            if before.get(place) is not widget or any(n.startswith(f"{place}/") for n in notes)
        }

    def _hear(self, entries: list[Entry]) -> None:
        if self._carriers:
            self._news += entries
