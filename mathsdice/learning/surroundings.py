"""Where a lesson is running. A kernel knows by its working folder, and the pupil page says."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from mathsdice.learning.saving.saver import Saver
    from mathsdice.learning.work.current import CurrentWork


class InClass(Protocol):
    """What a live class does for the lesson on one device."""

    def saver(self, current: "CurrentWork") -> "Saver":
        """Opens this device's work, and keeps it in the class's database."""

    def welcome(self, feed: Any) -> Any:
        """The widget that opens the lesson. The class has already dealt the names."""

    def pooled(self, place: str) -> dict[str, dict[str, int]]:
        """The whole class's counts in one experiment, by trial and outcome."""


@dataclass(frozen=True)
class Surroundings:
    # The folder that holds the notebook.
    folder: Path = field(default_factory=Path.cwd)
    # On the pupil page, other pupils may be running the same notebook from the same folder.
    on_page: bool = False
    # On the pupil page, the notebook's name and the teacher's settings, from the address.
    notebook: str = ""
    settings: str = ""
    in_class: InClass | None = None


given: ContextVar[Surroundings] = ContextVar("surroundings")


def surroundings() -> Surroundings:
    return given.get(None) or Surroundings()
