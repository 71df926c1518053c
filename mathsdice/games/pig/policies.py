"""Pig's bots, for arrays of turns."""

from collections.abc import Callable, Sequence

import numpy as np

from mathsdice.games.advice import PLACES
from mathsdice.games.pig.duel import after_banking, banking_values
from mathsdice.games.pig.rules import Pig
from mathsdice.games.pig.turn import GAINS, LONGEST, rolling_values
from mathsdice.games.rolls import Flags, Floats, Ints, numbers_of
from mathsdice.games.turns import Decide, Policy, Standings


class Thresholds(Policy):
    def __init__(self, rules: Pig, totals: Sequence[int]) -> None:
        (self._enough,) = totals

    def decider(self, standings: Standings) -> Decide:
        return _decider(lambda totals, who: totals < self._enough)


class ForTheWin(Policy):
    def __init__(self, table: Floats) -> None:
        self._table = table

    def decider(self, standings: Standings) -> Decide:
        (mine, theirs), which = standings.pairs()
        banking = banking_values(self._table, mine, theirs)
        rolling = rolling_values(banking, after_banking(self._table, mine, theirs))
        rolls_on = np.zeros(banking.shape, bool)
        rolls_on[:-LONGEST] = rolling.round(PLACES["win"]) > banking[:-LONGEST].round(PLACES["win"])
        return _decider(lambda totals, who: rolls_on[totals, which[who]])


def _decider(rolls_on: Callable[[Ints, Ints], Flags]) -> Decide:
    first = numbers_of(1)[0]

    def decide(rolls: Ints, totals: Ints, roll: int, who: Ints) -> tuple[Ints, Ints]:
        gains = GAINS.take(rolls - first)
        totals = (totals + gains) * (gains > 0)
        return totals, ((gains > 0) & rolls_on(totals, who)).astype(np.int64)

    return decide
