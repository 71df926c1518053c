"""Best play within a turn, whatever a bank and a lost turn are worth."""

from collections.abc import Callable

import numpy as np

from mathsdice.games.pig.rules import POINTS
from mathsdice.games.rolls import Floats, Ints

GAINS: Ints = np.array(list(POINTS.values()))  # by face, less one
LONGEST = int(GAINS.max())
_SCORING = GAINS[GAINS > 0]
_LOSING = len(GAINS) - len(_SCORING)
# From this total up, what one more roll risks is at least what it can add.
ENOUGH_POINTS = -(-int(_SCORING.sum()) // _LOSING)


def rolling_values(banking: Floats, lost: Floats) -> Floats:
    """The value of rolling on, by running total and then by turn.

    `banking` has `LONGEST` more rows, in which banking must be known to be best. Totals only grow,
    so a turn is worked out backwards from those.
    """
    best, rolling = banking.copy(), np.empty_like(banking[:-LONGEST])
    losing = _LOSING * lost
    for total in reversed(range(len(rolling))):
        rolling[total] = (losing + best[total:].take(_SCORING, axis=0).sum(axis=0)) / len(GAINS)
        np.maximum(best[total], rolling[total], out=best[total])
    return rolling


class TurnPlan:
    """One turn's `Plan`. From the total `settled` up, banking is best."""

    def __init__(self, banking: Callable[[Ints], Floats], lost: float, settled: int) -> None:
        self._banking, self._lost = banking, lost
        banks = banking(np.arange(settled + LONGEST))[:, None]
        self._rolling = rolling_values(banks, np.array([lost]))[:, 0]

    def stopping(self, total: int) -> float:
        return float(self._banking(np.array([total]))[0])

    def rolling(self, total: int, dice: int = 1, rolled: int = 0) -> float:
        return float(self.after_each_roll(total).mean())

    def after_each_roll(self, total: int, dice: int = 1, rolled: int = 0) -> Floats:
        totals = total + GAINS
        rolling = np.where(totals < len(self._rolling), self._rolling.take(totals, mode="clip"), 0)
        return np.where(GAINS > 0, np.maximum(self._banking(totals), rolling), self._lost)
