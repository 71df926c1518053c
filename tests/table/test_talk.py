"""Announcing a choice, and agreeing on a reason for it."""

import pytest

import mathsdice as md
from tests.table.pupil import AtTable, play_through

BIG = {"talk": ("announce", "agree"), "talk_at": "big choices"}


def talk_before(at, then, *places):
    """Makes the move, and gives the kinds of step that came first."""
    at.go(then, *places)
    kinds = []
    while at.play["step"]:
        kinds.append(at.play["step"]["kind"])
        at.do("next")
    return kinds


@pytest.mark.parametrize(
    ("rules", "roll", "then", "places", "is_big"),
    [
        (md.Farkle(), "444236", "roll", (0, 1, 2), False),  # too few points to bank
        (md.Farkle(opening=0), "123446", "roll", (0,), False),  # little to lose
        (md.Farkle(opening=0), "123446", "bank", (0,), True),
        (md.Farkle(), "666234", "roll", (0, 1, 2), True),
        (md.Farkle(600, last_turn=False), "666234", "bank", (0, 1, 2), False),  # it wins
        (md.ThreesAway(), "12466", "roll", (0,), False),
        (md.ThreesAway(), "12466", "roll", (0, 1, 2, 3, 4), True),
        (md.ThreesAway(), "33333", "roll", (), False),
        (md.ThreesAway(dice=2), "34", "roll", (), True),
        (md.ThreesAway(dice=2), "46", "roll", (0,), False),  # the 4 had to be kept
        (md.ThreesAway(dice=2, roll_limit=1), "24", "roll", (), False),
        (md.Pig(), "4", "roll", (), False),
    ],
)
def test_only_a_big_choice_is_talked_about(rules, roll, then, places, is_big):
    at = AtTable.real(rules, **BIG)
    at.enter(roll)
    assert talk_before(at, then, *places) == (["agree", "announce"] if is_big else [])


def test_a_turn_has_one_announcement():
    at = AtTable.real(md.Farkle(), **BIG)
    at.enter("666234")
    assert talk_before(at, "roll", 0, 1, 2)
    at.enter("123")
    assert talk_before(at, "bank", 0) == []


@pytest.mark.parametrize("rules", [md.ThreesAway(rounds=12), md.Farkle(5000), md.Pig()])
def test_each_player_gives_two_reasons_in_a_game(rules):
    game = md.Game(rules, ["Red", "Blue"], seed=3)
    steps = play_through(AtTable(md.play(game, **BIG)))
    reasons = sorted(step.pupils[0].name for step in steps if step.kind == "agree")
    assert reasons == ["Blue", "Blue", "Red", "Red"]
    assert 4 <= sum(step.kind == "announce" for step in steps) <= len(game.ended_turns)


def test_every_move_is_talked_about_unless_the_teacher_says_not():
    at = AtTable.real(md.Farkle(), talk=("announce", "agree"))
    at.enter("123446")
    assert talk_before(at, "roll", 0) == ["agree", "announce"]


def test_an_unknown_time_to_talk_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="'every move' or 'big choices', not 'often'"):
        md.play(md.Farkle(), talk_at="often")


@pytest.mark.parametrize("players", [["Red"], [("Red", "Gold")]])
def test_a_starter_alone_is_never_stored_and_saying_it_aloud_is_enough(players):
    at = AtTable.real(md.Farkle(), players, **BIG)

    def stored():
        return {answer.value["answer"] for answer in at.workbook.written.values()}

    at.enter("666234")
    at.go("bank", 0, 1, 2)
    first, second, *_ = at.play["step"]["starters"]
    at.do("reason", text=first + second)
    assert stored() == set()
    at.do("reason", text=f"{first}600 is a lot")
    assert stored() == {f"{first}600 is a lot"}
    at.do("reason", text=first.strip())
    assert stored() == {""}
    at.do("next")
    assert stored() == {"(said out loud)"}
    assert len(at.workbook.written) == len(at.workbook.pupils)


@pytest.mark.parametrize(
    ("players", "listener"), [(["Red", "Blue"], "Blue"), (["Red"], None), ([("Red", "Blue")], None)]
)
def test_a_player_with_no_partner_gives_their_reason_to_the_next_pupil(players, listener):
    at = AtTable.real(md.Farkle(opening=0), players, talk="agree")
    assert at.enter("123446") == at.go("bank", 0) == ""
    assert (at.play["step"]["kind"], at.play["step"]["listener"]) == ("agree", listener)


def test_praise_is_not_carried_into_a_new_game():
    at = AtTable.real(md.Farkle(opening=0), add="kept")
    assert at.enter("152446") == at.go("add", 0, 1) == at.answer(150) == ""
    assert at.play["praise"]
    assert at.do("set_up", open=True) == at.start("Red") == ""
    assert at.play["praise"] == ""
