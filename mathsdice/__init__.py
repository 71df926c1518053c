"""Learn addition and probability by playing dice games. docs/python.md lists what is public."""

from typing import TYPE_CHECKING

from mathsdice._lazy import lazy_names

if TYPE_CHECKING:
    from mathsdice import charts as charts
    from mathsdice.analysis.simulation import simulate as simulate
    from mathsdice.analysis.simulation import simulate_turns as simulate_turns
    from mathsdice.analysis.simulation import win_rates as win_rates
    from mathsdice.classroom.report.report import report as report
    from mathsdice.engine.errors import IllegalMove as IllegalMove
    from mathsdice.engine.seats import Pupil as Pupil
    from mathsdice.forms import ClassForm as ClassForm
    from mathsdice.forms import PrintForm as PrintForm
    from mathsdice.forms import ReportForm as ReportForm
    from mathsdice.forms import RulesCard as RulesCard
    from mathsdice.forms import ShareForm as ShareForm
    from mathsdice.forms import SheetEditor as SheetEditor
    from mathsdice.game import Game as Game
    from mathsdice.game import load as load
    from mathsdice.games import *  # noqa: F403
    from mathsdice.games.bankers import BankAt as BankAt
    from mathsdice.games.bots import Best as Best
    from mathsdice.games.odds import advise as advise
    from mathsdice.games.odds import odds as odds
    from mathsdice.lesson import Lesson as Lesson
    from mathsdice.lone_table import play as play

_HOMES = {
    "BankAt": "games.bankers",
    "Best": "games.bots",
    "ClassForm": "forms",
    "Game": "game",
    "IllegalMove": "engine.errors",
    "Lesson": "lesson",
    "PrintForm": "forms",
    "Pupil": "engine.seats",
    "ReportForm": "forms",
    "RulesCard": "forms",
    "ShareForm": "forms",
    "SheetEditor": "forms",
    "advise": "games.odds",
    "charts": "charts",
    "load": "game",
    "odds": "games.odds",
    "play": "lone_table",
    "report": "classroom.report.report",
    "simulate": "analysis.simulation",
    "simulate_turns": "analysis.simulation",
    "win_rates": "analysis.simulation",
}


def _homes() -> dict[str, str]:
    from mathsdice.games import PUBLIC

    return _HOMES | dict.fromkeys(PUBLIC, "games")


__getattr__, __dir__ = lazy_names(__name__, _homes)
