from fractions import Fraction
from itertools import product

import pytest

import mathsdice as md
from mathsdice.games import bots
from mathsdice.games.advice import TooLarge


def brute_force(target):
    """The chance on rolling, in every position, by going over them all until none changes."""
    places = [each for each in product(range(target), repeat=3) if each[0] + each[2] < target]
    rolling = dict.fromkeys(places, 0.5)

    def best(mine, theirs, stake):
        if mine + stake >= target:
            return 1
        return max(rolling[mine, theirs, stake], 1 - rolling[theirs, mine + stake, 0])

    change = 1
    while change > 1e-13:
        change = 0
        for mine, theirs, stake in reversed(places):
            going_on = sum(best(mine, theirs, stake + face) for face in range(2, 7))
            chance = (1 - rolling[theirs, mine, 0] + going_on) / 6
            change = max(change, abs(chance - rolling[mine, theirs, stake]))
            rolling[mine, theirs, stake] = chance
    return rolling


def test_the_first_players_edge():
    assert md.odds(md.Pig()).win_chance() == pytest.approx(0.530593, abs=1e-6)


@pytest.mark.parametrize("target", [1, 2, 3, 10, 28])
def test_every_position_against_brute_force(target):
    odds = md.odds(md.Pig(target))
    for place, chance in brute_force(target).items():
        if target <= 10 or sum(place) % 7 == 0:
            assert odds.win_chance(*place) == pytest.approx(chance, abs=1e-10)


def test_banking_at_20_gets_the_most_points():
    odds = md.odds(md.Pig())
    means = {total: odds.turn_chances(md.BankAt(total)).mean for total in range(2, 40)}
    assert odds.expected_turn() == pytest.approx(max(means.values()))
    assert means[19] < means[odds.bank_from(1)] == pytest.approx(means[21])
    assert odds.chance(odds.risk, 1).fraction == Fraction(1, 6)


def test_far_behind_playing_to_win_rolls_on_where_points_would_bank():
    game = md.Game(md.Pig(), ["Red", "Blue"], scores={"Blue": 95})
    for _ in range(4):
        game.roll([6])
    assert [(each.then, each.value) for each in md.advise(game)] == [
        ("bank", 24),
        ("roll", pytest.approx(140 / 6)),
    ]
    assert md.advise(game, "win")[0].then == "roll"


def test_best_against_best_wins_as_often_as_the_odds_say():
    rules = md.Pig(50)
    rates = md.win_rates(md.simulate(rules, [md.Best("win")] * 2, 40_000, seed=1))
    assert abs(rates.win_rate[0] - md.odds(rules).win_chance()) < 1.5 * rates.margin[0]


def test_a_function_the_slider_and_bank_at_play_alike():
    def twenty(position):
        return "bank" if position.total_after(position.faces) >= 20 else "roll"

    rules = md.Pig()
    players = twenty, bots.workshop(rules).build([20]), md.BankAt(20), md.Best()
    turns = [md.simulate_turns(rules, each, 500, seed=1).points.tolist() for each in players]
    moves = [md.Game(rules, [each], seed=1).moves for each in players]
    assert all(each == turns[0] for each in turns)
    assert all(each == moves[0] for each in moves)
    assert set(turns[0]) == {0, *range(20, 26)}


def test_a_function_that_gives_no_choice_is_told_what_to_return():
    with pytest.raises(md.IllegalMove, match='Return "roll" or "bank"'):
        md.Game(md.Pig(), [lambda position: None], seed=1)


def test_too_long_a_race_is_refused_at_once():
    with pytest.raises(TooLarge, match="300"):
        md.odds(md.Pig(301)).win_chance()
