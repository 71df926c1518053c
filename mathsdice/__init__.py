"""Learn addition and probability by playing dice games. docs/python.md lists what is public."""

from typing import TYPE_CHECKING

from mathsdice._lazy import lazy_names

if TYPE_CHECKING:
    from mathsdice import charts as charts
    from mathsdice.analysis.simulation import simulate as simulate
    from mathsdice.analysis.simulation import simulate_turns as simulate_turns
    from mathsdice.analysis.simulation import win_rates as win_rates
    from mathsdice.classroom.live.form import ClassForm as ClassForm
    from mathsdice.classroom.printing.card import RulesCard as RulesCard
    from mathsdice.classroom.printing.form import PrintForm as PrintForm
    from mathsdice.classroom.report.form import ReportForm as ReportForm
    from mathsdice.classroom.report.report import report as report
    from mathsdice.classroom.share.form import ShareForm as ShareForm
    from mathsdice.engine.errors import IllegalMove as IllegalMove
    from mathsdice.engine.seats import Pupil as Pupil
    from mathsdice.game import Game as Game
    from mathsdice.game import load as load
    from mathsdice.games import *  # noqa: F403
    from mathsdice.games.bankers import BankAt as BankAt
    from mathsdice.games.bots import Best as Best
    from mathsdice.games.odds import advise as advise
    from mathsdice.games.odds import odds as odds
    from mathsdice.lesson import Lesson as Lesson
    from mathsdice.widgets.play import play as play
    from mathsdice.widgets.sheets.editor import SheetEditor as SheetEditor

_HOMES = {
    "BankAt": "games.bankers",
    "Best": "games.bots",
    "ClassForm": "classroom.live.form",
    "Game": "game",
    "IllegalMove": "engine.errors",
    "Lesson": "lesson",
    "PrintForm": "classroom.printing.form",
    "Pupil": "engine.seats",
    "ReportForm": "classroom.report.form",
    "RulesCard": "classroom.printing.card",
    "ShareForm": "classroom.share.form",
    "SheetEditor": "widgets.sheets.editor",
    "advise": "games.odds",
    "charts": "charts",
    "load": "game",
    "odds": "games.odds",
    "play": "widgets.play",
    "report": "classroom.report.report",
    "simulate": "analysis.simulation",
    "simulate_turns": "analysis.simulation",
    "win_rates": "analysis.simulation",
}


def _homes() -> dict[str, str]:
    from mathsdice.games import PUBLIC

    return _HOMES | dict.fromkeys(PUBLIC, "games")


__getattr__, __dir__ = lazy_names(__name__, _homes)
