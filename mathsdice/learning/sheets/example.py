"""A made-up pupil and game, so that a teacher can preview a sheet's quotes and charts."""

from mathsdice.engine.rules import Rules
from mathsdice.game import Game
from mathsdice.learning.workbook import Workbook

_SEED = 7
_BANK_WITH_DICE = 2


def example_workbook(kind: type[Rules] | None) -> Workbook:
    """With no kind of game, the pupil has not played yet."""
    workbook = Workbook("preview")
    pupil = workbook.pupil_called("Red")
    if kind is not None:
        game = Game(kind().changed(kind.lengths[0].settings), [pupil], seed=_SEED)
        while not game.over:
            _play_a_roll(game)
        workbook.add_game("example", game)
    return workbook


def _play_a_roll(game: Game) -> None:
    game.roll()
    if not game.state.turn.must_keep:
        return
    rules = game.rules
    keeps = rules.legal_keeps(game.state.turn)
    game.keep((min if rules.lowest_wins else max)(keeps, key=keeps.__getitem__))
    may_bank = rules.may_bank(game.state.score, game.turn_total, game.dice_left)
    if may_bank and game.dice_left <= _BANK_WITH_DICE:
        game.bank()
