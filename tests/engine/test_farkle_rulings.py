import pytest

import mathsdice as md
from tests.engine.scripted import NOTHING, THREE, TWO, bank, dice, farkle, play, refused

FIVE_HUNDRED = "555234>555"
STRAIGHT = "123456>123456"
NEARLY = {"Red": 9500, "Blue": 9500}


@pytest.mark.parametrize(
    ("kept", "points"),
    {
        "1": 100, "5": 50, "111": 300, "222": 200, "333": 300, "444": 400, "555": 500,
        "666": 600, "4444": 1000, "44444": 2000, "444444": 3000, "223344": 1500,
        "222266": 1500, "222333": 2500, "123456": 1500,
        "1111": 1000, "111155": 1500, "111555": 2500, "333344": 1500, "22225": 1050,
    }.items(),
)  # fmt: skip
def test_the_table_and_the_best_split_examples(kept, points):
    roll = kept + "".join(face for face in "623462" if face not in kept)
    assert play(farkle(), f"{roll[:6]}>{kept}").turn_total == points


@pytest.mark.parametrize(
    ("roll", "kept", "words"),
    [
        ("111246", "1112", "The 2 doesn't score on its own"),
        ("142366", "14", "The 4 doesn't score on its own"),
        ("122346", "122", "The 2s don't score on their own"),
        ("122346", "11", "only rolled one 1"),
        ("122346", "5", "no 5 in this roll"),
    ],
)
def test_every_die_set_aside_must_score(roll, kept, words):
    game = play(farkle(), roll)
    with refused(game, words):
        game.keep(dice(kept))


def test_combinations_never_span_rolls():
    rules = {"scoring": md.Scoring(three_ones=1000)}
    assert play(farkle(**rules), "123466>1", "11234>11").turn_total == 300


def test_part_of_a_set_may_be_kept_if_it_scores():
    assert play(farkle(), "111234>1").turn_total == 100
    assert play(farkle(), "222234>222").turn_total == 200


def test_no_short_straight_two_pairs_or_full_house():
    assert [md.Farkle().score(dice(roll)) for roll in ("23456", "2244", "22244")] == [50, 0, 200]


def test_three_pairs_and_two_triplets_need_different_faces():
    rules = md.Farkle(scoring=md.Scoring(four_and_pair=None, six_alike=None))
    assert (rules.score(dice("222244")), rules.score(dice("222222"))) == (1000, 2000)


def test_a_farkle_loses_the_running_total_and_ends_the_turn():
    game = play(farkle(), FIVE_HUNDRED, "234")
    assert (game.player, game.turn_total, game.dice_left) == ("Blue", 0, 6)
    assert game.turns()[["points", "lost", "bust"]].to_numpy().tolist() == [[0, 500, True]]


def test_banking_needs_a_keep_from_the_current_roll():
    game = farkle()
    with refused(game, "Roll the dice first"):
        game.bank()
    play(game, FIVE_HUNDRED, "123")
    with refused(game, "Keep at least one scoring die"):
        game.bank()


def test_hot_dice_may_be_banked_or_rolled_at_the_risk_of_the_whole_total():
    assert bank(farkle(), STRAIGHT).scores["Red"] == 1500
    assert play(farkle(), FIVE_HUNDRED, "115>115", "123466>1").turn_total == 850
    assert play(farkle(), STRAIGHT, NOTHING).scores["Red"] == 0


def test_the_opening_must_come_in_one_turn_and_the_refusal_says_what_is_missing():
    game = play(farkle(), "333246>333", "234", NOTHING, "333546>3335")
    with refused(game, "first bank must be 500 or more. You need 150 more"):
        game.bank()


def test_after_opening_any_bank_will_do():
    game = play(bank(farkle(), FIVE_HUNDRED), NOTHING)
    assert bank(game, "523466>5").scores["Red"] == 550


def test_a_starting_score_counts_as_opened():
    assert bank(farkle(scores={"Red": 50}), "523466>5").scores == {"Red": 100, "Blue": 0}


def test_only_banked_points_start_the_last_turns():
    assert not play(farkle(scores=NEARLY), STRAIGHT, NOTHING, NOTHING, NOTHING).over


def test_each_other_player_gets_one_last_turn_and_passing_earns_nobody_another():
    game = bank(play(farkle(THREE, NEARLY), NOTHING), FIVE_HUNDRED)
    assert play(game, NOTHING).player == "Red"
    assert bank(game, STRAIGHT).winners == ["Red"]


def test_the_opening_still_applies_in_a_last_turn():
    game = play(bank(farkle(scores={"Red": 9500}), FIVE_HUNDRED), "123466>1")
    with refused(game, "400 more"):
        game.bank()


def test_equal_top_scores_share_the_win():
    assert bank(bank(farkle(scores=NEARLY), FIVE_HUNDRED), FIVE_HUNDRED).winners == TWO


def test_those_tied_for_highest_roll_again_and_play_follows_the_seating():
    games = [md.Game(md.Farkle(), THREE, seed=seed) for seed in range(40)]
    assert any(len(game.roll_off) > 1 for game in games)
    for game in games:
        rolling = THREE
        for go in game.roll_off:
            assert list(go) == rolling
            rolling = [name for name in go if go[name] == max(go.values())]
        assert rolling == [game.player]
        start = THREE.index(game.player)
        assert play(game, NOTHING).player == THREE[(start + 1) % 3]


def test_the_roll_off_is_apart_from_the_rolls_and_first_skips_it():
    assert md.Game(md.Farkle(), TWO).rolls().empty
    game = md.Game(md.Farkle(), TWO, first="Blue")
    assert (game.player, game.roll_off) == ("Blue", [])


def test_a_real_die_that_left_the_table_is_rolled_again_before_the_roll_is_entered():
    game = farkle()
    with refused(game, "6 dice to roll, not 5"):
        game.roll(dice("12345"))


def test_without_four_alike_the_dice_score_by_what_is_left():
    scoring = md.Scoring(four_alike=None)
    assert play(farkle(scoring=scoring), "111123>1111").turn_total == 400
    game = play(farkle(scoring=scoring), "222234>222")
    with refused(game, "The extra 2 doesn't score"):
        game.keep(dice("2222"))


def test_least_bank_applies_to_every_bank():
    game = play(farkle(scores=NEARLY, least_bank=350), "333246>333")
    with refused(game, "Every bank must be 350 or more. You need 50 more"):
        game.bank()
    assert bank(game, "523>5").scores["Red"] == 9850


def test_forced_hot_dice_forbids_banking_with_six_dice_to_roll():
    game = play(farkle(forced_hot_dice=True), STRAIGHT)
    with refused(game, "must roll all six"):
        game.bank()
    assert bank(game, "123466>1").scores["Red"] == 1600


@pytest.mark.parametrize("off", [{}, dict.fromkeys(["four_alike", "five_alike", "six_alike"])])
def test_doubling_replaces_four_five_and_six_alike_and_builds_on_three_ones(off):
    rules = md.Farkle(scoring=md.Scoring(doubling=True, three_ones=1000, **off))
    assert [rules.score([4] * count) for count in (4, 5, 6)] == [800, 1600, 3200]
    assert [rules.score([1] * count) for count in (4, 5, 6)] == [2000, 4000, 8000]


def test_with_no_last_turn_the_bank_that_reaches_the_target_ends_the_game():
    assert bank(farkle(scores=NEARLY, last_turn=False), FIVE_HUNDRED).winners == ["Red"]


def test_rounds_end_the_game_and_the_starter_does_not_rotate():
    game = play(bank(farkle(rounds=2), FIVE_HUNDRED), NOTHING, NOTHING, NOTHING)
    assert (game.turns()["player"].tolist(), game.winners) == (TWO * 2, ["Red"])


def test_the_target_can_come_before_the_last_round():
    assert play(bank(farkle(scores=NEARLY, rounds=9), FIVE_HUNDRED), NOTHING).winners == ["Red"]


def test_last_turns_never_run_past_the_last_round():
    game = bank(play(farkle(THREE, NEARLY, rounds=1), NOTHING), FIVE_HUNDRED)
    assert play(game, NOTHING).winners == ["Blue"]


def test_choosing_can_be_changed_until_the_next_roll_but_a_roll_is_never_undone():
    game = play(farkle(), STRAIGHT)
    game.keep([5])
    assert (game.dice_left, game.turn_total) == (5, 50)
    play(game, "55234")
    with refused(game, "no 1 in this roll"):
        game.keep([1])


def test_the_hint_follows_the_house_table():
    assert md.Farkle().scoring_hint() == "Three alike is the face times 100, except three 1s."
    house = md.Farkle(scoring=md.Scoring(triple=200, three_ones=200))
    assert house.scoring_hint() == "Three alike is the face times 200."


def test_the_sheet_shows_doubled_1s_when_they_are_the_only_triple():
    sheet = md.Farkle(scoring=md.Scoring(triple=None, doubling=True)).scoring_sheet()
    assert {line.name: line.points for line in sheet}["Four 1s"] == 600
