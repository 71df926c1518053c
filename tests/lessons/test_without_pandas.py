"""The pupil page needs neither pandas nor plotly.py, and a user's own chart still gets both."""

import functools
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import mathsdice as md
from tests.lessons import unit

WITHOUT = """
import logging, sys

class Missing:
    def find_spec(self, name, *_):
        if name in ("pandas", "plotly"):
            raise ImportError(f"{name} can't be loaded")

sys.meta_path.insert(0, Missing())
logging.getLogger("mathsdice").addHandler(logging.StreamHandler(sys.stdout))
"""
LESSON = "from tests.lessons.whole_lesson import play; play(sys.argv[1])"


def run_without(code, *args):
    command = [sys.executable, "-c", WITHOUT + code, *args]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout == ""  # where errors are logged


@pytest.mark.parametrize("name", unit.ON_THE_PAGE)
@pytest.mark.slow
def test_a_lesson_shows_all_its_data_without_them(name):
    run_without(LESSON, name)


def test_a_class_pools_its_rolls_without_them():
    run_without("from tests.lessons.whole_lesson import pool; pool()")


def test_a_function_that_wraps_one_of_our_charts_is_still_called():
    @functools.wraps(md.charts.faces)
    def retitled(games):
        return md.charts.faces(games).update_layout(title_text="Mine")

    chart = md.Lesson("own").chart(retitled)
    unit.act(chart, "build")
    assert chart.view["figure"]["title"] == "Mine"


def test_a_chart_function_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(md.charts.race)) is md.charts.race
