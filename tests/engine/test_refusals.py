import numpy as np
import pytest

import mathsdice as md
from mathsdice.engine.errors import BadSetting
from mathsdice.games import GAMES
from tests.engine.scripted import TWO, play, refused, threes

EVERY_SETTING = [(kind, option.key) for kind in GAMES.values() for option in kind.options]


@pytest.mark.parametrize(("kind", "key"), EVERY_SETTING)
def test_nonsense_in_any_setting_is_refused_by_name(kind, key):
    for value in (-1, "3", [1], float("nan"), float("inf"), 10**30):
        with pytest.raises(BadSetting, match=key.split(".")[-1]):
            kind().changed({key: value})


@pytest.mark.parametrize(
    ("make", "settings", "words"),
    [
        (md.ThreesAway, {"dice": 0}, "dice must be from 1 to 10"),
        (md.ThreesAway, {"dice": True}, "whole number"),
        (md.ThreesAway, {"zero_face": 7}, "from 1 to 6"),
        (md.ThreesAway, {"roll_limit": 0}, "roll_limit"),
        (md.ThreesAway, {"rounds": 2.5}, "whole number"),
        (md.Farkle, {"target": 1e4}, "with no decimal point"),
        (md.Farkle, {"last_turn": 1}, "True or False"),
        (md.Farkle, {"minutes": 0}, "more than 0"),
        (md.Farkle, {"target": 0}, "target"),
        (md.Farkle, {"scoring": {}}, "Scoring"),
    ],
)
def test_impossible_settings(make, settings, words):
    with pytest.raises(BadSetting, match=words):
        make(**settings)


def test_house_tables_that_nobody_could_play():
    off = {key: None for key in md.Farkle().settings() if "." in key and "doubling" not in key}
    with pytest.raises(BadSetting, match="no roll could ever score"):
        md.Farkle().changed(off)
    with pytest.raises(BadSetting, match="Nobody could ever bank"):
        md.Farkle(forced_hot_dice=True).changed(off | {"scoring.straight": 1500})


@pytest.mark.parametrize(
    ("players", "words"),
    [
        ([], "1 to 8"),
        (list("ABCDEFGHI"), "1 to 8"),
        ("Red", "as a list"),
        ({"Red", "Blue"}, "as a list"),
        (["Red", " "], "blank"),
        (["Red", "\u200b"], "blank"),
        (["Red", " red "], "same name"),
        (["Red", "Red\u200b"], "same name"),
        (["Ros\u00e9", "Rose\u0301"], "same name"),
        ([("Red", "Blue"), "Blue"], "same name"),
        ([("Red", "Blue", "Green")], "two partners"),
        (["R" * 61], "too long"),
        (["Red\x00"], "cannot be shown"),
        ([7], "text"),
        ([md.Pupil("Red", id="a"), md.Pupil("Blue", id="a")], "twice"),
    ],
)
def test_bad_players(players, words):
    with pytest.raises(BadSetting, match=words):
        threes(players)


@pytest.mark.parametrize("bad", ["", "a" * 65, 7, "\ud800"], ids=ascii)
def test_an_id_that_could_not_be_saved(bad):
    with pytest.raises(BadSetting, match="id must be text"):
        md.Pupil("Red", id=bad)


@pytest.mark.parametrize(
    ("start", "words"),
    [
        ({"first": "Gold"}, "Gold"),
        ({"scores": {"Gold": 5}}, "Gold"),
        ({"scores": {"Red": -5}}, "starting score"),
        ({"scores": {"Red": 10_000}}, "below the target"),
        ({"scores": {"Red": 5, "RED": 6}}, "names Red twice"),
        ({"seed": "lucky"}, "seed"),
    ],
)
def test_bad_starts(start, words):
    with pytest.raises(BadSetting, match=words):
        md.Game(md.Farkle(), TWO, **start)


@pytest.mark.parametrize("face", [0, 7, -1, 2.5, "1", None, True])
def test_faces_outside_1_to_6(face):
    game = threes()
    with refused(game, "A die shows 1 to 6"):
        game.roll([1, 2, 4, 5, face])
    play(game, "12456")
    for move in (game.keep, game.correct):
        with refused(game, "A die shows 1 to 6"):
            move([face])


@pytest.mark.parametrize("typed", ["12456", 12456, [1] * 11])
def test_faces_that_are_not_a_short_list(typed):
    game = threes()
    with refused(game, "list of faces|too many dice"):
        game.roll(typed)


def test_numpy_values_are_taken_as_plain_ones(tmp_path):
    rules = md.Farkle(target=np.int64(2000), last_turn=np.False_, minutes=np.float64(1.5))
    game = md.Game(rules, np.array(TWO), np.uint8(1), "Red", {"Red": np.int32(50)})
    assert game.roll(np.array([1, 2, 3, 4, 6, 6])) == (1, 2, 3, 4, 6, 6)
    game.save(tmp_path / "game.json")
    assert md.load(tmp_path / "game.json").rules == md.Farkle(2000, last_turn=False, minutes=1.5)


def test_a_turn_has_a_limit_and_can_still_be_banked():
    game = md.Game(md.Pig(target=10**6), TWO)
    for _ in range(1000):
        game.roll([2])
    with refused(game, "up to 1,000 rolls"):
        game.roll([2])
    game.bank()
    assert game.scores["Red"] == 2000
