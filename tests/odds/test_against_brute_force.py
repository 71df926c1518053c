"""The fast solvers against slow ones, and against the referee, on random house rules."""

import random

import numpy as np
import pytest

import mathsdice as md
from mathsdice.engine.moves import Bank, Keep, Roll
from mathsdice.engine.referee import apply
from tests.odds import brute_force
from tests.odds.house_rules import random_game, small_farkle, small_threes


def near(value):
    return pytest.approx(value, abs=1e-8)


@pytest.mark.parametrize("seed", range(8))
def test_farkle_for_points(seed):
    rules = small_farkle(seed, step=1)
    odds = md.odds(rules)
    for opened in (False, True):
        rolling = brute_force.farkle_points(rules, int(opened), top=3000)
        assert odds.expected_turn(opened) == near(rolling[6, 0])
    plan = odds.plan(odds.practice_state(), "points")
    may_bank = brute_force.bankable(rules, 1, 2000)
    for dice in range(1, 7):
        totals = [1, 17, 150, 900, 1500]
        assert [plan.rolling(total, dice) for total in totals] == near(rolling[dice, totals])
        banks = may_bank[dice] & (np.arange(2000) >= rolling[dice, :2000] - 1e-9)
        assert odds.bank_from(dice) == (np.argmax(banks[1:]) + 1 if banks.any() else None)


def test_farkle_with_awkward_points():
    rules = md.Farkle(opening=333, least_bank=111, scoring=md.Scoring(one=101, five=53, triple=97))
    rolling = brute_force.farkle_points(rules, 0, top=21_000)
    assert md.odds(rules).expected_turn(opened=False) == near(rolling[6, 0])


@pytest.mark.parametrize("seed", range(4))
def test_farkle_to_win(seed):
    rules = small_farkle(seed, step=1)
    for (mine, theirs), chance in brute_force.farkle_duel(rules, top=250).items():
        assert md.odds(rules).win_chance(mine, theirs, 0, 6) == near(chance)


def test_farkle_to_win_from_scores_between_steps():
    rules = small_farkle(4, step=2).changed({"target": 5})
    for (mine, theirs), chance in brute_force.farkle_duel(rules, top=400).items():
        assert md.odds(rules).win_chance(mine, theirs, 0, 6) == near(chance)


@pytest.mark.parametrize("seed", range(12))
def test_threes_away_turn(seed):
    rules = small_threes(seed, most_dice=6)
    odds = md.odds(rules)
    sign = 1 if rules.highest_wins else -1
    assert odds.expected_turn() == near(sign * brute_force.threes_turn(rules, lambda t: sign * t))
    assert float(odds.exact_mean()) == near(odds.expected_turn())
    score = 2 * rules.dice
    assert odds.chance_at_most(score) == near(brute_force.threes_turn(rules, lambda t: t <= score))
    assert odds.chance_at_least(score) == near(brute_force.threes_turn(rules, lambda t: t >= score))


@pytest.mark.parametrize("seed", range(12))
def test_threes_away_to_win(seed):
    rules = small_threes(seed)
    assert md.odds(rules).win_chance() == near(brute_force.threes_duel(rules))


def test_a_long_game_loses_nothing_by_dropping_hopeless_leads():
    rules = md.ThreesAway(dice=1, rounds=40, all_threes_wins=True)
    assert md.odds(rules).win_chance() == near(brute_force.threes_duel(rules))


def worth(odds, before, after, aim):
    """What the referee's next state is worth to the player who moved."""
    if aim == "win":
        return odds.win_chances(after)[before.seat]
    return after.latest.points if after.turns_ended > before.turns_ended else odds.value(after)


@pytest.mark.parametrize("aim", ["points", "win"])
@pytest.mark.parametrize("seed", range(16))
@pytest.mark.parametrize("house_rules", [small_farkle, small_threes])
def test_values_follow_the_referee(house_rules, seed, aim):
    """Each choice is worth what it leads to, and each roll is worth the mean of its outcomes."""
    rules = house_rules(seed)
    odds = md.odds(rules)
    games = [random_game(rules, seed * 10 + number, 2 + number % 3) for number in range(9)]
    states = [before for game in games for before, _, _ in game.steps() if len(before.playing) == 2]
    for state in (state for state in states if state.turn.must_keep):
        advice = odds.advise(state, aim)
        assert advice.aim == aim
        for choice in advice:
            after = apply(rules, state, Keep(choice.keep))
            after = apply(rules, after, Bank()) if choice.then == "bank" else after
            assert choice.value == near(worth(odds, state, after, aim))
    for state in random.Random(seed).sample([s for s in states if not s.turn.must_keep], 3):
        mean = sum(
            chance * worth(odds, state, apply(rules, state, Roll(faces, "fair")), aim)
            for faces, chance in brute_force.rolls(state.turn.dice_left).items()
        )
        assert odds.value(state, aim) == near(mean)
