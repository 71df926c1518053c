"""Copies of a workbook merge, and neither overwrites the other."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mathsdice as md
from mathsdice.learning.saving.contents import Contents
from tests.engine.scripted import stopped_clock
from tests.workbook.working import attempt, begun, copied, everything, move, write


def shown_answer(workbook):
    (item,) = (item for name, item in Contents(workbook).changes().items() if "answer" in item)
    return item["answer"], item["others"]


def test_a_stale_copy_adds_nothing():
    workbook = begun()
    write(workbook, "First")
    stale = copied(workbook)
    write(workbook, "Second")
    move(workbook.games()[0])
    assert workbook.merged(stale.entries()) is workbook
    assert everything(stale.merged(workbook.entries())) == everything(workbook)


def test_games_that_diverged_are_both_kept_and_the_later_one_is_in_play(monkeypatch):
    one = begun()
    two = copied(one)
    one.games()[0].roll([1, 2, 3, 4, 6, 6])
    a_moment_later = (one.now() + 50) * 10**6
    monkeypatch.setattr("time.time_ns", lambda: a_moment_later)
    two.games()[0].roll([5, 2, 3, 4, 4, 2])
    earlier, later = one.merged(two.entries()).games("table")
    assert (earlier.moves, later.moves) == (one.games()[0].moves, two.games()[0].moves)
    assert later.start.id == one.games()[0].start.id != earlier.start.id


def test_the_same_move_made_in_two_tabs_is_one_game():
    one = begun(seed=1)
    two = copied(one)
    for workbook, moves in ((one, 3), (two, 5)):
        for _ in range(moves):
            move(workbook.games()[0])
    assert [len(game.moves) for game in one.merged(two.entries()).games()] == [5]


def test_answers_written_unseen_by_each_other_both_reach_the_hand_in():
    one = begun()
    write(one, "Seen by both")
    two = copied(one)
    write(one, "From one")
    write(two, "From two")
    both = one.merged(two.entries())
    current, others = shown_answer(both)
    assert sorted([current, *others]) == ["From one", "From two"]
    write(both, "Changed again")
    assert shown_answer(copied(both)) == ("Changed again", others)


def test_an_answer_that_was_changed_later_is_gone_even_if_the_clock_went_back(monkeypatch):
    workbook = begun()
    write(workbook, "First thoughts")
    monkeypatch.setattr("time.time_ns", lambda: 0)
    for text in ("Second thoughts", "Third thoughts"):
        workbook = copied(workbook)
        write(workbook, text)
    assert shown_answer(copied(workbook)) == ("Third thoughts", [])


def test_a_name_added_in_two_tabs_is_one_pupil():
    one = begun()
    two = copied(one)
    one.pupil_called("Zoë")
    two.pupil_called(" zoe\u0308")
    assert len(one.merged(two.entries()).pupils) == 3


def test_only_a_name_with_no_work_can_be_removed():
    one = begun()
    gold = one.pupil_called("Gold")
    two = copied(one)
    two.set_answer(gold.id, "sheet", "why", "Because")
    one.remove_pupil(gold.id)
    assert gold not in copied(one).pupils
    assert gold in one.merged(two.entries()).pupils
    with pytest.raises(ValueError, match="Gold has work here"):
        two.remove_pupil(gold.id)


def test_a_restored_bot_waits_and_a_restored_clock_has_not_gone_back():
    workbook = begun()
    with stopped_clock() as clock:
        game = md.Game(md.Farkle(minutes=5), [md.BankAt(300), "Gold"], first="Gold", bots_wait=True)
        workbook.add_game("timed", game)
        clock.now += 100
        game.roll([2, 2, 3, 3, 4, 6])
        (restored,) = copied(workbook).games("timed")
        assert restored.bot is not None
        assert restored.moves == game.moves
        assert restored.seconds_left == 200


STEPS = st.tuples(st.integers(0, 2), st.sampled_from("mmmawnx"), st.integers(0, 2))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(STEPS, max_size=30), st.permutations(range(3)))
def test_three_tabs_lose_nothing_in_any_order(steps, order):
    start = begun()
    tabs = [copied(start) for _ in range(3)]
    played, typed = [], []
    for number, (tab, action, other) in enumerate(steps):
        workbook = tabs[tab]
        if action == "m":
            move(workbook.games()[-1])
            played.append(list(workbook.games()[-1].moves))
        elif action == "a":
            attempt(workbook, str(number))
            typed.append(str(number))
        elif action == "w":
            write(workbook, f"Answer {number}.")
        elif action == "n":
            workbook.set_note("table/choice", [number])
        else:
            tabs[tab] = workbook.merged(tabs[other].entries())
    forwards = shuffled = start
    for tab, other in zip(tabs, order, strict=True):
        forwards = forwards.merged(tab.entries())
        shuffled = shuffled.merged(tabs[other].entries())
    assert everything(forwards) == everything(shuffled) == everything(copied(forwards))
    assert forwards.faults == []
    assert sorted(each.typed for each in forwards.attempts) == sorted(typed)
    for moves in played:
        assert any(game.moves[: len(moves)] == moves for game in forwards.games())
    if last := [number for number, step in enumerate(steps) if step[1] == "w"]:
        current, others = shown_answer(forwards)
        assert f"Answer {last[-1]}." in [current, *others]
