"""Best play within a turn, whatever each total is worth.

With a number of dice to keep, the lowest are best if a low total is wanted, and the highest if a
high one is. So a roll offers one move for each number of dice. Several turns are solved at once,
a column each, and a greater value is always better.
"""

from functools import cache

import numpy as np

from mathsdice.games.rolls import Floats, Ints, chances_of, numbers_of, rolls_up_to
from mathsdice.games.threes_away.rules import ThreesAway

MOST_PER_DIE = 6


@cache
def _moves_of(dice: int, zero_face: int, high: bool) -> tuple[Ints, Ints]:
    """The points kept and the dice left, by roll and by move. The first move keeps every die,
    each later one keeps one fewer, and short rows repeat their last."""
    points, left = [], []
    for faces in rolls_up_to(dice):
        free = sorted((face for face in faces if face != zero_face), reverse=high)
        most_left = max(min(len(free), len(faces) - 1), 0)
        left.append([min(move, most_left) for move in range(dice)])
        points.append([sum(free[: len(free) - each]) for each in left[-1]])
    return np.array(points), np.array(left)


class Solved:
    def __init__(self, rules: ThreesAway, payoff: Floats, high: bool) -> None:
        """`payoff` goes by the turn's total and by column."""
        self.rules = rules
        self.payoff = payoff
        self.points, self.left = _moves_of(rules.dice, rules.zero_face, high)
        self._rolling: dict[tuple[int, int], Floats] = {}

    def rolls_left(self, dice: int, rolled: int) -> int:
        """Every roll keeps a die, so a limit above the number of dice makes no difference."""
        limit = self.rules.roll_limit
        return dice if limit is None else min(dice, limit - rolled)

    def rolling(self, dice: int, rolled: int) -> Floats:
        """The value of rolling so many dice, by running total and by column."""
        if not dice:
            return self.payoff
        key = dice, self.rolls_left(dice, rolled)
        if key not in self._rolling:
            totals = np.arange(MOST_PER_DIE * (self.rules.dice - dice) + 1)
            values = self.after_each_roll(totals, dice, rolled)
            self._rolling[key] = np.einsum("r,rtc->tc", chances_of(dice), values)
        return self._rolling[key]

    def after_each_roll(self, totals: Ints, dice: int, rolled: int) -> Floats:
        """By roll, running total and column."""
        rolls = numbers_of(dice)
        best: Floats = self.payoff[self.points[rolls, 0, None] + totals]
        if self.rolls_left(dice, rolled) > 1:
            for left in range(1, dice):
                able = self.left[rolls, left] == left
                after = self.points[rolls[able], left, None] + totals
                best[able] = np.maximum(best[able], self.rolling(left, rolled + 1)[after])
        return best

    def after_keep(self, most_dice: int, rolled: int) -> Floats:
        """`rolling` for each number of dice below `most_dice`, as one array."""
        values = np.zeros((most_dice, *self.payoff.shape))
        for dice in range(most_dice):
            rolling = self.rolling(dice, rolled)
            values[dice, : len(rolling)] = rolling
        return values


def totals_of(rules: ThreesAway) -> Ints:
    """Every total that a turn could have, as a column."""
    return np.arange(MOST_PER_DIE * rules.dice + 1)[:, None]


class TurnPlan:
    """One turn's `Plan`. A `sign` of -1 makes the least payoff the best."""

    def __init__(self, rules: ThreesAway, payoff: Floats, high: bool, sign: int = 1) -> None:
        self.solved = Solved(rules, sign * payoff, high)
        self._sign = sign

    def stopping(self, total: int) -> float:
        return self.rolling(total, 0, 0)

    def rolling(self, total: int, dice: int, rolled: int) -> float:
        return self._sign * float(self.solved.rolling(dice, rolled)[total, 0])

    def after_each_roll(self, total: int, dice: int, rolled: int) -> Floats:
        return self._sign * self.solved.after_each_roll(np.array([total]), dice, rolled)[:, 0, 0]
