from pathlib import Path

import pytest

import mathsdice as md


def rolled(faces, rules=None, **start):
    game = md.Game(rules or md.Pig(), ["Red", "Blue"], **start)
    for face in faces:
        game.roll([face])
    return game


def test_the_die_keeps_itself():
    game = rolled([4, 6])
    assert (game.turn_total, game.dice_left) == (10, 1)
    game.bank()
    assert (game.scores, game.player) == ({"Red": 10, "Blue": 0}, "Blue")
    assert game.rolls()["kept"].tolist() == [True, True]


def test_keeping_the_die_by_hand_counts_it_once():
    game = rolled([4, 6])
    game.keep([6])
    assert game.turn_total == 10
    with pytest.raises(md.IllegalMove, match="no 4 in this roll"):
        game.keep([4])


def test_a_1_loses_only_the_turn():
    game = rolled([4, 6, 1], scores={"Red": 30})
    assert (game.scores["Red"], game.player) == (30, "Blue")
    assert game.turns()[["points", "lost", "bust"]].values.tolist() == [[0, 10, True]]


def test_a_turn_needs_a_roll():
    with pytest.raises(md.IllegalMove, match="nothing to bank"):
        rolled([]).bank()


def test_the_target_must_be_banked_and_then_wins_at_once():
    game = rolled([5], scores={"Red": 95, "Blue": 99})
    assert not game.over
    game.bank()
    assert game.winners == ["Red"]


def test_a_limit_on_rounds_gives_the_game_to_the_highest():
    assert rolled([1, 1], md.Pig(rounds=1), scores={"Blue": 5}).winners == ["Blue"]


def test_a_mistyped_1_can_be_put_right():
    game = rolled([4, 1])
    game.correct([2])
    assert (game.player, game.turn_total) == ("Red", 6)


def test_the_sample():
    game = md.load(Path(__file__).parents[1] / "samples" / "game-pig-v1.json")
    assert (game.scores["Red"], game.scores["Blue"], game.turn_total) == (10, 20, 5)
    assert game.bots == {2: md.BankAt(10)}
