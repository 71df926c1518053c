"""What a hand-in shows, and reading one back."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathsdice.engine.errors import BadFile
from mathsdice.learning.saving.contents import Contents
from mathsdice.learning.work.entries import Entry, as_text
from tests.workbook.working import (
    Device,
    attempt,
    begun,
    copied,
    everything,
    read_workbook,
    text_of,
    write,
)

SAMPLES = Path(__file__).parents[1] / "samples"
JOURNAL = (SAMPLES / "workbook-v1.jsonl").read_text(encoding="utf-8")
HAND_IN = (SAMPLES / "hand-in-v1.html").read_text(encoding="utf-8")
SCORES = {"Zoë": 18, "Blue": 12}


@pytest.mark.parametrize(
    "data",
    [
        JOURNAL.encode(),
        HAND_IN.encode(),
        HAND_IN.replace("\n", "\r\n").encode("utf-8-sig"),
        (JOURNAL + "\n\n").replace("\n", "\r\n").encode("utf-8-sig"),
    ],
    ids=["journal", "hand-in", "hand-in from Notepad", "journal from Notepad"],
)
def test_version_1_opens(data):
    workbook = read_workbook(data)
    assert (workbook.lesson, workbook.faults) == ("threes-away", [])
    assert [pupil.name for pupil in workbook.pupils] == ["Zoë", "Blue"]
    assert [game.scores for game in workbook.games("table")] == [SCORES]
    assert [each.typed for each in workbook.attempts if not each.correct] == ["99"]
    (answer,) = workbook.answers(workbook.pupils[1].id, "sheet/threes-away").values()
    assert answer["answer"] == "Keep it: 3 < 4 </script> 🎲"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not work that was saved"),
        ("<html>An essay</html>", "not work that was saved"),
        ('{"format": "mathsdice game", "version": 1}', "not a saved mathsdice workbook"),
        (JOURNAL.replace('"version": 1', '"version": 2', 1), "newer version"),
        (JOURNAL.replace('"id": "', '"id": "../', 1), "not a workbook's id"),
        (JOURNAL + "\n[" * 200, "damaged in many places"),
        (JOURNAL + "\n" * 600_000 + "0", "limit of 500,000 lines"),
        (JOURNAL + " " * 20_000_000, "limit of 20 MB"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_opened_says_why(text, cause):
    with pytest.raises(BadFile, match=cause):
        read_workbook(text.encode())


def test_a_hand_in_that_was_cut_short_gives_what_is_left():
    workbook = read_workbook(HAND_IN[: HAND_IN.index("</script>") - 20].encode())
    assert "The end of the file is missing." in workbook.faults
    assert workbook.games()[0].scores == SCORES


def test_an_entry_that_makes_no_sense_is_reported_and_kept():
    workbook = read_workbook(JOURNAL.replace('"game":"threes-away"', '"game":"pigs"').encode())
    assert workbook.faults == [
        "A game can't be opened. This version of mathsdice has no game called 'pigs'."
    ]
    assert workbook.attempts
    mended = read_workbook(text_of(workbook).replace('"pigs"', '"threes-away"').encode())
    assert mended.games()[0].scores == SCORES


def test_branches_cannot_multiply_the_moves_past_the_limit():
    workbook = begun()
    names = [workbook.games()[0].start.id, *map(str, range(1000))]
    trunk = [Entry("move", name, 1, "w", {"after": names[at]}) for at, name in enumerate(names[1:])]
    twigs = [Entry("move", f"twig {number}", 1, "w", {"after": "999"}) for number in range(1000)]
    with pytest.raises(BadFile, match="limit of 200,000 moves"):
        read_workbook((text_of(workbook) + as_text(trunk + twigs)).encode())


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.data())
def test_damage_anywhere_gives_a_workbook_or_a_clear_error(data):
    lines = holder = [json.loads(line) for line in JOURNAL.splitlines()]
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if type(holder) is dict else range(len(holder)))
        )
        if not (holder[key] and type(holder[key]) in (list, dict) and data.draw(st.integers(0, 5))):
            break
        holder = holder[key]
    holder[key] = data.draw(ANY_JSON)
    try:
        workbook = read_workbook("\n".join(map(json.dumps, lines)).encode())
    except BadFile:
        assert lines[0] != json.loads(JOURNAL.splitlines()[0])
    else:
        assert len(workbook.pupils) >= 1
        json.dumps(Contents(workbook).changes(), allow_nan=False)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text())
def test_any_text_comes_back_the_same(text):
    workbook = begun()
    write(workbook, text)
    assert everything(copied(workbook)) == everything(workbook)


def test_neither_the_answer_to_an_open_sum_nor_a_level_is_shown():
    workbook = begun()
    workbook.set_note(f"level/{workbook.pupils[0].id}", 1)
    attempt(workbook, "2500", level=1)
    items = Contents(workbook).changes()
    assert items[f"attempt {workbook.attempts[0].id}"] == {
        "pupil": workbook.pupils[0].id,
        "place": "table",
        "skill": "New totals",
        "question": "What is your new score? 2,850 + 750 = ?",
        "pictures": [],
        "options": [],
        "typed": "2500",
        "right": False,
        "first": True,
    }
    assert "level" not in str(items)


def test_the_scorecard_follows_a_corrected_roll(tmp_path):
    device = Device(tmp_path)
    (game,) = begun(device.workbook).games()
    game.roll([2, 2, 3, 3, 4, 6])
    assert device.news["items"]["turn 0 0"]["points"] == "farkle"
    game.correct([1, 2, 3, 3, 4, 6])
    assert device.news["items"]["game 0"]["turns"] == 0
    game.keep([1])
    game.bank()
    assert device.news["items"]["turn 0 0"] == {
        "seat": 0,
        "round": 1,
        "points": "100",
        "total": 100,
        "rolls": [[[1, 2, 3, 3, 4, 6], [1]]],
    }


def test_work_with_a_piece_missing_is_not_opened(tmp_path):
    device, workbook = Device(tmp_path), begun()
    assert "did not arrive" in device.ask("open", text_of(workbook), book=workbook.id, pieces=3)
    assert device.workbook.id != workbook.id
    assert device.ask("open", text_of(workbook), book=workbook.id, pieces=2) == ""
    assert everything(device.workbook) == everything(workbook)
