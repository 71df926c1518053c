"""Two players who both play to win.

The table holds the chance of the player about to start a turn, for each pair of places. Place 0 is
a player who has not opened, and the other places count steps up to the target. Starting scores can
differ by part of a step, so that nobody can draw. The table then has two layers: one where the
player to move is the one who is that little behind, and one where they are ahead.
"""

from collections.abc import Iterator
from functools import cached_property
from math import ceil

import numpy as np

from mathsdice.games.advice import Progress, TooLarge
from mathsdice.games.cache import Stored
from mathsdice.games.farkle.chase import Chase
from mathsdice.games.farkle.offers import offers_of
from mathsdice.games.farkle.rules import Farkle
from mathsdice.games.farkle.scoring import DICE
from mathsdice.games.farkle.to_win import Race, Side
from mathsdice.games.farkle.turn import Solved, least_stake
from mathsdice.games.rolls import Floats, Ints

MOST_POSITIONS = 200_000_000
MOST_STAKES_TO_WIN = 25_000
_CELLS_IN_MEMORY = 500_000
_CLOSE_ENOUGH = 5e-8  # a last step this short leaves a far smaller error
_FIRST_STEP = 1e-7
_MOST_TRIES = 200


class Duel:
    def __init__(self, rules: Farkle) -> None:
        self.rules = rules
        self.offers = offers_of(rules.scoring)
        self.steps = ceil(rules.target / self.offers.step)
        self.stored = {layers: Stored(rules, f"{layers} layers") for layers in (1, 2)}

    @cached_property
    def chase(self) -> Chase | None:
        return Chase(self.rules) if self.rules.last_turn else None

    @property
    def _safe_lead(self) -> int:
        """Roughly how far past the target a player goes on rolling."""
        return ceil(10 * self.offers.mean_best[-1]) if self.rules.last_turn else 0

    @property
    def usual_stakes(self) -> int:
        """Roughly the most stakes that one turn has to weigh."""
        needed = max(self.steps + self._safe_lead, least_stake(self.rules, False))
        return needed + self.offers.longest

    @property
    def turns_at_once(self) -> int:
        return max(_CELLS_IN_MEMORY // self.usual_stakes, 1)

    def layers(self, mine: int = 0, theirs: int = 0) -> int:
        return 2 if self.rules.last_turn and (mine - theirs) % self.offers.step else 1

    def check_size(self, layers: int) -> None:
        stakes = max(self.steps // 2 + self._safe_lead, least_stake(self.rules, True))
        sizes = (
            (layers * self.steps**2 * stakes, MOST_POSITIONS, "positions"),
            (self.usual_stakes, MOST_STAKES_TO_WIN, "running totals in a turn"),
        )
        for size, limit, things in sizes:
            if size > limit:
                raise TooLarge(
                    f"These rules are too large to work out how to win: they have about {size:,} "
                    f"{things}, and the limit is {limit:,}. Use a lower target or rounder points."
                )

    def table(self, layers: int, progress: Progress | None = None) -> Floats:
        self.check_size(layers)
        flat = self.stored[layers].get(lambda: self._solve(layers, progress).ravel())
        return flat.reshape(layers, self.steps + 1, self.steps + 1)

    def place(self, scores: Ints) -> Ints:
        to_go = -((scores - self.rules.target) // self.offers.step)
        return np.where(scores > 0, self.steps + 1 - to_go, 0)

    def spare(self, scores: Ints) -> Ints:
        """The part of a step by which a score is past its place."""
        return (scores - self.rules.target) % self.offers.step

    def race(self, table: Floats, mine: Ints, theirs: Ints) -> Race:
        layer = (self.spare(theirs) > self.spare(mine)) * (len(table) - 1)
        them = self.place(theirs)
        farkle = 1 - table[layer, them, self.place(mine)]
        sides = Side(mine, mine > 0), Side(theirs, theirs > 0)
        return Race(self.rules, self.chase, *sides, farkle, table[layer, them])

    def _solve(self, layers: int, progress: Progress | None) -> Floats:
        """Scores only grow, so pairs of places are solved by their sum, from the highest down."""
        last = self.steps
        table = np.full((layers, last + 1, last + 1), 0.5)
        banks = np.full_like(table, 0.5)
        done, work = 0, sum(_effort(last, both) for both in range(2 * last + 1))
        for both in range(2 * last, -1, -1):
            if progress:
                progress(done / work)
            done += _effort(last, both)
            places = np.arange(max(both - last, 0), min(both, last) + 1)
            layer, me = np.arange(layers).repeat(len(places)), np.tile(places, layers)
            them = both - me
            guess = _guess(table, layer, me, them)
            slope = banks[layer, np.minimum(me + 1, last), them]
            chances, slope = self._settle(table, layer, me, them, 1 - guess[::-1], slope)
            table[layer, me, them], banks[layer, me, them] = chances, slope
        if progress:
            progress(1)
        return table

    def _settle(
        self, table: Floats, layer: Ints, me: Ints, them: Ints, farkle: Floats, banks: Floats
    ) -> tuple[Floats, Floats]:
        """Solve turns whose farkles lead to each other: reversing an array swaps the players.

        A turn's gain falls as its farkle is worth more, with the chance of banking as its slope.
        Each try solves the straight lines through the last two, for the pairs still moving.
        """
        gain, tried = np.zeros(len(me)), farkle.copy()
        moving = np.arange(len(me))
        for tries in range(_MOST_TRIES):
            now = farkle[moving]
            gains = np.concatenate(
                [
                    self._gains(table, layer[some], me[some], them[some], farkle[some])
                    for some in _pieces(moving, self.turns_at_once)
                ]
            )
            apart = np.abs(now - tried[moving]) > _CLOSE_ENOUGH / 1000
            known = moving[apart]
            slopes = (gain[known] - gains[apart]) / (now[apart] - tried[known])
            banks[known] = np.clip(slopes, 1e-300, 1)
            gain[moving], tried[moving] = gains, now

            mine, theirs = banks[moving], banks[moving][::-1]
            slack = 1 - now - now[::-1] - gains
            change = (gains - gains[::-1] + theirs * slack) / (mine + theirs - mine * theirs)
            if tries == 0:  # the slopes are only borrowed, so move far enough to measure them
                change = np.where(
                    np.abs(change) < _FIRST_STEP, np.copysign(_FIRST_STEP, 0.5 - now), change
                )
            # Short steps break the rare circle between two bends of the lines.
            farkle[moving] = np.clip(now + change / (1 if tries < 10 else 2), 0, 1)
            unsettled = np.abs(change) > _CLOSE_ENOUGH
            moving = moving[unsettled | unsettled[::-1]]
            if not len(moving):
                return 1 - farkle[::-1], banks
        raise ArithmeticError(f"The chances of winning did not settle for {self.rules}.")

    def _gains(self, table: Floats, layer: Ints, me: Ints, them: Ints, farkle: Floats) -> Floats:
        other = len(table) - 1 - layer
        lowest = self.rules.target - self.steps * self.offers.step
        mine = lowest + np.maximum(me - 1, 0) * self.offers.step + layer
        theirs = lowest + np.maximum(them - 1, 0) * self.offers.step + other
        sides = Side(mine, me > 0), Side(theirs, them > 0)
        race = Race(self.rules, self.chase, *sides, farkle, table[other, them])
        solved = Solved(race, level_top=not self.rules.last_turn)
        gains: Floats = solved.best[0, DICE - 1, solved.column]
        return gains


def _effort(last: int, both: int) -> int:
    """Roughly: the stakes of the longest turn, times a fixed cost and one for each turn."""
    return (min(2 * last - both, last) + 60) * (min(both, 2 * last - both) + 100)


def _guess(table: Floats, layer: Ints, me: Ints, them: Ints) -> Floats:
    """Carry on the trend of three solved neighbours, or copy one at an edge."""
    last = table.shape[1] - 1
    me_up, them_up = np.minimum(me + 1, last), np.minimum(them + 1, last)
    ahead, behind = table[layer, me_up, them], table[layer, me, them_up]
    trend = np.clip(ahead + behind - table[layer, me_up, them_up], 0, 1)
    guess: Floats = np.select([me == last, them == last], [behind, ahead], trend)
    return guess


def _pieces(items: Ints, size: int) -> Iterator[Ints]:
    return (items[start : start + size] for start in range(0, len(items), size))
