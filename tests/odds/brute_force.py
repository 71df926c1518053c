"""Slow, plain solvers that share nothing with the fast ones but the rules."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np

from mathsdice.engine.state import Throw, Turn


@cache
def rolls(dice):
    """Sorted faces, with their chance."""
    counts = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice))
    return {faces: count / 6**dice for faces, count in counts.items()}


def moves(rules, faces, roll=1):
    turn = Turn(len(faces), (Throw(faces, "fair"),) * roll)
    keeps = rules.legal_keeps(turn)
    return frozenset((points, rules.dice_after(turn, keep)) for keep, points in keeps.items())


@cache
def offers(rules, dice, roll=1):
    chances = Counter()
    for faces, chance in rolls(dice).items():
        chances[moves(rules, faces, roll)] += chance
    return chances


def farkle_sweep(rules, rolling, banking, farkle):
    """One step of value iteration on arrays by dice, total and position. Totals stop at the top."""
    totals = np.arange(rolling.shape[1])
    best = np.maximum(rolling, banking)
    after = cache(lambda points, left: best[left, np.minimum(totals + points, totals[-1])])
    for dice in range(1, 7):
        rolling[dice] = sum(
            chance * (np.maximum.reduce([after(*move) for move in offer]) if offer else farkle)
            for offer, chance in offers(rules, dice).items()
        )


def bankable(rules, score, top):
    return np.array([[rules.may_bank(score, t, dice) for t in range(top)] for dice in range(7)])


def settle(sweep, values):
    for _ in range(2000):
        before = values.copy()
        sweep()
        if np.abs(values - before).max() < 1e-11:
            return values
    raise AssertionError("Value iteration did not settle.")


def farkle_points(rules, score, top):
    """The value of rolling, by dice and total."""
    banking = bankable(rules, score, top) * np.arange(top)
    rolling = np.zeros((7, top))
    return settle(lambda: farkle_sweep(rules, rolling, banking, 0), rolling)


def farkle_duel(rules, top):
    """The chance of the player to start a turn, for every pair of scores below the target."""

    @cache
    def chase(opened):
        """By the gap. Each column starts so far along that it needs the same total."""
        least = max(rules.least_to_bank(opened), 1)
        needs = np.arange(least + 1)
        totals = np.arange(2 * top)[:, None]
        ends = np.hstack([np.heaviside(totals - needs, 0.5), np.heaviside(totals - top, 0.5)])
        banking = bankable(rules, int(opened), 2 * top)[..., None] * ends
        rolling = np.zeros(banking.shape)
        settle(lambda: farkle_sweep(rules, rolling, banking, 0), rolling)
        return [
            rolling[6, 0, gap] if gap < least else rolling[6, top - gap, -1] for gap in range(top)
        ]

    pairs = list(product(range(rules.target), repeat=2))
    table = np.full((top + rules.target, rules.target), 0.5)  # my chance once I have banked
    for mine, theirs in product(range(rules.target, len(table)), range(rules.target)):
        caught = chase(theirs > 0)[min(mine - theirs, top - 1)] if rules.last_turn else 0
        table[mine, theirs] = 1 - caught
    mine, theirs = np.array(pairs).T
    allowed = np.where(mine > 0, *(bankable(rules, score, top)[..., None] for score in (1, 0)))
    rolling = np.zeros(allowed.shape)

    def sweep():
        banking = allowed * table[mine + np.arange(top)[:, None], theirs]
        farkle_sweep(rules, rolling, banking, table[mine, theirs])
        table[theirs, mine] = 1 - rolling[6, 0]

    return dict(zip(pairs, settle(sweep, rolling)[6, 0], strict=True))


def threes_turn(rules, payoff):
    """The most that a turn can make of `payoff(total)`, trying every legal keep."""

    @cache
    def rolling(total, dice, roll):
        if not dice:
            return payoff(total)
        return sum(
            chance * max(rolling(total + points, left, roll + 1) for points, left in offer)
            for offer, chance in offers(rules, dice, roll).items()
        )

    return rolling(0, rules.dice, 1)


def threes_duel(rules):
    order = [(round_ + place) % 2 for round_ in range(rules.rounds) for place in range(2)]

    @cache
    def first_wins(turn, ahead):
        """`ahead` is the first player's total less the second's."""
        if turn == len(order):
            return 0.5 if ahead == 0 else int((ahead > 0) == rules.highest_wins)
        second = order[turn]

        def mine(total):
            if total == 0 and rules.all_threes_wins:
                return 1
            return (
                1 - first_wins(turn + 1, ahead - total)
                if second
                else first_wins(turn + 1, ahead + total)
            )

        chance = threes_turn(rules, mine)
        return 1 - chance if second else chance

    return first_wins(0, 0)
