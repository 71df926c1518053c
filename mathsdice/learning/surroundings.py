"""Where a lesson is running. A kernel knows by its working folder, and the pupil page says."""

from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Surroundings:
    # The folder that holds the notebook.
    folder: Path = field(default_factory=Path.cwd)
    # On the pupil page, other pupils may be running the same notebook from the same folder.
    on_page: bool = False
    # On the pupil page, the notebook's name and the teacher's settings, from the address.
    notebook: str = ""
    settings: str = ""


given: ContextVar[Surroundings] = ContextVar("surroundings")


def surroundings() -> Surroundings:
    return given.get(None) or Surroundings()
