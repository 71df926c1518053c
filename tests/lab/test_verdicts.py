"""A lab's verdict is exact where it can be, and otherwise almost never false."""

import json
from math import comb
from pathlib import Path

import numpy as np
import pytest

import mathsdice as md
from mathsdice.analysis import races
from mathsdice.analysis.exact_duel import outlook
from mathsdice.analysis.races import Character, Estimate
from mathsdice.learning.labs.changes import Comparison
from mathsdice.learning.labs.strategies import RACE_LENGTHS, Race
from tests.lab.doing import lesson_for, workbook_of

SAMPLES = Path(__file__).parents[1] / "samples"
BEST = md.Best()


def quiet(share):
    pass


@pytest.mark.parametrize(
    ("rules", "bots"),
    [
        (md.ThreesAway(rounds=3), [md.KeepUpTo(2), BEST]),
        (md.ThreesAway(dice=2, rounds=4, all_threes_wins=True), [BEST, md.KeepUpTo(4)]),
        (md.ThreesAway(dice=3, rounds=1, highest_wins=True), [md.KeepUpTo(2), BEST]),
        (md.Farkle(target=2000), [BEST, md.BankAt(300)]),
        (md.Farkle(target=1500, rounds=3, opening=1000), [md.BankAt(300), BEST]),
        (md.Farkle(target=1000, last_turn=False, least_bank=350), [BEST, BEST]),
        (md.Pig(target=40), [BEST, md.BankAt(10)]),
    ],
    ids=range(7),
)
def test_exact_figures_agree_with_games_that_are_played(rules, bots):
    games, exact = 200_000, outlook(rules, bots)
    played = md.simulate(rules, bots, games, seed=1)
    turns = played.groupby("game")["turns"].sum()
    assert played.query("seat == 0")["won"].mean() == pytest.approx(exact.first_wins, abs=0.004)
    assert turns.mean() == pytest.approx(exact.turns, abs=1e-9 + 4 * turns.std() / games**0.5)


def test_more_dice_leave_the_first_player_at_exactly_half():
    sides = races.compare(md.ThreesAway(rounds=3), md.ThreesAway(dice=7, rounds=3), 100, 1, quiet)
    assert Comparison("", 100, *sides).rows() == [
        ("Points in a turn", "6.3", "6.7", "Up"),
        ("Turns in a game", "6.0", "6.0", "The same"),
        ("First player's wins", "50.0%", "50.0%", "The same"),
    ]


def test_a_game_too_large_to_work_out_is_played_and_has_a_margin():
    fine = md.Farkle(target=3000, scoring=md.Scoring(one=125, five=48))
    before, after = races.compare(md.Farkle(target=3000), fine, 1000, 1, quiet)
    assert before.first_wins.margin == 0
    assert 6 < after.first_wins.margin < 6.4


def test_exact_figures_that_look_alike_are_about_the_same():
    sides = (Character(*[Estimate(value)] * 3) for value in (55.21, 55.24))
    assert Comparison("", 100, *sides).verdict("first_wins") == "About the same"


@pytest.mark.parametrize("games", RACE_LENGTHS[:3])
def test_evenly_matched_rules_get_a_winner_less_than_once_in_5000_races(games):
    def has_a_winner(wins):
        won = np.array([1.0] * wins + [0.0] * (games - wins))
        return Race("", [], "", games, races._wins(won), Estimate(50.0)).lead != 0

    near = round(1.8 * games**0.5)  # 3.6 standard deviations
    false = 0
    for way in (1, -1):
        assert not has_a_winner(games // 2 + way * (near - 1))
        gap = next(gap for gap in range(near, games) if has_a_winner(games // 2 + way * gap))
        ways = comb(games, games // 2 + gap)
        for wins in range(games // 2 + gap, games + 1):
            false, ways = false + ways, ways * (games - wins) // (wins + 1)
    assert false * 5000 < 2**games


def test_a_race_that_misleads_names_no_winner_where_the_chance_is_known():
    fluke = Race("", [], "", 1000, Estimate(57.0, 6.2), Estimate(57.0, 6.2), exact=(50.0, 50.0))
    assert fluke.verdict().startswith("Too close to call")
    assert fluke.about_starting().endswith("the starter wins 50.0%. That is an even share.")


def test_a_short_race_still_tells_the_truth_about_starting():
    perfect = md.Best("win")
    wins, first_wins, exact = races.race(md.ThreesAway(rounds=1), perfect, perfect, 100, 1, quiet)
    race = Race("", [], "", 100, wins, first_wins, exact=exact)
    assert race.about_starting().endswith("the starter wins 47.5%. Second is better.")
    assert "exactly" not in race.about_margin()


def test_a_function_has_no_exact_chance():
    def keep_all(position):
        return position.faces

    assert races.race(md.ThreesAway(rounds=1), keep_all, BEST, 100, 1, quiet).exact is None


def labs_with(notes):
    lesson, rules = lesson_for(), md.Farkle(target=3000)
    for key, note in notes.items():
        workbook_of(lesson).set_note(key, note)
    return lesson.lab(rules), lesson.lab(rules, change_rules=True)


def test_a_false_verdict_that_was_saved_opens_as_too_close_to_call():
    notes = json.loads((SAMPLES / "lab-notes-v1.json").read_text())
    test = notes["farkle rules lab/test/1 5e1f0a2c"]
    test["before"]["first_wins"], test["after"]["first_wins"] = [49.4, 0.7], [50.9, 0.7]
    strategy, rules = labs_with(notes)
    assert strategy.frame[["win_percent", "margin"]].to_numpy().tolist() == [[52.3, 6.2]]
    assert rules.frame["verdict"].tolist() == ["The same", "Up", "Too close to call"]


def test_results_saved_with_exact_figures_open_as_they_were():
    notes = json.loads((SAMPLES / "lab-notes-v2.json").read_text())
    strategy, rules = labs_with(notes)
    (race,) = strategy.view["races"]
    assert race["wins"] == notes["farkle lab/race/1 5e1f0a2c"]["wins"]
    assert "Worked out exactly" in race["about"][0]
    assert rules.frame["verdict"].tolist() == ["The same", "Up", "Down"]
