import pytest

import mathsdice as md
from tests.engine.scripted import THREE, keep_all, play, refused, threes


def test_example_turn_of_four_rolls_scores_8():
    game = play(threes(), "13466>13", "246>2", "34>3", "5>5")
    assert (game.scores, game.player) == ({"Red": 8, "Blue": 0}, "Blue")


def test_example_keeping_all_scores_3_after_one_roll():
    turns = keep_all(threes(), "12333").turns()
    assert turns[["points", "rolls"]].to_numpy().tolist() == [[3, 1]]


def test_example_one_4_may_be_kept_but_not_nothing():
    game = play(threes(), "44556")
    with refused(game, "at least one die"):
        game.keep([])
    with refused(game, "at least one die"):
        game.roll()
    game.keep([4])
    assert (game.dice_left, game.turn_total) == (4, 4)


def test_a_3_is_worth_nothing_and_other_faces_their_pips():
    assert [md.ThreesAway().score([face]) for face in range(1, 7)] == [1, 2, 0, 4, 5, 6]


def test_keep_must_name_every_3():
    game = play(threes(), "13366")
    for kept in ([1], [1, 3], [3]):
        with refused(game, "keep every 3"):
            game.keep(kept)


def test_a_3_counts_as_the_one_die():
    assert play(threes(), "34566>3").dice_left == 4


def test_a_kept_die_never_comes_back():
    game = play(threes(), "14566>1")
    with refused(game, "4 dice to roll, not 5"):
        game.roll([2] * 5)
    play(game, "2456")
    with refused(game, "no 1 in this roll"):
        game.keep([1, 2])


def test_a_turn_cannot_stop_early():
    game = play(threes(), "14566>1")
    with refused(game, "no banking"):
        game.bank()


def test_a_turn_takes_five_rolls_at_most():
    game = play(threes(), "66666>6", "6666>6", "666>6", "66>6", "6>6")
    assert (game.player, game.turns()["rolls"].tolist()) == ("Blue", [5])


def test_the_first_listed_starts_and_each_round_starts_one_along():
    game = keep_all(threes(THREE, rounds=4), *["11111"] * 12)
    assert "".join(name[0] for name in game.turns()["player"]) == "RBGBGRGRBRBG"


def test_the_default_is_six_rounds():
    game = keep_all(threes(), *["11111"] * 11)
    assert (game.over, game.winners) == (False, [])
    assert (keep_all(game, "11111").over, game.player) == (True, None)


def test_the_lowest_total_wins():
    assert keep_all(threes(rounds=1), "11112", "11111").winners == ["Blue"]


def test_equal_totals_share_the_win():
    game = keep_all(threes(THREE, rounds=1), "33335", "66666", "11111")
    assert game.winners == ["Red", "Green"]


def test_highest_wins_still_keeps_3s_for_nothing():
    game = play(threes(rounds=1, highest_wins=True), "36666")
    with refused(game, "keep every 3"):
        game.keep([6])
    game.keep([3, 6, 6, 6, 6])
    assert (keep_all(game, "11111").scores["Red"], game.winners) == (24, ["Red"])


@pytest.mark.parametrize("count", [3, 7])
def test_another_number_of_dice(count):
    assert keep_all(threes(dice=count), "2" * count).scores["Red"] == 2 * count


@pytest.mark.parametrize("limit", [1, 2, 3])
def test_the_roll_limit_counts_the_first_roll_and_the_last_keeps_everything(limit):
    game = play(threes(roll_limit=limit), *["66666>6", "6666>6"][: limit - 1])
    faces = game.roll([1] * game.dice_left)
    with refused(game, "last roll"):
        game.keep(faces[1:])
    game.keep(faces)
    assert game.player == "Blue"


def test_the_all_3s_win_is_off_by_default():
    assert not keep_all(threes(), "33333").over


def test_the_all_3s_win_counts_over_the_whole_turn_and_beats_any_total():
    game = keep_all(threes(all_threes_wins=True), "66666", "11111", "11111")
    assert play(game, "33456>33", "346>3", "33>33").winners == ["Red"]


def test_the_all_3s_win_means_all_the_dice():
    game = keep_all(threes(dice=7, all_threes_wins=True), "3333311")
    assert not game.over
    assert keep_all(game, "3333333").winners == ["Blue"]


def test_the_all_3s_win_is_refused_with_highest_wins():
    with pytest.raises(ValueError, match="not both"):
        md.ThreesAway(highest_wins=True, all_threes_wins=True)


def test_zero_face_takes_the_place_of_the_3_in_every_rule():
    game = play(threes(zero_face=6, all_threes_wins=True), "33336")
    with refused(game, "keep every 6"):
        game.keep([3, 3, 3, 3])
    game.keep([6])
    assert (keep_all(game, "3333").scores["Red"], game.over) == (12, False)
    assert keep_all(game, "66666").winners == ["Blue"]
    assert "3" not in " ".join([*game.rules.how_to_play(), game.rules.outright_win()])


def test_one_player_may_practise_alone():
    assert keep_all(threes(["Red"], rounds=2), "11111", "22222").winners == ["Red"]


def test_a_second_keep_replaces_the_first_unless_the_turn_ended():
    game = play(threes(), "13466>134")
    game.keep([3, 1])
    assert (game.dice_left, game.turn_total) == (3, 1)
    keep_all(game, "222")
    with refused(game, "Roll the dice first"):
        game.keep([2])
