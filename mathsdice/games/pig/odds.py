"""Pig's exact odds."""

from typing import ClassVar

import numpy as np

from mathsdice.engine.checks import whole_number
from mathsdice.engine.state import State
from mathsdice.games.advice import Aim, Choice, Event, Progress
from mathsdice.games.cache import Stored
from mathsdice.games.odds import Odds
from mathsdice.games.pig import duel
from mathsdice.games.pig.policies import ForTheWin, Thresholds
from mathsdice.games.pig.rules import Pig
from mathsdice.games.pig.turn import ENOUGH_POINTS, TurnPlan
from mathsdice.games.rolls import Flags, Floats, Ints
from mathsdice.games.turns import Policy


class PigOdds(Odds[Pig]):
    risk: ClassVar = "one"

    def __init__(self, rules: Pig) -> None:
        super().__init__(rules)
        self._for_points = TurnPlan(lambda totals: totals * 1.0, 0, ENOUGH_POINTS)
        self._stored = Stored(rules, "duel")

    def expected_turn(self) -> float:
        return self._for_points.rolling(0)

    def bank_from(self, dice: int = 1) -> int:
        """The least running total from which banking gets at least as many points."""
        self.read_dice(dice)
        return ENOUGH_POINTS

    def win_chance(self, mine: int = 0, theirs: int = 0, at_stake: int = 0) -> float:
        """My chance if I roll now."""
        mine = whole_number("mine", mine, 0, self.rules.target - 1)
        theirs = whole_number("theirs", theirs, 0, self.rules.target - 1)
        at_stake = whole_number("at_stake", at_stake, 0)
        return self._to_win(mine, theirs).rolling(at_stake)

    def events(self) -> list[Event]:
        return [Event("one", "a 1", self.rules.is_bust)]

    def plan(self, state: State, aim: Aim) -> TurnPlan:
        if aim == "points":
            return self._for_points
        (other,) = set(state.playing) - {state.seat}
        return self._to_win(state.score, state.scores[other])

    def best_policy(self, aim: Aim) -> Policy:
        return ForTheWin(self._table()) if aim == "win" else Thresholds(self.rules, [ENOUGH_POINTS])

    def endings(self, points: Ints, totals: Ints) -> tuple[Flags, Flags]:
        return totals >= self.rules.target, np.zeros(len(totals), bool)

    def check_win_size(self, state: State | None = None) -> None:
        duel.check_size(self.rules.target)

    def win_ready(self, state: State | None = None) -> bool:
        return self._stored.ready()

    def solve_win(self, state: State | None = None, progress: Progress | None = None) -> Floats:
        self.require_win()
        self.check_win_size()
        return self._stored.get(lambda: duel.solve(self.rules.target, progress).ravel())

    def adopt_win(self, solved: Floats, state: State | None = None) -> None:
        self._stored.get(lambda: solved)

    def tie_break(self, choice: Choice, rolled: int) -> tuple[float, ...]:
        return (choice.then != "bank",)

    def _table(self) -> Floats:
        return self.solve_win().reshape(self.rules.target, -1)

    def _to_win(self, mine: int, theirs: int) -> TurnPlan:
        table = self._table()
        return TurnPlan(
            lambda totals: duel.after_banking(table, mine + totals, theirs),
            lost=1 - table[theirs, mine],
            settled=self.rules.target - mine,
        )


ODDS = PigOdds
