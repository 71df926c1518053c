from fractions import Fraction
from random import Random

import pytest

import mathsdice as md
from mathsdice.analysis.review import review
from mathsdice.learning.coach.story import Story
from tests.coach.helpers import poll, random_move

EXACT_TO_WIN = [
    md.Farkle(target=1000, opening=0),
    md.Farkle(target=1000, opening=350, last_turn=False, forced_hot_dice=True, least_bank=200),
    md.ThreesAway(rounds=3),
    md.ThreesAway(dice=2, rounds=4, all_threes_wins=True),
    md.ThreesAway(dice=4, rounds=2, roll_limit=2, highest_wins=True, zero_face=6),
]
EVERY_KIND = [*EXACT_TO_WIN, md.Farkle(rounds=3, scoring=md.Scoring(doubling=True, five=25))]


def played(rules, names, random, mishaps):
    game = md.Game(rules, names, scores={"Red": random.choice([0, 100])}, seed=1)
    while not game.over:
        random_move(game, random, mishaps)
    return game


def assert_written_parts_add_up(looked, names):
    def number(text):
        return Fraction(text.replace("−", "-").replace(",", "").rstrip("%"))

    story = Story(looked, names)
    table = story.splits()
    for seat, result in enumerate(table["result"]["cells"]):
        assert sum(number(row["cells"][seat]) for row in table["rows"]) == number(result)
    assert all(story.step(place)["verdict"] for place in range(len(looked.moments)))


@pytest.mark.parametrize("rules", EVERY_KIND, ids=range(len(EVERY_KIND)))
def test_the_parts_add_up_to_the_score_exactly(rules):
    random, seen = Random(3), set()
    for _ in range(30):
        names = ["Red", "Blue", "Green"][: random.randint(1, 3)]
        game = played(rules, names, random, mishaps=True)
        looked = review(game)
        assert [split.result for split in looked.splits] == list(game.state.scores)
        assert len(looked.moments) == sum(len(each.turn.throws) for each in game.ended_turns)
        for split in looked.splits:
            assert split.choices >= 0 if rules.lowest_wins else split.choices <= 0
        assert_written_parts_add_up(looked, names)
        seen |= {type(move).__name__ for move in game.moves}
        seen |= {each.outcome for each in game.ended_turns}
    assert {"Correct", "Leave", "left"} <= seen


@pytest.mark.parametrize("rules", EXACT_TO_WIN, ids=range(len(EXACT_TO_WIN)))
def test_the_parts_add_up_to_the_share_of_the_win(rules):
    random = Random(4)
    for _ in range(8):
        game = played(rules, ["Red", "Blue"], random, mishaps=False)
        looked = review(game, "win")
        assert tuple(s.result for s in looked.splits) == md.odds(rules).win_chances(game.state)
        for moment in looked.moments:
            alone = md.odds(rules).value(moment.landing.before, "win")
            assert moment.expected == pytest.approx(alone, abs=1e-6)
        assert_written_parts_add_up(looked, ["Red", "Blue"])


def test_best_play_costs_nothing_and_luck_averages_nothing():
    game = md.Game(md.ThreesAway(dice=3, rounds=100), [md.Best()] * 4, seed=5)
    looked = review(game)
    assert [split.choices for split in looked.splits] == [0] * 4
    assert looked.costliest() == []
    assert abs(sum(split.luck for split in looked.splits)) / 400 < 0.5


def test_an_unfinished_turn_is_left_out():
    game = md.Game(md.Farkle(), ["Red"])
    game.roll([1, 2, 3, 4, 6, 6])
    assert review(game).moments == ()


def two_dice_game():
    """One die averages 3, so keeping a 0 and rolling it again is worth 3."""
    game = md.Game(md.ThreesAway(dice=2, rounds=4), ["Red"])
    for faces, keep, last in [
        ([3, 5], [3], [6]),
        ([3, 1], [3], [3]),
        ([3, 6], [3, 6], None),
        ([3, 2], [3], [4]),
    ]:
        game.roll(faces)
        game.keep(keep)
        if last:
            game.roll(last)
            game.keep(last)
    return game


def test_decision_is_kept_apart_from_luck():
    looked = review(two_dice_game())
    story = Story(looked, ["Red"])
    assert [story.verdict(place) for place in (0, 1, 2, 4, 5)] == [
        "Good choice, unlucky roll",
        "The only choice",
        "Risky choice that paid off",
        "Too careful",
        "Risky choice that did not pay off",
    ]
    assert [(place, looked.moments[place].cost) for place in looked.costliest()] == [
        (4, 3),
        (2, 2),
        (5, 1),
    ]
    assert looked.splits[0].choices == 6
    assert story.step(0)["luck"] == "It was about 3 points worse than average."


def test_chasing_on_the_last_turn_is_not_called_a_mistake():
    game = md.Game(md.Farkle(target=1000, opening=0), ["Red", "Blue"], first="Red")
    game.roll([6] * 6)
    game.keep([6] * 6)
    game.bank()
    game.roll([4, 4, 4, 4, 2, 3])
    game.keep([4] * 4)
    game.roll([2, 3])
    looked = review(game)
    assert looked.moments[1].cost > 0
    assert 1 not in looked.costliest()
    assert Story(looked, ["Red", "Blue"]).verdict(1) == "Played for the win, unlucky roll"


def test_banking_to_lose_the_last_turn_is_not_called_a_good_choice():
    game = md.Game(md.Farkle(target=1000, opening=0), ["Red", "Blue"], first="Red")
    table = md.play(game, coach="after")
    for faces, kept in (([6] * 6, [6] * 6), ([4, 4, 4, 4, 2, 3], [4] * 4)):
        game.roll(faces)
        game.keep(kept)
        game.bank()
    looked = review(game)
    assert looked.moments[1].cost == 0
    step, said = Story(looked, ["Red", "Blue"]).step(1), table.view["coach"]["speech"]
    assert (step["verdict"], said["headline"]) == ("Too few to win", "Too few to win.")
    assert "only rolling on could have won" in step["choice"][-1]


def test_the_widget_follows_the_latest_finished_game_and_then_charts_it():
    game = md.Game(md.ThreesAway(dice=1, rounds=1), ["Red", "Blue"])
    widget = md.play(game).review()
    assert widget.view["stale"] is False
    for face in (2, 5):
        game.roll([face])
        game.keep([face])
    assert widget.view["stale"] is True
    widget.handle({"action": "build"})
    widget.handle({"action": "stop"})
    assert widget.view["job"]["status"] == "stopped"
    widget.handle({"action": "resume"})
    figure = poll(widget, lambda view: view.get("figure"))
    # Red's 2 beats a 4, 5 or 6, and draws with a 2.
    assert figure["data"][0]["y"] == pytest.approx([0.5, 3.5 / 6, 3.5 / 6, 1, 1])
    assert widget.view["job"] is None
    assert widget.view["story"]["splits"]["result"]["cells"] == ["2", "5"]
    widget.handle({"action": "judge", "to_win": True})
    assert widget.view["story"]["splits"]["result"]["cells"] == ["100%", "0%"]


def test_the_widget_says_why_three_players_get_no_chart():
    table = md.play(md.Game(md.ThreesAway(rounds=1), [md.Best()] * 3, seed=1))
    widget = table.review()
    widget.handle({"action": "build"})
    poll(widget, lambda view: view.get("story"))
    assert "two players" in widget.view["why_not"]
    assert widget.view["job"] is None
