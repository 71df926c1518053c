"""`md.play`: a table for anyone's notebook."""

from collections.abc import Iterable

from mathsdice.engine.errors import BadSetting
from mathsdice.engine.rules import Rules
from mathsdice.game import Game
from mathsdice.games import check_rules
from mathsdice.games.advice import Aim
from mathsdice.hosting import find_host
from mathsdice.learning.coach.settings import Coaching
from mathsdice.learning.table.pending_move import REAL_DICE
from mathsdice.learning.table.practice import Practice
from mathsdice.learning.work.current import CurrentWork
from mathsdice.widgets.context import Context
from mathsdice.widgets.table.widget import Table

_PLACE = "table"


def play(
    game: Game | Rules,
    *,
    add: bool | str | Iterable[str] = False,
    talk: bool | str | Iterable[str] = False,
    talk_at: str = "every move",
    scoring_sheet: bool = True,
    flash: bool = False,
    real_dice: bool = False,
    coach: bool | str = False,
    coach_level: str = "words",
    coach_aim: Aim = "points",
    seed: int | None = None,
) -> Table:
    """The table for a game. Given only rules, it starts by asking who is playing."""
    practice = Practice.of(add, talk, scoring_sheet, flash, talk_at)
    coaching = Coaching.of(coach, coach_level, coach_aim)
    host = find_host()
    context = Context(host, CurrentWork())
    if not isinstance(game, Game):
        check_rules(game)
        return host.show(Table(context, _PLACE, lambda: game, practice, seed, real_dice, coaching))
    if seed is not None:
        raise BadSetting("This game has its dice already. Give the seed to md.Game instead.")
    game.bots_wait = True
    REAL_DICE.set(context.workbook, real_dice, game=game.start.id)
    context.workbook.add_game(_PLACE, game)
    return host.show(Table(context, _PLACE, lambda: game.rules, practice, coaching=coaching))
