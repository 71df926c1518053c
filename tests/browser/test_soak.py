"""Random taps across the widgets, with reloads, dropped connections and killed kernels.

MATHSDICE_SOAK sets the number of taps in each host. CI runs the short version.
"""

import os
import random
import signal

from playwright.sync_api import expect

from mathsdice.learning.saving.handin import read_workbook
from tests.browser.hosts import Lab
from tests.browser.test_workbook_losses import run_again
from tests.browser.workbook import AWKWARD_TEXT, download, heading, join

TAPS = int(os.environ.get("MATHSDICE_SOAK", "600"))
TAPS_BETWEEN_LOSSES = 200
LESSON = (
    "lesson = md.Lesson('soak')\nlesson.welcome()",
    "lesson.predictions('farkle')",
    "lesson.table(md.Farkle(target=1000), add='total', coach='ask', seed=1)",
    "lesson.table(md.ThreesAway(rounds=1), 'threes', talk=True, flash=True, seed=1)",
    "lesson.chart(md.charts.turn_scores)",
    "lesson.frame()",
    "lesson.review()",
    "lesson.exercises('adding', 'likelihood', 'scoring', 'probability', seed=1)",
    "lesson.experiment('two dice', most=1000, seed=1)",
    "lesson.lab(md.ThreesAway(dice=2, rounds=1), seed=1)",
    "lesson.sheet('farkle')",
    "lesson.hand_in()",
)
KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); sockets.push(this); }
};
"""
# Bots and clocks are left out, because they move the game on between two looks at it.
TAP = """async ({ draws, texts }) => {
  const apologies = [];
  const widgets = [...document.querySelectorAll(".md:not(.md-welcome, .md-hand-in)")];
  const pick = (items, draw) => items[Math.floor(draw * items.length)];
  for (const [first, second, third] of draws) {
    const widget = pick([...widgets, ...document.querySelectorAll(".md-table")], first);
    const name = (each) => each.ariaLabel ?? (each.closest("label") ?? each).textContent;
    const controls = [...widget.querySelectorAll("button, summary, input, textarea, select")]
      .filter((each) => !/bot|clock|Minutes/.test(name(each)))
      .filter((each) => !each.closest("details:not([open]) div"));
    const main = controls.filter((each) => each.matches(".md-main"));
    const control = pick(third < 0.3 && main.length ? main : controls, second);
    if (!control) continue;
    if (control.matches("select, textarea, input:not([type=checkbox], [type=radio])")) {
      const options = control.options && [...control.options].map((each) => each.value);
      control.value = pick(options ?? texts, third);
      control.dispatchEvent(new Event("input", { bubbles: true }));
      control.dispatchEvent(new Event("change", { bubbles: true }));
      control.form?.requestSubmit();
    } else control.click();
    await new Promise((done) => setTimeout(done, 20));
    if (document.body.textContent.includes("that did not work")) apologies.push(control.outerHTML);
  }
  return apologies;
}"""
TEXTS = ["", "1", "3", "7", "150", "1,250", "1/6", "1 2 3", "1 2 3 4 5", "lots", AWKWARD_TEXT]
ON_SCREEN = """() => [
  [...document.querySelectorAll(".md-table section")].map((each) => each.dataset.revision),
  [...document.querySelectorAll(".md-scorecard")].map((each) => each.textContent),
]"""


def work_in(page, folder):
    workbook = read_workbook(download(page, folder).read_bytes())
    assert workbook.faults == []
    return {
        "moves": {game.start.id: game.moves for game in workbook.games()},
        "attempts": workbook.attempts,
        "answers": {asked: answer.value for asked, answer in workbook.written.items()},
    }


def settled(page):
    """What the tables show, once it has stopped changing."""
    shown = None
    while shown != (shown := page.evaluate(ON_SCREEN)):
        page.wait_for_timeout(2000)
    return shown


def test_random_taps_and_losses_lose_nothing_and_show_no_traceback(host, tmp_path):
    pid_file, in_lab = tmp_path / "pid", isinstance(host, Lab)
    tell_pid = f"import os\nwith open({str(pid_file)!r}, 'w') as file: file.write(str(os.getpid()))"
    log = host.server.folder.parent / "server.log"
    logged = log.stat().st_size
    page = host.device(reduced_motion="reduce")
    page.add_init_script(KEEP_SOCKETS)
    host.open(host.write(tell_pid, *LESSON), page)
    join(page, "Red", "Blue")
    chance = random.Random(1)

    def tap(times):
        draws = [[chance.random() for _ in range(3)] for _ in range(times)]
        assert page.evaluate(TAP, {"draws": draws, "texts": TEXTS}) == []

    for batch in range(TAPS // TAPS_BETWEEN_LOSSES):
        tap(TAPS_BETWEEN_LOSSES)
        shown, work = settled(page), work_in(page, tmp_path)
        if batch % 3 == 0:
            page.evaluate("sockets.splice(0).forEach((socket) => socket.close())")
            page.wait_for_function("sockets.some((socket) => socket.readyState === 1)")
        elif batch % 3 == 1 or not in_lab:
            page.reload()
            run_again(host, page) if in_lab else host.start(page)
        else:
            os.kill(int(pid_file.read_text()), signal.SIGKILL)
            page.get_by_role("dialog").get_by_role("button", name="Ok").click()
            run_again(host, page)
        expect(heading(page)).to_contain_text("Hello, Red")
        assert settled(page) == shown
        assert work_in(page, tmp_path) == work
        assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0

    assert all(work.values())
    assert b"Traceback" not in log.read_bytes()[logged:]
