"""How quickly the table answers a click in JupyterLab, and how quickly the package imports.

Run from the top folder: python -m benchmarks.table
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.hosts import Lab
from tests.setup.serving import free_port, fresh_user, serving

CLICKS = 50
BARE_BUTTON = """
import ipywidgets
bare = ipywidgets.Button(description="0").add_class("bare")
bare.on_click(lambda _: setattr(bare, "description", str(int(bare.description) + 1)))
bare
"""
# A table as a lesson has it: work is saved, and a chart beside it follows play.
LESSON = """
lesson = md.Lesson("from-{moves}")
table = lesson.table(md.ThreesAway(rounds=1000, roll_limit=1), add=False)
table.handle(dict(action="start", seats=[dict(names=["Red"])], settings=dict(), real=False))
while len(table.game.moves) < {moves}:
    table.game.keep(table.game.roll())
display(lesson.welcome())
lesson.beside(table, lesson.chart(md.charts.faces))
"""
ALONE = "md.play(md.Game(md.ThreesAway(rounds=1000, roll_limit=1), ['Red']))"
CLICK_TO_PAINT = """(button) => new Promise((resolve) => {
  const watched = button.closest(".md-felt") ?? button;
  const text = button.textContent;
  const changes = new MutationObserver(() => {
    if (button.textContent === text) return;
    changes.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
  });
  changes.observe(watched, { childList: true, characterData: true, subtree: true });
  const began = performance.now();
  button.click();
})"""


def time_clicks(lab):
    cells = [BARE_BUTTON, LESSON.format(moves=10), LESSON.format(moves=1000), ALONE]
    page = lab.run(*cells, reduced_motion="reduce")
    rolls = page.locator(".md-moves .md-main")
    buttons = {
        "bare button": page.locator(".bare"),
        "a lesson's table from move 10": rolls.nth(0),
        "a lesson's table from move 1,000": rolls.nth(1),
        "md.play alone": rolls.nth(2),
    }
    pause = random.Random(1)
    times = {name: [] for name in buttons}
    for _ in range(CLICKS + 2):
        for name, button in buttons.items():
            button.scroll_into_view_if_needed()
            # An uneven wait keeps the clicks out of step with the screen's frames.
            page.wait_for_timeout(pause.uniform(700, 750))
            times[name].append(button.evaluate(CLICK_TO_PAINT))
            if name != "bare button":
                page.wait_for_timeout(450)
                button.evaluate(CLICK_TO_PAINT)  # Finish turn
    return {name: statistics.median(taken[2:]) for name, taken in times.items()}


def import_time(module):
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    runs = [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(7)]
    return 1000 * statistics.median(runs)


def main():
    ours, pandas = import_time("mathsdice"), import_time("pandas")
    print(f"import mathsdice {ours:.1f} ms, pandas {pandas:.0f} ms: ratio {ours / pandas:.3f}")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        home = Path(scratch)
        launch = [sys.executable, "-m", "mathsdice.cli", "--no-browser", "--port", str(free_port())]
        launch += ["--folder", home / "lessons"]
        browser = playwright.chromium.launch(executable_path=os.environ.get("MATHSDICE_BROWSER"))
        with serving(launch, cwd=home, env=fresh_user(home), log=home / "log") as server:
            server.folder = home / "lessons"
            with Lab(browser, server) as lab:
                medians = time_clicks(lab)
    for name, median in medians.items():
        print(f"{name}: {median:.1f} ms, {median / medians['bare button']:.2f} × the bare button")


if __name__ == "__main__":
    main()
