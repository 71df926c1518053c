"""Figures that two other programs agree on."""

from fractions import Fraction

import pytest

import mathsdice as md

DICE = range(1, 7)
SINGLES_AND_TRIPLES = md.Farkle(
    opening=0,
    last_turn=False,
    scoring=md.Scoring(100, 50, 100, 1000, *[None] * 7),
)


def near(value):
    return pytest.approx(value, abs=1e-6)


def test_one_roll_of_farkle():
    odds = md.odds(md.Farkle())
    farkles = ["2/3", "4/9", "5/18", "17/108", "25/324", "5/216"]
    assert [odds.farkle_chance(dice) for dice in DICE] == list(map(Fraction, farkles))
    means = [25, 50, 83.564815, 132.716049, 203.285751, 388.535237]
    assert [float(odds.mean_roll(dice)) for dice in DICE] == near(means)
    no_pairs = md.odds(md.Farkle(scoring=md.Scoring(three_pairs=None)))
    assert no_pairs.chance("farkle", 6).count == 1440


def test_counts_of_each_combination():
    odds = md.odds(md.Farkle())
    counts = {event.key: odds.chance(event.key, 6).count for event in odds.events()}
    assert counts["straight"] == 720
    assert counts["three_pairs"] == 1800
    assert counts["two_triplets"] == 300
    assert counts["four_and_pair"] == 450
    assert (counts["six_alike"], counts["five_alike"]) == (6, 186)
    assert counts["one"] == counts["five"] == 6**6 - 5**6
    assert odds.hot_dice_chance(3) == Fraction(12, 216)
    assert "straight" not in [event.key for event in md.odds(SINGLES_AND_TRIPLES).events()]


def test_a_grid_has_every_ordered_roll():
    grid = md.odds(md.Farkle()).grid("farkle", 2).reshape(6, 6)
    scores = [True, False, False, False, True, False]
    assert grid.tolist() == [[not (first or second) for second in scores] for first in scores]


def test_farkle_for_points():
    odds = md.odds(md.Farkle())
    assert odds.expected_turn() == near(542.063244)
    assert odds.expected_turn(opened=False) == near(510.195309)
    assert [odds.bank_from(dice) for dice in DICE] == [300, 250, 400, 950, 2800, 16800]
    chances = odds.turn_chances()
    assert chances.points[0] == pytest.approx(0.19800122, abs=1e-8)
    assert chances.mean == near(542.063244)


@pytest.mark.slow
def test_farkle_to_win():
    odds = md.odds(md.Farkle())
    assert odds.win_chance() == near(0.528845)
    assert odds.win_chance(3000, 3000, 0, 6) == near(0.534767)
    for mine, theirs, at_stake, dice, roll, bank in [
        (5000, 5000, 350, 3, 0.513710, 0.511665),
        (9500, 9800, 550, 3, 0.426856, 0.150004),
        (6000, 9500, 1000, 2, 0.044265, 0.050470),
    ]:
        assert odds.win_chance(mine, theirs, at_stake, dice) == near(roll)
        assert odds.win_chance_banking(mine, theirs, at_stake) == near(bank)

    game = md.Game(md.Farkle(), ["Red", "Blue"], first="Red", scores={"Red": 9500, "Blue": 9900})
    game.roll([1, 2, 4, 4, 4, 5])
    best = md.advise(game, aim="win")[0]
    assert (best.keep, best.then, best.value) == ((4, 4, 4, 5), "bank", near(0.454916))


def test_a_short_game_of_farkle():
    assert md.odds(md.Farkle(target=2000)).win_chance() == near(0.555405)


@pytest.mark.slow
def test_singles_and_triples_only():
    odds = md.odds(SINGLES_AND_TRIPLES)
    assert odds.expected_turn() == near(446.571440)
    assert [odds.bank_from(dice) for dice in DICE] == [250, 250, 400, 1000, 2900, 10050]
    assert odds.win_chance() == near(0.536953)


def test_threes_away_means():
    def mean(**settings):
        return md.odds(md.ThreesAway(**settings)).expected_turn()

    means = [3, 4.388889, 5.233796, 5.833858, 6.253979, 6.544295, 6.746816]
    assert [mean(dice=dice) for dice in range(1, 8)] == near(means)
    assert [mean(dice=dice, highest_wins=True) for dice in (3, 5)] == near([10.681584, 18.166002])
    assert [mean(roll_limit=limit) for limit in (1, 2, 3)] == near([15, 10.035494, 7.746380])


def test_threes_away_chances():
    odds = md.odds(md.ThreesAway())
    assert odds.exact_mean() == Fraction(504205555, 80621568)
    assert odds.turn_chances().points[0] == pytest.approx(0.01033203, abs=1e-8)
    assert [odds.chance_at_most(s) for s in (0, 4, 8)] == near([0.021075, 0.382319, 0.811592])
    assert (odds.chance_at_most(-1), odds.chance_at_most(30)) == (0, 1)
    assert odds.chance("some_zero", 5).fraction == Fraction(4651, 7776)


def test_threes_away_to_win():
    chances = [md.odds(md.ThreesAway(rounds=rounds)).win_chance() for rounds in (1, 2, None)]
    assert chances == near([0.475291, 0.517625, 0.510228])


def test_keeping_the_three_alone():
    game = md.Game(md.ThreesAway(), ["Red"])
    game.roll([1, 3, 4, 6, 6])
    assert [
        (choice.keep, choice.then, round(choice.value, 3)) for choice in md.advise(game)[:2]
    ] == [
        ((3,), "roll", 5.834),
        ((1, 3), "roll", 6.234),
    ]
