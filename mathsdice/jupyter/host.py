"""A lesson in a notebook. ipywidgets and IPython are slow to load, so each waits until needed."""

import os
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from html import escape
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from mathsdice.analysis.worker.processes import PROCESSES
from mathsdice.host import Host
from mathsdice.learning.links.for_kernel import left_for_kernel

C = TypeVar("C")

_LOOK = (
    "padding: 10px 16px; border-radius: 12px; background: #ffeccc; color: #7a3500; font-size: 17px"
)


class WithIpywidgets(Host):
    """Each controller is wrapped in an ipywidget."""

    def show(self, controller: C) -> C:
        from mathsdice.jupyter.adapter import adapted

        return super().show(cast("C", adapted(cast("Any", controller))))

    def beside(self, widgets: Sequence[object]) -> Any:
        import ipywidgets

        return super().show(ipywidgets.HBox(widgets).add_class("md-beside"))


class JupyterHost(WithIpywidgets):
    @classmethod
    def of_kernel(cls) -> Self:
        """A kernel starts in its notebook's folder, and is told the notebook's name."""
        notebook = Path.cwd() / (Path(os.environ.get("JPY_SESSION_NAME", "")).name or ".ipynb")
        return cls(notebook, link_settings=left_for_kernel(notebook), jobs=PROCESSES)

    def warn_of_link(self, words: str) -> None:
        from IPython.display import display_html

        # MathJax would take text between dollar signs for a formula.
        notice = f'<p role="alert" class="mathjax_ignore" style="{_LOOK}">{escape(words)}</p>'
        display_html(notice, raw=True)  # type: ignore[no-untyped-call]

    def controllers_in(self, output: str) -> Iterable[object]:
        from mathsdice.jupyter.adapter import controllers_in

        return controllers_in(output)

    def silenced(self) -> AbstractContextManager[object]:
        from IPython.utils.capture import capture_output

        return capture_output()
