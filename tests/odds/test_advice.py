"""What advice says, and what is refused."""

import pytest

import mathsdice as md
from mathsdice.engine.moves import Roll
from mathsdice.games.advice import TooLarge
from tests.odds.house_rules import random_game, small_farkle


def rolled(rules, faces, players=("Red", "Blue"), **settings):
    game = md.Game(rules, players, first="Red", **settings)
    game.roll(faces)
    return game


def test_every_legal_choice_is_ranked_and_a_keep_changes_nothing():
    game = rolled(md.Farkle(), [4, 4, 4, 1, 2, 6])
    advice = md.advise(game)
    assert {(choice.keep, choice.then) for choice in advice} == {
        ((1,), "roll"),
        ((4, 4, 4), "roll"),
        ((1, 4, 4, 4), "roll"),
        ((1, 4, 4, 4), "bank"),
    }
    assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)
    assert (advice[0].then, advice[0].value, advice.aim, advice.note) == ("bank", 500, "points", "")
    game.keep([1])
    assert md.advise(game) == advice


def test_a_keep_that_ends_the_turn_has_no_then():
    advice = md.advise(rolled(md.ThreesAway(dice=2), [1, 2]))
    assert [(each.keep, each.then, each.value) for each in advice] == [
        ((1, 2), None, 3),
        ((1,), "roll", 4),
        ((2,), "roll", 5),
    ]


def test_a_game_that_is_already_settled_is_still_played_well():
    game = rolled(md.ThreesAway(rounds=1), [1, 3, 4, 6, 6], scores={"Red": 1000})
    advice = md.advise(game, "win")
    assert (advice[0].keep, {choice.value for choice in advice}) == ((3,), {0})


@pytest.mark.parametrize(
    ("rules", "players", "why"),
    [
        (md.Farkle(), ["Red", "Blue", "Green"], "two players"),
        (md.Farkle(), ["Red"], "two players"),
        (md.Farkle(minutes=10), ["Red", "Blue"], "clock"),
        (md.Farkle(rounds=5), ["Red", "Blue"], "rounds"),
        (md.ThreesAway(dice=6, rounds=2, minutes=10), ["Red", "Blue"], "clock"),
    ],
)
def test_advice_says_when_it_can_only_be_for_points(rules, players, why):
    game = rolled(rules, [1, 2, 3, 4, 5, 5], players)
    advice = md.advise(game, aim="win")
    assert (advice.aim, advice) == ("points", md.advise(game))
    assert why in advice.note
    assert advice.note in repr(advice)
    with pytest.raises(ValueError, match=why):
        md.odds(rules).value(game.state, "win")


def test_advice_can_decline_to_solve(cold_cache):
    odds, state = md.odds(md.ThreesAway()), rolled(md.ThreesAway(), [1, 2, 3, 4, 5]).state
    assert "not been worked out" in odds.advise(state, "win", solve=False).note
    odds.solve_win(state)
    assert odds.advise(state, "win", solve=False).aim == "win"
    huge = rolled(md.Farkle(target=10**6), [1, 2, 3, 4, 5, 5])
    assert "limit is" in md.odds(huge.rules).advise(huge.state, "win", solve=False).note


@pytest.mark.parametrize("aim", ["points", "win"])
@pytest.mark.parametrize("rules", [small_farkle(2), md.ThreesAway(rounds=2, roll_limit=3)])
def test_the_working_adds_up(rules, aim):
    odds = md.odds(rules)
    steps = [step for seed in range(4) for step in random_game(rules, seed).steps()]
    states = [after for _, move, after in steps if isinstance(move, Roll) and after.turn.must_keep]
    choices = [(s, each) for s in states for each in odds.advise(s, aim) if each.then == "roll"]
    assert choices
    for state, choice in choices:
        parts = odds.working(state, choice, aim)
        assert parts[0].chance == odds.chance(odds.risk, choice.dice_left)
        assert sum(part.chance.fraction for part in parts) == 1
        assert sum(p.chance.fraction * p.value for p in parts) == pytest.approx(choice.value)


def test_a_last_turn_needs_no_table(cold_cache):
    odds = md.odds(md.Farkle())
    assert odds.win_chance(9000, 10_000, 1050, 1) == pytest.approx(1 / 3)
    assert odds.win_chance_banking(9000, 10_000, 1000) == 0.5
    assert not odds.win_ready()
    assert md.odds(md.Farkle(last_turn=False)).win_chance(9000, 10_000, 0, 6) == 0


def test_an_opening_far_above_the_target():
    """Whoever opens first wins. A last turn that needs the opening gives the chance of that."""
    rules = md.Farkle(target=200, opening=12_000, last_turn=False)
    opens = md.odds(md.Farkle(target=200, opening=12_000)).win_chance(0, 200, 0, 6)
    assert md.odds(rules).win_chance() == pytest.approx(1 / (2 - opens), abs=1e-9)


@pytest.mark.parametrize(
    "ask",
    [
        lambda: md.odds(md.Farkle(target=100_000)).win_chance(),
        lambda: md.odds(md.Farkle(scoring=md.Scoring(five=51))).win_chance(),
        lambda: md.odds(md.Farkle(target=100, opening=10**8)).win_chance(),
        lambda: md.odds(md.Farkle(opening=10**9)).expected_turn(opened=False),
        lambda: md.odds(md.Farkle(scoring=md.Scoring(one=10**6))).expected_turn(),
        lambda: md.odds(md.ThreesAway(rounds=100_000)).win_chance(),
        lambda: md.advise(rolled(md.Farkle(target=10**9), [1, 2, 3, 4, 5, 5]), "win"),
    ],
)
def test_rules_that_are_too_large_are_refused_with_the_limit(ask):
    with pytest.raises(TooLarge, match=r"limit .*is \d"):
        ask()


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: md.odds("Farkle"), "rules of a game"),
        (lambda: md.advise(md.Farkle()), "Give a game"),
        (lambda: md.advise(md.Game(md.Farkle(), ["Red"])), "Roll the dice first"),
        (lambda: md.advise(md.Game(md.ThreesAway(), [md.Best()])), "game is over"),
        (lambda: md.advise(rolled(md.ThreesAway(dice=1), [1]), "fun"), '"points" or "win"'),
        (lambda: md.odds(md.Farkle()).farkle_chance(7), "from 1 to 6"),
        (lambda: md.odds(md.Farkle()).bank_from(0), "from 1 to 6"),
        (lambda: md.odds(md.Farkle()).chance("full house", 5), "no event"),
        (lambda: md.odds(md.Farkle()).win_chance(10_000, 0, 0, 6), "mine must be"),
        (lambda: md.odds(md.Farkle()).win_chance(0, 0, 75, 6), "multiple of 50"),
        (lambda: md.odds(md.Farkle(rounds=3)).win_chance(), "rounds"),
        (lambda: md.odds(md.ThreesAway(minutes=3)).win_chance(), "clock"),
    ],
)
def test_refusals(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask()
