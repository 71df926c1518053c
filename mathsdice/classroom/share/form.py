"""The share form on the teacher's page."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from mathsdice.classroom.share.addresses import Addresses, recall, remember
from mathsdice.classroom.share.chooser import LessonChooser
from mathsdice.classroom.share.left_behind import left_behind
from mathsdice.classroom.share.plan import Plan
from mathsdice.classroom.share.poster import links_for, poster
from mathsdice.engine.errors import Refusal
from mathsdice.widgets.controller import Message


class ShareForm(LessonChooser):
    script = str(Path(__file__).with_name("form.js"))
    with_code = True

    def __init__(self, folder: Path) -> None:
        self._known = known = recall(folder)
        super().__init__(folder, repository=known.repository, hub=known.hub)

    def do_change(self, message: Message) -> None:
        super().do_change(message)
        try:
            addresses = self._addresses()
        except Refusal:
            return  # draw says why
        if addresses != self._known:
            remember(self._folder, addresses)
            self._known = addresses

    def _addresses(self) -> Addresses:
        return replace(
            self._known, repository=self._form["repository"], hub=self._form["hub"]
        ).tidied()

    def _result(self, plan: Plan) -> dict[str, Any]:
        links = links_for(plan, self._addresses())
        return super()._result(plan) | {
            "links": [asdict(link) for link in links],
            "poster": poster(plan, links) if links else "",
            "left_behind": left_behind(plan, [link.server for link in links]),
            "trial": plan.path("" if plan.lesson.jupyterlab_only else "page"),
        }
