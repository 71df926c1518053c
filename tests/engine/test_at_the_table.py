"""The clock, leaving, corrections and partners."""

import pytest

import mathsdice as md
from mathsdice.engine.moves import Correct, Roll, TimeUp
from tests.engine.scripted import (
    NOTHING,
    THREE,
    bank,
    dice,
    farkle,
    keep_all,
    play,
    refused,
    stopped_clock,
    threes,
)


@pytest.fixture
def clock():
    with stopped_clock() as stopped:
        yield stopped


def test_the_clock_starts_when_the_game_is_made(clock):
    game = threes(minutes=2)
    clock.now += 45
    assert (game.seconds_left, threes().seconds_left) == (75, None)
    assert "You have 2 minutes." in " ".join(game.rules.how_to_play())


def test_with_minutes_and_no_rounds_play_goes_on_and_the_round_is_finished(clock):
    game = keep_all(threes(minutes=1), *["11111"] * 21)
    clock.now += 60
    assert not game.over
    assert keep_all(game, "11111").over
    assert game.turns()["player"].value_counts().tolist() == [11, 11]


def test_the_round_shown_is_finished_even_if_nobody_has_rolled_in_it(clock):
    game = keep_all(threes(minutes=1), "11111", "11111")
    clock.now += 60
    assert not keep_all(game, "11111").over
    assert keep_all(game, "11111").over


def test_rounds_can_end_a_game_before_the_clock(clock):
    assert keep_all(threes(minutes=1, rounds=1), "11111", "11111").over


def test_time_up_is_one_move_and_replays_without_a_clock(clock, tmp_path):
    game = threes(minutes=1)
    clock.now += 61
    with refused(game, "Roll the dice first"):
        game.keep([1])
    game.check_clock()
    game.check_clock()
    assert game.moves == [TimeUp()]
    keep_all(game, "11111", "22222").save(tmp_path / "game.json")
    assert md.load(tmp_path / "game.json").winners == ["Red"]


def test_the_clock_waits_while_a_game_is_saved(clock, tmp_path):
    game = farkle(minutes=1)
    clock.now += 20
    game.save(tmp_path / "game.json")
    clock.now += 86_400
    assert md.load(tmp_path / "game.json").seconds_left == 40


def test_last_turns_never_run_past_the_clock(clock):
    game = play(farkle(scores={"Blue": 9999}, minutes=1), NOTHING)
    clock.now += 60
    assert bank(game, "123466>1").winners == ["Blue"]


def test_a_leavers_turn_scores_nothing_and_has_dice_but_no_row():
    game = play(farkle(THREE), "555234>555")
    game.leave("Red")
    assert (game.player, game.scores["Red"], game.turn_total) == ("Blue", 0, 0)
    assert (len(game.turns()), len(game.rolls())) == (0, 6)


def test_the_order_of_the_others_holds():
    game = threes(THREE, rounds=3)
    game.leave("Blue")
    keep_all(game, *["11111"] * 6)
    assert "".join(name[0] for name in game.turns()["player"]) == "RGGRRG"


def test_a_leaver_cannot_win_and_a_lone_survivor_plays_on():
    game = keep_all(threes(rounds=2), "33333")
    game.leave("Red")
    assert not keep_all(game, "66666").over
    assert (keep_all(game, "66666").winners, game.scores) == (["Blue"], {"Red": 0, "Blue": 60})


def test_last_turns_go_on_when_the_leader_leaves():
    game = bank(farkle(THREE, {"Red": 9999, "Green": 50}), "123466>1")
    game.leave("Red")
    assert play(game, NOTHING, NOTHING).winners == ["Green"]


def test_when_everyone_leaves_nobody_wins():
    game = threes()
    game.leave("Blue")
    with refused(game, "already left"):
        game.leave("Blue")
    with refused(game, "Nobody called 'Gold'"):
        game.leave("Gold")
    game.leave("Red")
    assert (game.over, game.winners) == (True, [])
    with refused(game, "game is over"):
        game.roll()


def test_a_correction_shows_in_the_log_and_clears_the_keep():
    game = play(threes(), "13466>13")
    game.correct(dice("23466"))
    game.correct(dice("23465"))
    assert (game.turn_total, game.dice_left) == (0, 5)
    assert (game.moves[0], game.moves[-1]) == (
        Roll((1, 3, 4, 6, 6), "real"),
        Correct((2, 3, 4, 6, 5)),
    )
    assert game.rolls()["corrected_from"].fillna(0).tolist() == [1, 0, 0, 0, 6]


def test_correcting_a_farkle_gives_the_turn_back_even_at_the_end_of_the_game():
    game = play(farkle(rounds=1), NOTHING, "555234>555", "234")
    assert game.over
    game.correct(dice("134"))
    assert (game.player, game.turn_total, len(game.turns())) == ("Blue", 500, 1)
    game.correct(dice("634"))
    assert (game.over, len(game.turns())) == (True, 2)


def test_only_the_latest_real_roll_of_an_unscored_turn_can_be_corrected():
    screen = threes()
    screen.roll()
    for game in (threes(), screen, keep_all(threes(), "11111")):
        with refused(game, "Only the real dice"):
            game.correct(dice("33333"))
    game = play(threes(), "11111")
    with refused(game, "5 dice to roll, not 4"):
        game.correct(dice("3333"))


def test_partners_share_a_seat_and_keep_their_ids_through_a_save(tmp_path):
    game = threes([(md.Pupil("Red", id="r1"), "Blue"), "Green"])
    game.save(tmp_path / "game.json")
    loaded = md.load(tmp_path / "game.json")
    assert list(loaded.scores) == ["Red & Blue", "Green"]
    assert loaded.seats == game.seats
    ids = [pupil.id for seat in loaded.seats for pupil in seat.pupils]
    assert (ids[0], len(set(ids))) == ("r1", 3)


def test_one_partner_who_tries_to_leave_is_told_how():
    game = threes([("Red", "Blue"), "Green"])
    with refused(game, "Red plays with a partner. Use both names: Red & Blue"):
        game.leave("Red")
    game.leave("Red & Blue")
    assert game.player == "Green"
