"""The bots of Threes Away, for arrays of turns."""

from collections.abc import Callable
from functools import cache
from typing import ClassVar

import numpy as np

from mathsdice.engine.dice import Faces
from mathsdice.games.advice import PLACES
from mathsdice.games.rolls import Floats, Ints, rolls_up_to
from mathsdice.games.threes_away.duel import Duel
from mathsdice.games.threes_away.rules import ThreesAway
from mathsdice.games.threes_away.turn import Solved
from mathsdice.games.turns import Decide, Policy, Standings


class ByRoll(Policy):
    """A bot that looks only at the dice, and at which roll of the turn this is."""

    def __init__(self, moves: Callable[[int], tuple[Ints, Ints]]) -> None:
        """`moves` gives the points kept and the dice left for every numbered roll."""
        self._moves = cache(moves)

    def decider(self, standings: Standings) -> Decide:
        def decide(rolls: Ints, totals: Ints, roll: int, who: Ints) -> tuple[Ints, Ints]:
            points, left = self._moves(roll)
            return totals + points.take(rolls), left.take(rolls)

        return decide


def keeping(rules: ThreesAway, keep: Callable[[Faces], Faces]) -> Policy:
    rolls = rolls_up_to(rules.dice)

    def moves(chosen: Callable[[Faces], Faces]) -> tuple[Ints, Ints]:
        kept = [chosen(faces) if faces else () for faces in rolls]
        points = [sum(map(rules.worth, each)) for each in kept]
        return np.array(points), np.array(list(map(len, rolls))) - list(map(len, kept))

    usual, last = moves(keep), moves(lambda faces: faces)
    return ByRoll(lambda roll: last if roll == rules.roll_limit else usual)


def for_points(solved: Solved) -> Policy:
    def moves(roll: int) -> tuple[Ints, Ints]:
        every = np.arange(len(solved.points))
        move = _means(solved, roll).argmax(axis=1)
        return solved.points[every, move], solved.left[every, move]

    return ByRoll(moves)


def _means(solved: Solved, roll: int) -> Floats:
    """What each move adds to the turn on average, by roll and move, with more as better."""
    points, left = solved.points, solved.left
    if roll == solved.rules.roll_limit:
        points, left = points[:, :1], left[:, :1]
    rest = solved.after_keep(left.max() + 1, roll)[left, 0, 0]
    means: Floats = (solved.payoff[points, 0] + rest).round(PLACES["points"])
    return means


class ForTheWin(Policy):
    batch: ClassVar = 2**17

    def __init__(self, duel: Duel, for_points: Solved) -> None:
        self._duel = duel
        self._means = cache(lambda roll: _means(for_points, roll))

    def decider(self, standings: Standings) -> Decide:
        duel, rules, last = self._duel, self._duel.rules, standings.last_in_round
        lead = duel.lead(standings.scores[standings.seat], standings.scores[1 - standings.seat])
        leads, column = np.unique(lead, return_inverse=True)
        payoff = duel.payoff(duel.after_turn(standings.round, last, starts_next=last), leads)
        solved = Solved(rules, payoff, rules.highest_wins)

        def decide(rolls: Ints, totals: Ints, roll: int, who: Ints) -> tuple[Ints, Ints]:
            means = self._means(roll)[rolls]
            points, left = (each[rolls, : means.shape[1]] for each in (solved.points, solved.left))
            after = solved.after_keep(left.max() + 1, roll).round(PLACES["win"])
            chances = after[left, totals[:, None] + points, column[who, None]]
            as_good = chances == chances.max(axis=1, keepdims=True)
            move = np.where(as_good, means, -np.inf).argmax(axis=1)
            return totals + solved.points[rolls, move], solved.left[rolls, move]

        return decide
