"""What the ends of a turn are worth to one of two players who play to win."""

from typing import NamedTuple

import numpy as np

from mathsdice.games.farkle.chase import Chase
from mathsdice.games.farkle.rules import Farkle
from mathsdice.games.farkle.turn import Payoff
from mathsdice.games.rolls import Flags, Floats, Ints


class Side(NamedTuple):
    score: Ints
    opened: Flags


class LastWord(Payoff):
    """The very last turn of the game."""

    def __init__(self, rules: Farkle, me: Side, them: Side) -> None:
        super().__init__(rules, me.opened)
        self._lead: Ints = me.score - them.score
        self.farkle = np.heaviside(self._lead, 0.5)
        self.settled = np.maximum(self.least, -self._lead // self.offers.step + 1)

    def banking(self, stakes: Ints) -> Floats:
        lead = self._lead + stakes * self.offers.step
        return np.where(lead == 0, 0.5, lead > 0)

    def hot_dice(self, stakes: Ints) -> Floats:
        return float(self.offers.safest_finish[1].sum()) * (1 - self.farkle)


class Chased(Payoff):
    """A bank gives the other player one last turn. So does a farkle, unless its value is given."""

    def __init__(
        self, rules: Farkle, chase: Chase | None, me: Side, them: Side, farkle: Floats | None = None
    ) -> None:
        super().__init__(rules, me.opened)
        self._chase, self._them = chase, them
        self._lead: Ints = me.score - them.score
        self.farkle = self.banking(np.zeros((1, 1), np.int64))[0] if farkle is None else farkle
        self.settled = self.least
        if chase:
            safe = chase.safe_gap(1 - self.farkle)
            self.settled = np.maximum(self.least, -((self._lead - safe) // self.offers.step))

    def banking(self, stakes: Ints) -> Floats:
        gap = self._lead + stakes * self.offers.step
        return 1 - self._chase.chance(gap, self._them.opened) if self._chase else np.ones(gap.shape)

    def hot_dice(self, stakes: Ints) -> Floats:
        gain: Floats = float(self.offers.safest_finish[1].sum()) * (1 - self.farkle)
        if self._chase is None:
            return gain
        gap = self._lead + stakes * self.offers.step
        return gain - self._chase.chance_after_hot_dice(gap, self._them.opened)


class Race(Chased):
    """Nobody has reached the target. `replies` holds the other player's chances, by turn and by
    the place that I bank at."""

    def __init__(
        self,
        rules: Farkle,
        chase: Chase | None,
        me: Side,
        them: Side,
        farkle: Floats,
        replies: Floats,
    ) -> None:
        super().__init__(rules, chase, me, them, farkle)
        self._replies = replies
        self._to_go = -((me.score - rules.target) // self.offers.step)
        self.settled = np.maximum(self.settled, self._to_go)

    def banking(self, stakes: Ints) -> Floats:
        turns, places = self._replies.shape
        ends = np.arange(1, turns + 1) * places
        reply = self._replies.take(ends + stakes - self._to_go, mode="clip")
        return np.where(stakes < self._to_go, 1 - reply, super().banking(stakes))
