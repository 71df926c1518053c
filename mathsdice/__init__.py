"""Learn addition and probability by playing dice games. docs/python.md lists what is public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mathsdice.engine.errors import IllegalMove as IllegalMove
    from mathsdice.engine.seats import Pupil as Pupil
    from mathsdice.game import Game as Game
    from mathsdice.game import load as load
    from mathsdice.games.farkle.rules import Farkle as Farkle
    from mathsdice.games.farkle.scoring import Scoring as Scoring
    from mathsdice.games.threes_away.rules import ThreesAway as ThreesAway
    from mathsdice.lesson import Lesson as Lesson

# Each name loads on first use, so that importing the package costs next to nothing.
_HOMES = {
    "Farkle": "games.farkle.rules",
    "Game": "game",
    "IllegalMove": "engine.errors",
    "Lesson": "lesson",
    "Pupil": "engine.seats",
    "Scoring": "games.farkle.scoring",
    "ThreesAway": "games.threes_away.rules",
    "load": "game",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'mathsdice' has no attribute {name!r}")
    return getattr(import_module(f"mathsdice.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
