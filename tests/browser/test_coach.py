"""The coach, the worker and the review, in both hosts."""

import re
import secrets

import psutil
from playwright.sync_api import expect

import mathsdice as md
from tests.browser.axe import faults_when_zoomed
from tests.browser.table import TableDriver
from tests.coach.helpers import until


def workers():
    """Those that this test's own server has started."""
    found = []
    for process in psutil.Process().children(recursive=True):
        try:
            if "worker.child" in " ".join(process.cmdline()):
                found.append(process)
        except psutil.NoSuchProcess:
            continue
    return found


def test_the_table_answers_while_a_solve_runs_and_stop_stops_it(host):
    page = host.run(
        # Solves are shared, so this is a target that no other test has.
        'game = md.Game(md.Farkle(target=10_050), ["Red", md.Best("win")], first="Red")',
        "_ = game.roll([4, 4, 4, 2, 3, 6])",
        'md.play(game, coach="ask", coach_level="counts", coach_aim="win")',
    )
    table = TableDriver(page, md.Farkle())
    bar = table.root.get_by_role("progressbar")
    expect(bar).to_have_attribute("aria-valuenow", re.compile("[1-9]"))
    expect(table.root).to_contain_text("“Best to win” is playing for points for now.")

    table.button("Ask the coach").click()
    coach = table.root.get_by_role("region", name="Coach")
    expect(coach).to_contain_text("60 of the 216 rolls give a farkle")
    expect(coach).to_contain_text("This advice is for points.")
    expect(coach.locator("canvas")).to_be_visible()
    table.keep([4, 4, 4])
    expect(table.button("Roll 3 dice")).to_be_visible()
    assert len(workers()) == 1

    table.button("Stop").click()
    expect(bar).to_have_count(0)
    until(lambda: not workers())
    expect(table.button("Work out how to win")).to_be_visible()
    assert faults_when_zoomed(page, ".md") == []
    expect(coach).to_contain_text("This advice is for points.")


def test_a_coached_game_and_its_review(host):
    page = host.run(
        f'lesson = md.Lesson("coach-{secrets.token_hex(4)}")',
        "lesson.table(md.ThreesAway(dice=3, rounds=1), add=False, seed=4)",
        "lesson.review()",
    )
    table, review = TableDriver(page, md.ThreesAway(dice=3)), page.locator(".md-review")
    expect(review).to_contain_text("Finish a game")
    table.root.get_by_text("Add a coach").click()
    table.button(re.compile("After I choose")).click()
    table.start()
    table.play_to_end()
    expect(table.root.get_by_role("region", name="Coach")).to_contain_text("Blue kept")

    review.scroll_into_view_if_needed()
    expect(review).to_contain_text("Roll 1 of")
    review.get_by_role("button", name="Next").click()
    expect(review).to_contain_text("Roll 2 of")
    scores = [str(score) for score in table.scorecard().values()]
    expect(review.locator("tfoot td")).to_have_text(scores)
    expect(review.locator(".md-plot .scatterlayer .trace")).to_have_count(2)
    review.get_by_role("button", name="To win").click()
    expect(review).to_contain_text("Chance at the end")
