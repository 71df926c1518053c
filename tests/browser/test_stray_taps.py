"""The second tap of a double tap must not press whatever has just appeared under the finger."""

from playwright.sync_api import expect

import mathsdice as md
from tests.browser.table import TableDriver, answered
from tests.browser.workbook import button, heading, join

# Taps `first`, and the moment that `second` is drawn, taps that as if it were in the same place.
# Timed in the page, by the time that each tap carries, so a slow machine makes no difference.
DOUBLE_TAP = """async (first, second) => {
  await new Promise((done) => setTimeout(done, 450)); // or this would be a third tap
  const tap = () => new MouseEvent("click", { bubbles: true, detail: 1, clientX: 9, clientY: 9 });
  const [root, one, two] = [first.closest(".md"), tap(), tap()];
  const find = () => [...root.querySelectorAll("button")]
    .find((each) => (each.ariaLabel ?? each.textContent) === second);
  first.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
  first.dispatchEvent(one);
  while (!find()) await new Promise((done) => setTimeout(done, 10));
  find().dispatchEvent(two);
}"""


def test_a_double_tap_does_not_press_what_has_just_appeared(pupil_page):
    page = pupil_page.run(
        "game = md.Game(md.ThreesAway(), ['Red', 'Blue'])\n_ = game.roll([3, 3, 4, 6, 6])",
        "md.play(game, add='kept', real_dice=True)",
        has_touch=True,
    )
    table = TableDriver(page, md.ThreesAway())

    table.main_button.evaluate(DOUBLE_TAP, "4")
    expect(table.answer_box).to_have_value("")

    table.button("1").evaluate(DOUBLE_TAP, "1")
    expect(table.answer_box).to_have_value("11")

    table.answer_box.fill("0")
    table.button("Check").evaluate(DOUBLE_TAP, "Face 2")
    expect(table.button("Real die 1, empty")).to_be_visible()

    table.button("More").click()
    table.button("Blue has to leave").evaluate(DOUBLE_TAP, "Yes, leave")
    answered(table.root)
    expect(table.button("No, stay")).to_be_visible()
    table.press(table.button("Yes, leave"))


def test_every_widget_has_the_guard(pupil_page):
    page = pupil_page.run(
        "lesson = md.Lesson('stray')\nlesson.welcome()",
        "lesson.experiment('one die', predict=False)",
    )
    join(page, "Red")
    button(page, "Next pupil").evaluate(DOUBLE_TAP, "Go back")
    expect(heading(page)).to_have_text("Goodbye, Red!")

    button(page, "Roll 1").evaluate(DOUBLE_TAP, "Start again")
    button(page, "Roll 1").press("Enter")
    expect(page.locator(".md-count")).to_have_text("2 rolls")
