"""On a laptop's touch screen, feedback is in sight along with the dice and the number pad."""

from playwright.sync_api import expect

import mathsdice as md
from tests.browser.clock import pause
from tests.browser.table import TableDriver

WINDOW = {"width": 1366, "height": 650}  # what a browser leaves of 768


def test_feedback_is_never_below_the_pad_or_off_the_screen(pupil_page):
    page = pupil_page.run(
        "game = md.Game(md.Farkle(), ['Red'])\n_ = game.roll([1, 5, 5, 2, 3, 3])",
        "md.play(game, add=True)",
        viewport=WINDOW,
        has_touch=True,
    )
    table = TableDriver(page, md.Farkle())
    table.keep([1, 5, 5])
    table.press(table.button("Add them up"))
    pad, feedback = table.root.get_by_label("Number pad"), table.root.locator(".md-feedback")
    for typed, words in (("", "answer first"), ("7", "You put: 7"), ("8", "You put: 8")):
        table.answer_box.fill(typed)
        pause(page)
        table.button("Check").tap()
        expect(feedback).to_contain_text(words)
        for part in (feedback, pad, table.dice.first):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert feedback.bounding_box()["y"] <= pad.bounding_box()["y"]
