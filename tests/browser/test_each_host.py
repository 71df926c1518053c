"""A shipped lesson, from a teacher's link to the hand-in, in each place where it can run."""

import shutil

import pytest

import mathsdice as md
from mathsdice.learning.links.settings import LinkSettings
from tests.browser.hosts import seed_lesson
from tests.browser.short_game import ROUTES, RULES, SETTINGS, finish_the_lesson, play_and_hand_in
from tests.browser.test_class import Classroom, aliases, type_code
from tests.lessons.figures import LESSONS
from tests.live.process import RunningClass
from tests.setup.serving import free_port

pytestmark = pytest.mark.quick


def test_in_jupyterlab_and_on_the_pupil_page(host, tmp_path):
    name = host.seeded("threes-away")
    page = host.device()
    address = host.server.url(ROUTES[type(host)].replace("threes-away", name))
    page.goto(f"{address}&settings={LinkSettings(name, RULES).packed()}")
    workbook = play_and_hand_in(host, page, "Red", tmp_path)
    assert [each.correct for each in workbook.attempts] == [True]


def test_in_a_live_class(browser, tmp_path):
    seed_lesson(shutil.copy(LESSONS / "threes-away.ipynb", tmp_path))
    options = f"--port={free_port()}", f"--link=?settings={SETTINGS}"
    with (
        RunningClass(tmp_path, "threes-away", *options) as server,
        Classroom(browser, server) as room,
    ):
        page = room.device()
        type_code(page, server.base, server.code)
        [alias] = aliases(page)
        finish_the_lesson(room, page, alias, tmp_path)
    pupils = md.report(server.database).pupils
    assert pupils[["pupil", "turns"]].to_numpy().tolist() == [[alias, 1]]
