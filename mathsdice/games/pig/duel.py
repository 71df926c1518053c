"""Two players who both play to win.

The table holds the chance of the player about to start a turn, by their score and the other's.
"""

import numpy as np

from mathsdice.games.advice import Progress, TooLarge
from mathsdice.games.pig.turn import LONGEST, rolling_values
from mathsdice.games.rolls import Floats, Ints

LARGEST_TARGET = 300
_NUDGE = 1e-7
_CLOSE_ENOUGH = 1e-13
_MOST_TRIES = 200


def check_size(target: int) -> None:
    if target > LARGEST_TARGET:
        raise TooLarge(
            "These rules are too large to work out how to win: the limit is a target of "
            f"{LARGEST_TARGET:,}. Use a lower target."
        )


def after_banking(table: Floats, mine: Ints, theirs: Ints | int) -> Floats:
    """My chance once my turn has ended with these scores."""
    target = len(table)
    return np.where(mine < target, 1 - table[theirs, np.minimum(mine, target - 1)], 1)


def banking_values(table: Floats, mine: Ints, theirs: Ints) -> Floats:
    """By running total, as far as every turn has reached the target, and then by turn."""
    totals = np.arange(len(table) - mine.min() + LONGEST)[:, None]
    return after_banking(table, mine + totals, theirs)


def solve(target: int, progress: Progress | None) -> Floats:
    """Scores only grow, so pairs of them are solved by their sum, from the highest down."""
    table = np.full((target, target), 0.5)
    sums = range(2 * target - 2, -1, -1)
    for done, both in enumerate(sums, start=1):
        mine = np.arange(max(both - target + 1, 0), min(both, target - 1) + 1)
        theirs = both - mine
        guess = table[np.minimum(mine + 1, target - 1), theirs]
        table[mine, theirs] = _settle(banking_values(table, mine, theirs), guess)
        if progress:
            progress((done / len(sums)) ** 2)  # later turns are longer
    return table


def _settle(banking: Floats, chances: Floats) -> Floats:
    """Solve turns that lead to each other when lost: reversing an array swaps the players.

    While the best play stays the same, a turn's value is a straight line in the value of losing
    it. Each try measures both players' lines, and moves to where they meet.
    """
    twice = np.tile(banking, 2)
    for tries in range(_MOST_TRIES):
        lost = 1 - chances[::-1]
        values, nudged = rolling_values(twice, np.append(lost, lost + _NUDGE))[0].reshape(2, -1)
        slopes, gaps = (nudged - values) / _NUDGE, values - chances
        if np.abs(gaps).max() < _CLOSE_ENOUGH:
            return chances
        change = (gaps - slopes * gaps[::-1]) / (1 - slopes * slopes[::-1])
        # Short steps break any circle between two bends of the lines.
        chances = np.clip(chances + change / (1 if tries < 10 else 2), 0, 1)
    raise ArithmeticError("The chances of winning did not settle.")
