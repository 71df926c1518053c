"""Farkle's bots, for arrays of turns."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

import numpy as np

from mathsdice.games.advice import PLACES, Aim
from mathsdice.games.farkle.duel import Duel
from mathsdice.games.farkle.offers import offers_of
from mathsdice.games.farkle.rules import Farkle
from mathsdice.games.farkle.scoring import DICE
from mathsdice.games.farkle.to_win import LastWord, Side
from mathsdice.games.farkle.turn import Payoff, Solved, TurnPlan
from mathsdice.games.rolls import Ints
from mathsdice.games.turns import Decide, Policy, Standings

_NEVER = np.iinfo(np.int64).max
_STAKES_LISTED = 128


class Thresholds(Policy):
    """Keep the most points, and bank at a total that goes by the dice left."""

    def __init__(self, rules: Farkle, totals: Sequence[int]) -> None:
        offers = offers_of(rules.scoring)
        self._points = offers.gain[:, 0] * offers.step
        self._left = offers.left[:, 0].copy()
        self._opening = rules.least_to_bank(opened=False)
        by_dice = np.maximum([0, *totals], rules.least_bank)
        if rules.forced_hot_dice:
            by_dice[DICE] = _NEVER
        self._enough = by_dice[self._left]

    def decider(self, standings: Standings) -> Decide:
        least = (standings.scores[standings.seat] == 0) * self._opening
        all_opened = not least.any()

        def decide(rolls: Ints, totals: Ints, roll: int, who: Ints) -> tuple[Ints, Ints]:
            points = self._points.take(rolls)
            totals = totals + points
            totals *= points != 0
            rolling = totals < self._enough.take(rolls)
            if not all_opened:
                rolling |= totals < least.take(who)
            return totals, self._left.take(rolls) * rolling

        return decide


class ForPoints(Policy):
    def __init__(self, unopened: TurnPlan, opened: TurnPlan) -> None:
        self._plans = unopened, opened
        self._step = opened.payoff.offers.step
        # Nearly every roll is made at a low stake, so those choices are listed in advance.
        self._rolls = len(opened.payoff.offers.gain)
        stakes, rolls = np.divmod(np.arange(_STAKES_LISTED * self._rolls), self._rolls)
        listed = [self._work_out(plan, rolls, stakes * self._step) for plan in self._plans]
        self._totals, self._dice = np.concatenate(listed, axis=1)

    def decider(self, standings: Standings) -> Decide:
        opened = standings.scores[standings.seat] > 0
        first_row = opened * _STAKES_LISTED

        def decide(rolls: Ints, totals: Ints, roll: int, who: Ints) -> tuple[Ints, Ints]:
            stakes = totals // self._step
            places = (first_row.take(who) + stakes) * self._rolls + rolls
            after = self._totals.take(places, mode="clip")
            dice = self._dice.take(places, mode="clip")
            high = np.flatnonzero(stakes >= _STAKES_LISTED)
            for has_opened, plan in enumerate(self._plans):
                if len(some := high[opened[who[high]] == has_opened]):
                    after[some], dice[some] = self._work_out(plan, rolls[some], totals[some])
            return after, dice

        return decide

    @staticmethod
    def _work_out(plan: TurnPlan, rolls: Ints, totals: Ints) -> tuple[Ints, Ints]:
        return _best(plan.payoff, plan.solved, "points", rolls, totals, np.zeros_like(rolls))


class ForTheWin(Policy):
    batch: ClassVar = 2**18  # each pair of scores is solved once for all the games that share it

    def __init__(self, duel: Duel) -> None:
        self._duel = duel

    def groups(self, standings: Standings) -> Iterator[Ints]:
        for last_turn in (False, True):
            games = np.flatnonzero(standings.last_turn == last_turn)
            _, which = standings.only(games).pairs()
            group = which // min(self._duel.turns_at_once, 256)
            order = np.argsort(group, kind="stable")
            if len(games):
                yield from np.split(games[order], np.flatnonzero(np.diff(group[order])) + 1)

    def decider(self, standings: Standings) -> Decide:
        (mine, theirs), which = standings.pairs()
        payoff: Payoff
        if standings.last_turn[0]:
            payoff = LastWord(self._duel.rules, Side(mine, mine > 0), Side(theirs, theirs > 0))
        else:
            payoff = self._duel.race(self._duel.table(1), mine, theirs)
        solved = Solved(payoff)
        columns = solved.column[which]
        return lambda rolls, totals, _, who: _best(
            payoff, solved, "win", rolls, totals, columns[who]
        )


def _best(
    payoff: Payoff, solved: Solved, aim: Aim, rolls: Ints, totals: Ints, columns: Ints
) -> tuple[Ints, Ints]:
    offers = payoff.offers
    # Every stake past the top is played alike.
    stakes = np.minimum(totals // offers.step, solved.top)
    rows = (stakes[:, None] + offers.gain[rolls]) * DICE + offers.left[rolls] - 1
    values = solved.best.take(rows * solved.best.shape[2] + columns[:, None]).round(PLACES[aim])
    move = values.argmax(axis=1)
    gain, left = offers.gain[rolls, move], offers.left[rolls, move]
    banks = solved.bank[stakes + gain, columns].round(PLACES[aim]) >= values.max(axis=1)
    if payoff.rules.forced_hot_dice:
        banks &= left != DICE
    return (totals + gain * offers.step) * (gain != 0), left * ~banks
