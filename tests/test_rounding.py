"""Numbers are shown as pupils would round them."""

import json
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import mathsdice as md
from mathsdice.engine.rounding import decimal, percentage
from mathsdice.learning.coach.phrases import Scale

PACKAGE = Path(md.__file__).parent
TO_ONE_PLACE = {
    6.25: "6.3",
    0.15: "0.2",
    100 * 0.2875: "28.8",
    6.2499: "6.2",
    -2.25: "-2.3",
    -0.01: "0.0",
    1249.95: "1,250.0",
}


def test_a_half_goes_up():
    assert {number: decimal(number) for number in TO_ONE_PLACE} == TO_ONE_PLACE
    assert decimal(Fraction(5, 2), 0) == "3"
    assert (percentage(1 / 16), percentage(Fraction(1, 8), 0)) == ("6.3%", "13%")


def test_the_browser_rounds_in_the_same_way():
    program = (PACKAGE / "widgets/kit/rounding.js").read_text()
    program += f"console.log(JSON.stringify({list(TO_ONE_PLACE)}.map(decimal)));"
    deno = [sys.executable, "-m", "deno", "run", "-"]
    told = subprocess.run(deno, input=program, capture_output=True, text=True, check=True)
    assert json.loads(told.stdout) == list(TO_ONE_PLACE.values())


def test_nothing_else_formats_a_number_to_so_many_places():
    own_way = re.compile(r"""[:"][,+]*\.[0-9{][^}"]*\}?[fg%][}"]|toFixed\(|FractionDigits""")
    found = [
        f"{path.name}: {line.strip()}"
        for path in PACKAGE.rglob("*")
        if path.suffix in (".py", ".js", ".template") and path.stem != "rounding"
        for line in path.read_text(encoding="utf-8").splitlines()
        if own_way.search(line) and "tickformat" not in line  # ticks fall on round numbers
    ]
    assert found == []


def one_die_game(faces, players=("Red",), **settings):
    game = md.Game(md.ThreesAway(dice=1, **settings), players)
    for face in faces:
        game.roll([face])
        game.keep([face])
    return game


def test_charts_and_the_coach_round_a_half_up():
    chart = md.charts.turn_scores(one_die_game([6, 6, 4, 1]))
    assert chart.layout.meta["summary"].endswith("The average is about 4.3.")
    assert Scale(md.ThreesAway(), "points").number(6.25) == "6.3"
    assert Scale(md.Farkle(), "points").number(62.5) == "63"


@pytest.mark.parametrize(
    ("faces", "ending"),
    [
        ([6], "The lowest total wins."),
        ([6, 1], "Blue is ahead after round 1."),
        ([2, 1, 5], "Blue is ahead after round 1."),
        ([2, 2], "Red and Blue are level after round 1."),
        ([2, 1, 5, 1], "Red won."),
        ([2, 1, 2, 1], "Red and Blue shared the win."),
    ],
)
def test_the_race_chart_says_who_leads_when_the_lowest_wins(faces, ending):
    layout = md.charts.race(one_die_game(faces, ["Red", "Blue"], rounds=2)).layout
    assert layout.meta["summary"].endswith(ending)
    assert "lowest wins" in layout.title.text
