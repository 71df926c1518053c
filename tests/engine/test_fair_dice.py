from collections import Counter
from itertools import pairwise

import pytest

import mathsdice as md
from mathsdice.engine.dice import throw
from tests.engine.scripted import TWO, play, threes


def chi_squared(outcomes, kinds):
    counts = Counter(outcomes)
    assert len(counts) == kinds
    fair = counts.total() / kinds
    return sum((count - fair) ** 2 / fair for count in counts.values())


@pytest.mark.parametrize("seed", [None, 0, 1])
def test_each_die_is_fair_and_tells_nothing_about_the_next(seed):
    # Fair dice pass these limits in all but about one run in ten million.
    rolls = [throw(10, seed, f"roll {number}") for number in range(12_000)]
    for place in range(10):
        assert chi_squared((roll[place] for roll in rolls), 6) < 50
    for place in range(9):
        assert chi_squared((roll[place : place + 2] for roll in rolls), 36) < 115
    assert chi_squared(list(pairwise(roll[0] for roll in rolls))[::2], 36) < 115


def test_the_roll_off_favours_no_seat():
    starters = (md.Game(md.Farkle(), list("ABC"), seed=seed).player for seed in range(900))
    assert chi_squared(starters, 3) < 14


def test_a_seed_repeats_and_no_seed_does_not():
    def first_roll(seed):
        return md.Game(md.ThreesAway(dice=10), TWO, seed=seed).roll()

    assert first_roll(0) == first_roll(0) != first_roll(1)
    assert len({first_roll(None) for _ in range(3)}) > 1


def test_the_log_says_where_the_dice_came_from():
    fair, seeded = threes(), md.Game(md.ThreesAway(), TWO, seed=0)
    fair.roll()
    seeded.roll()
    sources = [set(game.rolls()["source"]) for game in (fair, seeded, play(threes(), "12456"))]
    assert sources == [{"fair"}, {"seeded"}, {"real"}]
