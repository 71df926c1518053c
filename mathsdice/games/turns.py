"""Many turns at once, of any game: played out with dice, or followed down every branch."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from math import log
from typing import ClassVar

import numpy as np

from mathsdice.engine.dice import MOST_DICE
from mathsdice.engine.rules import Rules
from mathsdice.games.advice import Progress
from mathsdice.games.rolls import Flags, Floats, Ints, chances_of, numbers_of, throw

# (numbered rolls, running totals, which roll of the turn this is, which games they belong to)
# gives (running totals, dice to roll next). No dice ends the turn, with that total as its points.
Decide = Callable[[Ints, Ints, int, Ints], tuple[Ints, Ints]]

NEGLIGIBLE = 1e-16  # a branch less likely than this is lost in rounding anyway
_BRANCHES_AT_ONCE = 64


@dataclass(frozen=True)
class Standings:
    """Many games, at the start of the same turn."""

    scores: Ints  # by seat, then by game
    last_turn: Flags
    seat: int = 0
    round: int = 1
    last_in_round: bool = True

    @classmethod
    def alone(cls, score: int, games: int) -> "Standings":
        return cls(np.full((1, games), score), np.zeros(games, bool))

    def only(self, games: Ints) -> "Standings":
        return replace(self, scores=self.scores[:, games], last_turn=self.last_turn[games])

    def pairs(self) -> tuple[Ints, Ints]:
        """With two seats: the different pairs of my score and theirs, and which each game has."""
        mine, theirs = self.scores[self.seat], self.scores[1 - self.seat]
        base = theirs.max(initial=0) + 1
        pairs, which = np.unique(mine * base + theirs, return_inverse=True)
        return np.array(np.divmod(pairs, base)), which


class Policy(ABC):
    """A bot's choices, for arrays of turns."""

    batch: ClassVar[int] = 2**16  # how many games it likes at once

    @abstractmethod
    def decider(self, standings: Standings) -> Decide: ...

    def groups(self, standings: Standings) -> Iterator[Ints] | None:
        """Games to take together, if one decider can't hold them all."""
        return None


def play(
    rules: Rules, policy: Policy, standings: Standings, random: np.random.Generator
) -> tuple[Ints, Ints]:
    """Play a turn in each game. Gives the points, and the number of rolls."""
    games = len(standings.last_turn)
    groups = policy.groups(standings)
    if groups is None:
        return _play(rules, policy.decider(standings), games, random)
    points, rolls = np.empty((2, games), np.int64)
    for group in groups:
        decide = policy.decider(standings.only(group))
        points[group], rolls[group] = _play(rules, decide, len(group), random)
    return points, rolls


def _play(
    rules: Rules, decide: Decide, games: int, random: np.random.Generator
) -> tuple[Ints, Ints]:
    points, rolls = np.empty((2, games), np.int64)
    who = np.arange(games)
    totals, dice = np.zeros(games, np.int64), np.full(games, rules.dice_per_turn)
    for roll in count(1):
        totals, dice = decide(throw(random, dice, rules.dice_per_turn), totals, roll, who)
        points[who], rolls[who] = totals, roll
        going = np.flatnonzero(dice != 0)
        if not len(going):
            break
        who, totals, dice = who.take(going), totals.take(going), dice.take(going)
    return points, rolls


@dataclass(frozen=True)
class TurnChances:
    """The chance of each result of one turn, smallest result first."""

    points: dict[int, float]
    rolls: dict[int, float]

    @property
    def mean(self) -> float:
        return sum(points * chance for points, chance in self.points.items())


def chances(rules: Rules, policy: Policy, score: int, progress: Progress | None) -> TurnChances:
    decide = policy.decider(Standings.alone(score, 1))
    points: dict[int, float] = defaultdict(float)
    rolls: dict[int, float] = defaultdict(float)
    branches = {(0, rules.dice_per_turn): 1.0}
    for roll in count(1):
        done = log(min(sum(branches.values()), 1)) / log(NEGLIGIBLE)
        following: dict[tuple[int, int], float] = defaultdict(float)
        for totals, dice, likely in _bundles(branches):
            if progress:
                progress(abs(done))
            for total, left, chance in _branch(decide, totals, dice, likely, roll):
                if left:
                    following[total, left] += chance
                else:
                    points[total] += chance
                    rolls[roll] += chance
        branches = {branch: chance for branch, chance in following.items() if chance > NEGLIGIBLE}
        if not branches:
            break
    return TurnChances(dict(sorted(points.items())), dict(rolls))


def _bundles(branches: dict[tuple[int, int], float]) -> Iterator[tuple[Ints, int, Floats]]:
    """Branches with as many dice to roll, a few at a time."""
    totals, dice = np.array(list(branches)).T
    likely = np.array(list(branches.values()))
    for left in np.unique(dice).tolist():
        alike = np.flatnonzero(dice == left)
        for start in range(0, len(alike), _BRANCHES_AT_ONCE):
            bundle = alike[start : start + _BRANCHES_AT_ONCE]
            yield totals[bundle], left, likely[bundle]


def _branch(
    decide: Decide, totals: Ints, dice: int, likely: Floats, roll: int
) -> Iterator[tuple[int, int, float]]:
    rolled = np.tile(numbers_of(dice), len(totals))
    before = totals.repeat(len(numbers_of(dice)))
    after, left = decide(rolled, before, roll, np.zeros_like(rolled))
    results, which = np.unique(after * (MOST_DICE + 1) + left, return_inverse=True)
    summed = np.bincount(which, np.outer(likely, chances_of(dice)).ravel())
    for result, chance in zip(results.tolist(), summed.tolist(), strict=True):
        yield *divmod(result, MOST_DICE + 1), chance
