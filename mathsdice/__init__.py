"""Learn addition and probability by playing dice games. docs/python.md lists what is public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mathsdice import charts as charts
    from mathsdice.analysis.simulation import simulate as simulate
    from mathsdice.analysis.simulation import simulate_turns as simulate_turns
    from mathsdice.analysis.simulation import win_rates as win_rates
    from mathsdice.classroom.live.form import ClassForm as ClassForm
    from mathsdice.classroom.printing.card import RulesCard as RulesCard
    from mathsdice.classroom.printing.form import PrintForm as PrintForm
    from mathsdice.classroom.share.form import ShareForm as ShareForm
    from mathsdice.engine.errors import IllegalMove as IllegalMove
    from mathsdice.engine.seats import Pupil as Pupil
    from mathsdice.game import Game as Game
    from mathsdice.game import load as load
    from mathsdice.games.bots import Best as Best
    from mathsdice.games.farkle.bots import BankAt as BankAt
    from mathsdice.games.farkle.bots import BankByDice as BankByDice
    from mathsdice.games.farkle.rules import Farkle as Farkle
    from mathsdice.games.farkle.scoring import Scoring as Scoring
    from mathsdice.games.odds import advise as advise
    from mathsdice.games.odds import odds as odds
    from mathsdice.games.threes_away.bots import KeepByDice as KeepByDice
    from mathsdice.games.threes_away.bots import KeepUpTo as KeepUpTo
    from mathsdice.games.threes_away.rules import ThreesAway as ThreesAway
    from mathsdice.lesson import Lesson as Lesson
    from mathsdice.widgets.play import play as play
    from mathsdice.widgets.sheets.editor import SheetEditor as SheetEditor

# Each name loads on first use, so that importing the package costs next to nothing.
_HOMES = {
    "BankAt": "games.farkle.bots",
    "BankByDice": "games.farkle.bots",
    "Best": "games.bots",
    "ClassForm": "classroom.live.form",
    "Farkle": "games.farkle.rules",
    "Game": "game",
    "IllegalMove": "engine.errors",
    "KeepByDice": "games.threes_away.bots",
    "KeepUpTo": "games.threes_away.bots",
    "Lesson": "lesson",
    "PrintForm": "classroom.printing.form",
    "Pupil": "engine.seats",
    "RulesCard": "classroom.printing.card",
    "Scoring": "games.farkle.scoring",
    "ShareForm": "classroom.share.form",
    "SheetEditor": "widgets.sheets.editor",
    "ThreesAway": "games.threes_away.rules",
    "advise": "games.odds",
    "load": "game",
    "odds": "games.odds",
    "play": "widgets.play",
    "simulate": "analysis.simulation",
    "simulate_turns": "analysis.simulation",
    "win_rates": "analysis.simulation",
}
__all__ = sorted([*_HOMES, "charts"])


def __getattr__(name: str) -> object:
    if name == "charts":
        return import_module("mathsdice.charts")
    if name not in _HOMES:
        raise AttributeError(f"module 'mathsdice' has no attribute {name!r}")
    return getattr(import_module(f"mathsdice.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
