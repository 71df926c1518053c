"""A last turn: the chance of catching a leader who has finished."""

import numpy as np

from mathsdice.games.farkle.offers import offers_of
from mathsdice.games.farkle.rules import Farkle
from mathsdice.games.farkle.scoring import DICE
from mathsdice.games.farkle.turn import Payoff, Solved, least_stake
from mathsdice.games.rolls import Flags, Floats, Ints, chances_of, numbers_of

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

        # By whether a draw is possible, whether the chaser has opened, and the need plus one.
        self._chances = np.ones((2, 2, len(reach) + 1))
        need = np.arange(len(reach))
        for opened in (False, True):
            least = least_stake(rules, opened)
            past = reach[np.maximum(need, min(least, need[-1])), 0]
            level = np.where(need >= least, reach[:, 1], past)
            level[0] = (1 + past[0]) / 2  # already level, so a farkle draws
            past[0] = 1
            self._chances[:, int(opened), 1:] = past, level

        self._after_hot_dice: Floats = np.zeros_like(self._chances)
        if rules.forced_hot_dice:
            self._after_hot_dice = self._after(*offers.safest_finish)

        # A roll pays only if it cuts the chaser's hope by more than its farkle would cost. Hot
        # dice that must be rolled spoil that sum, so then suppose that a roll ends all hope.
        worth_risking = np.zeros(len(reach) + 1)
        for dice in range(1, DICE + 1):
            gains = offers.gain[numbers_of(dice), 0]
            chances: Floats = np.bincount(gains, chances_of(dice) * (gains > 0)).astype(float)
            after = self._after(np.flatnonzero(chances), chances[chances > 0])
            cut = (self._chances - after * (not rules.forced_hot_dice)).max(axis=(0, 1))
            worth_risking = np.maximum(worth_risking, cut / offers.farkle[dice - 1])
        self._worth_risking = np.maximum.accumulate(worth_risking[:1:-1])[::-1]

    def chance(self, gap: Ints, opened: Flags) -> Floats:
        """For a chaser so many points behind. A draw counts half."""
        return self._look_up(self._chances, gap, opened)

    def chance_after_hot_dice(self, gap: Ints, opened: Flags) -> Floats:
        """The chance that the leader banks by `Offers.safest_finish`, and is then caught."""
        return self._look_up(self._after_hot_dice, gap, opened)

    def safe_gap(self, lost_after_farkle: Floats) -> Ints:
        """A lead in points from which no roll beats banking."""
        cost = np.maximum(lost_after_farkle, NO_HOPE)
        return (np.searchsorted(-self._worth_risking, -cost) + 1) * self._step

    def _after(self, gains: Ints, chances: Floats) -> Floats:
        """The chaser's chances once the leader has gained so many steps, each with its chance."""
        mean = np.zeros_like(self._chances)
        for gain, chance in zip(gains, chances, strict=True):
            further = self._chances[..., gain:]
            mean[..., : further.shape[2]] += chance * further
        return mean

    def _look_up(self, table: Floats, gap: Ints, opened: Flags) -> Floats:
        # A gap changes by whole steps, so its first row settles whether a draw is possible.
        row = (gap[0] % self._step == 0) * 2 + opened
        need = np.clip(-(-gap // self._step), -1, table.shape[2] - 2)
        chances: Floats = table.take(row * table.shape[2] + 1 + need)
        return chances
