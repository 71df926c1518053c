"""Goes from screen to screen by the keyboard, and checks each one for access."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.axe import overflowing, violations_in_both_themes
from tests.browser.hands import Keyboard


class Tour(Keyboard):
    def __init__(self, page):
        super().__init__(page)
        self.found = set()

    def look(self, within="html"):
        self.check_focus()
        self.found.update(violations_in_both_themes(self.page, within), overflowing(self.page))

    def go(self, within, *names):
        """Press these buttons in turn, and look at what they bring."""
        widget = self.page.locator(within)
        for name in names:
            self.move(widget.get_by_role("button", name=re.compile(name)).first, widget)
        self.look(within)

    def choose(self, within, name):
        choice = self.page.locator(within).get_by_role("button", name=re.compile(name)).first
        self.press(choice)
        expect(choice).to_have_attribute("aria-pressed", "true")

    def unfold(self, within):
        folded = self.page.locator(f"{within} details:not([open]) > summary:visible")
        while folded.count():
            self.press(folded.first)


@contextmanager
def touring(page):
    tour = Tour(page)
    try:
        yield tour
        tour.check_focus()
    finally:
        assert not tour.found, "\n".join(sorted(tour.found))
