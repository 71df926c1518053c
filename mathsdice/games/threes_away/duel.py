"""Two players who both play to win.

Only the lead matters, and how many turns are left. A curve holds the chance of the player about to
start a turn, for leads either side of level, out to where a longer lead changes nothing.
"""

from collections.abc import Callable
from functools import cached_property
from math import comb, sqrt

import numpy as np

from mathsdice.games.advice import Progress, TooLarge
from mathsdice.games.cache import Stored
from mathsdice.games.rolls import Floats, Ints
from mathsdice.games.threes_away.rules import ThreesAway
from mathsdice.games.threes_away.turn import MOST_PER_DIE, Solved, totals_of

MOST_ROUNDS = 1_000
MOST_WORK = 40_000_000_000
_NO_DIFFERENCE = 1e-14
_CELLS_AT_ONCE = 200_000
_GAME_OVER = np.array([0, 0.5, 1])


def at(curve: Floats, leads: Ints) -> Floats:
    return curve.take(leads + len(curve) // 2, mode="clip")


def _other_side(curve: Floats) -> Floats:
    return 1 - curve[::-1]


def _trimmed(curve: Floats) -> Floats:
    """Without the leads that are as good as its ends."""
    flat = np.maximum(curve - curve[0], curve[-1] - curve[::-1]) <= _NO_DIFFERENCE
    spare = int(flat[: len(curve) // 2].cumprod().sum())
    return np.concatenate([curve[:1], curve[spare:-spare], curve[-1:]])


class Duel:
    def __init__(self, rules: ThreesAway) -> None:
        self.rules = rules
        self.rounds = rules.round_limit or 0
        self.stored = Stored(rules, "curves")
        self._cells = [
            comb(dice + 5, 5) * (MOST_PER_DIE * (rules.dice - dice) + 1)
            for dice in range(1, rules.dice + 1)
        ]

    @property
    def most_rounds(self) -> int:
        """A curve widens as the root of the rounds left, so the work grows as their power 1.5."""
        limit = min(self.rules.roll_limit or self.rules.dice, self.rules.dice)
        repeats = min(limit, self.rules.dice - limit + 1)
        one_lead = repeats * sum(dice * cells for dice, cells in enumerate(self._cells, start=1))
        one_round = 50 * sqrt(self.rules.dice) * (one_lead + 200)
        return min(int((MOST_WORK / one_round) ** (2 / 3)), MOST_ROUNDS)

    def check_size(self) -> None:
        if self.rounds > self.most_rounds:
            raise TooLarge(
                f"These rules are too large to work out how to win: they have {self.rounds:,} "
                f"rounds, and the limit with these dice is {self.most_rounds:,}."
            )

    def solved(self, progress: Progress | None = None) -> Floats:
        """The length of every curve, and then the curves."""
        self.check_size()
        return self.stored.get(lambda: self._solve(progress))

    @cached_property
    def curves(self) -> list[Floats]:
        """By the number of turns left in the game, counting the one about to start."""
        flat, count = self.solved(), 2 * self.rounds + 1
        return np.split(flat[count:], flat[: count - 1].cumsum().astype(int))

    def after_turn(self, round_: int, last_in_round: bool, starts_next: bool) -> Floats:
        """My chance once my turn is over. Whoever ends a round starts the next, except just after
        a third player has left."""
        next_round = self.curves[2 * (self.rounds - round_)]
        if last_in_round:
            return next_round if starts_next else _other_side(next_round)
        if starts_next:
            return _other_side(self._before(_other_side(next_round)))
        return _other_side(self.curves[2 * (self.rounds - round_) + 1])

    def lead(self, mine: Ints, theirs: Ints) -> Ints:
        return mine - theirs if self.rules.highest_wins else theirs - mine

    def payoff(self, after: Floats, leads: Ints) -> Floats:
        """By the turn's total and by lead."""
        totals = totals_of(self.rules)
        payoff = at(after, leads + self.lead(totals, np.zeros_like(totals)))
        if self.rules.all_threes_wins:
            payoff[0] = 1
        return payoff

    def _before(self, after: Floats, tick: Callable[[], None] = lambda: None) -> Floats:
        reach = len(after) // 2 + MOST_PER_DIE * self.rules.dice
        leads = np.arange(-reach, reach + 1)
        size = max(_CELLS_AT_ONCE // max(self._cells), 1)
        pieces = []
        for start in range(0, len(leads), size):
            tick()
            payoff = self.payoff(after, leads[start : start + size])
            solved = Solved(self.rules, payoff, self.rules.highest_wins)
            pieces.append(solved.rolling(self.rules.dice, 0)[0])
        return _trimmed(np.concatenate(pieces).clip(0, 1))

    def _solve(self, progress: Progress | None) -> Floats:
        curves = [_GAME_OVER]
        turns = 2 * self.rounds

        def tick() -> None:
            if progress:
                progress(((len(curves) - 1) / turns) ** 1.5)

        for left in range(1, turns + 1):
            curves.append(self._before(curves[-1] if left % 2 else _other_side(curves[-1]), tick))
        tick()
        return np.concatenate([[len(curve) for curve in curves], *curves])
