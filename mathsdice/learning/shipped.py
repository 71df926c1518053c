"""Where the lessons that come with mathsdice are."""

from pathlib import Path


def shipped_lessons() -> Path:
    """A wheel has the lessons inside the package, and a checkout has them beside it."""
    package = Path(__file__).resolve().parents[1]
    inside = package / "lessons"
    return inside if inside.is_dir() else package.parent / "lessons"
