"""Plays at the table by clicking, knowing only what a pupil can see."""

import re
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.clock import pause


def answered(part):
    """Wait until Python has answered all that was sent by the widget that this is part of."""
    expect(part.locator("xpath=ancestor-or-self::*[@data-waiting]")).to_have_count(0)


class TableDriver:
    def __init__(self, page, rules, number=0):
        self.page = page
        self.rules = rules
        self.root = page.locator(".md-table").nth(number)
        self.rolled = []  # every roll that the table has shown

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=isinstance(name, str))

    @property
    def dice(self):
        return self.button(re.compile(r"^Die \d+, showing"))

    @property
    def main_button(self):
        return self.root.locator(".md-moves .md-main").first

    @property
    def answer_box(self):
        return self.root.get_by_role("textbox", name="Your answer")

    @property
    def over(self):
        return self.button("Play again").count() > 0

    def faces(self):
        names = self.dice.evaluate_all("dice => dice.map(die => die.ariaLabel)")
        return [int(name[-1]) for name in names]

    def still_faces(self):
        """The dice in the tray when they are only to look at."""
        dice = self.root.locator(".md-tray").get_by_role("img", name="Dice showing")
        return [int(face) for face in re.findall(r"\d", dice.get_attribute("aria-label"))]

    def pressed(self):
        return self.dice.evaluate_all("dice => dice.map(die => die.ariaPressed === 'true')")

    def scorecard(self):
        rows = self.root.get_by_role("table", name="Scorecard").locator("tbody tr").all()
        return {
            row.locator("bdi").inner_text(): number(row.locator(".md-total").inner_text())
            for row in rows
        }

    def revision(self):
        return self.root.locator("section").get_attribute("data-revision")

    def changing(self, act):
        """Do something that moves the game on, and wait until it has."""
        before = self.revision()
        act()
        expect(self.root.locator("section")).not_to_have_attribute("data-revision", before)
        answered(self.root)

    def press(self, button):
        """Pause as a person would, or the table takes this for the second half of a double tap."""
        pause(self.page)
        self.changing(button.click)

    def start(self):
        self.press(self.button("Start the game"))

    def keep(self, faces):
        wanted = list(faces)
        for place, (face, pressed) in enumerate(zip(self.faces(), self.pressed(), strict=True)):
            keep = face in wanted
            if keep:
                wanted.remove(face)
            if keep != pressed:
                self.dice.nth(place).click()
        answered(self.root)

    def good_keep(self, faces):
        if not self.rules.has_bank:
            return (
                faces
                if len(faces) < 4
                else sorted(faces, key=self.rules.worth)[: max(2, faces.count(3))]
            )
        keeps = self.rules.legal_keeps(SimpleNamespace(faces=tuple(faces)))
        return max(keeps, key=keeps.get)

    def right_answer(self):
        """Work out the sum on the screen, or the score of the dice that it is about."""
        numbers = re.findall(r"\d[\d,]*", self.root.locator(".md-sum").inner_text())
        if numbers:
            return sum(map(number, numbers))
        if not self.faces():
            return self.rules.score(self.still_faces())
        kept = zip(self.faces(), self.pressed(), strict=True)
        return self.rules.score(face for face, pressed in kept if pressed)

    def answer(self, typed):
        self.answer_box.fill(str(typed))
        self.changing(lambda: self.answer_box.press("Enter"))

    def answer_all(self):
        while self.answer_box.count():
            self.answer(self.right_answer())

    def pass_every_step(self):
        """Do the sums, and say aloud whatever the table asks the player to."""
        said = self.button(re.compile("^I said (why|it)$"))
        self.answer_all()
        while said.count():
            self.press(said)
            self.answer_all()

    def play_roll(self):
        """Roll, or keep from the roll on the table and then roll on or bank."""
        if self.faces():
            self.keep(self.good_keep(self.faces()))
            if self.button("Add them up").count():
                self.press(self.button("Add them up"))
                self.answer_all()
        pause(self.page)
        banks = self.button(re.compile("^Bank")).count() and "or bank" in self.root.inner_text()
        self.changing((self.button(re.compile("^Bank")) if banks else self.main_button).click)
        self.pass_every_step()
        if self.root.locator(".md-bust").count():
            self.rolled.append(self.still_faces())
        elif self.faces():
            self.rolled.append(self.faces())

    def play_to_end(self):
        for _ in range(200):
            if self.over:
                return
            self.play_roll()
        raise AssertionError("The game did not end")


def number(text):
    return int(text.replace(",", ""))
