"""A last turn: the chance of catching a leader who has finished."""

import numpy as np

from mathsdice.games.farkle.offers import offers_of
from mathsdice.games.farkle.rules import Farkle
from mathsdice.games.farkle.scoring import DICE
from mathsdice.games.farkle.turn import Payoff, Solved, least_stake
from mathsdice.games.rolls import Flags, Floats, Ints

NO_HOPE = 1e-14  # a smaller chance is taken as none


class _Reach(Payoff):
    """Two turns that need the same stake. Landing on it wins the first, and draws the second."""

    def __init__(self, rules: Farkle, need: int) -> None:
        super().__init__(rules, np.ones(2, bool))
        self.need = need
        self.least = np.full(2, need)
        self.settled = self.least + 1
        self.farkle = np.zeros(2)

    def banking(self, stakes: Ints) -> Floats:
        return np.where(stakes > self.need, 1.0, np.array([1.0, 0.5]))

    def hot_dice(self, stakes: Ints) -> Floats:
        return np.full(stakes.shape, self.offers.safest_finish[1].sum())


class Chase:
    def __init__(self, rules: Farkle) -> None:
        offers = offers_of(rules.scoring)
        self._step = offers.step
        far = 16 * offers.longest
        while (reach := Solved(_Reach(rules, far)).best[far::-1, DICE - 1])[-1, 0] > NO_HOPE:
            far *= 2
        # Only the steps still needed matter, so one solve answers for every need.
        reach = np.vstack([reach, np.zeros((2, 2))])
        self._hope = reach[:, 0]

        # By whether a draw is possible, whether the chaser has opened, and the need plus one.
        self._chances = np.ones((2, 2, len(reach) + 1))
        need = np.arange(len(reach))
        for opened in (False, True):
            least = least_stake(rules, opened)
            past = self._hope[np.maximum(need, min(least, need[-1]))]
            level = np.where(need >= least, reach[:, 1], past)
            level[0] = (1 + past[0]) / 2  # already level, so a farkle draws
            past[0] = 1
            self._chances[:, int(opened), 1:] = past, level

        self._after_hot_dice = np.zeros_like(self._chances)
        if rules.forced_hot_dice:
            for gain, chance in zip(*offers.safest_finish, strict=True):
                further = self._chances[..., gain:]
                self._after_hot_dice[..., : further.shape[2]] += chance * further

    def chance(self, gap: Ints, opened: Flags) -> Floats:
        """For a chaser so many points behind. A draw counts half."""
        return self._look_up(self._chances, gap, opened)

    def chance_after_hot_dice(self, gap: Ints, opened: Flags) -> Floats:
        """The chance that the leader banks by `Offers.safest_finish`, and is then caught."""
        return self._look_up(self._after_hot_dice, gap, opened)

    def safe_gap(self, chance: Floats) -> Ints:
        """A lead in points that is caught no more often than this."""
        return np.searchsorted(-self._hope, -np.maximum(chance, NO_HOPE)) * self._step

    def _look_up(self, table: Floats, gap: Ints, opened: Flags) -> Floats:
        # A gap changes by whole steps, so its first row settles whether a draw is possible.
        row = (gap[0] % self._step == 0) * 2 + opened
        need = np.clip(-(-gap // self._step), -1, table.shape[2] - 2)
        chances: Floats = table.take(row * table.shape[2] + 1 + need)
        return chances
