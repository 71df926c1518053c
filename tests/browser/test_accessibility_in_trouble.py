"""The checks of test_accessibility.py, on the screens that come when something is amiss."""

from playwright.sync_api import expect

from tests.browser.axe import ZOOMED
from tests.browser.clock import pause
from tests.browser.test_page import Network
from tests.browser.test_workbook_sharing import NO_STORAGE, REST, WELCOME, failing_disk, rolled_once
from tests.browser.tour import touring
from tests.browser.workbook import button, heading


def test_is_this_you(pupil_page):
    page = pupil_page.run(WELCOME, *REST, viewport=ZOOMED)
    rolled_once(page)
    with touring(
        pupil_page.open(pupil_page.write(WELCOME, *REST), page.context.new_page())
    ) as tour:
        expect(heading(tour.page)).to_have_text("Is this you, Red and Blue?")
        tour.look()
        tour.go(".md-welcome", "someone else")
        tour.unfold(".md-welcome")
        tour.look()
        tour.press(tour.page.get_by_role("button", name="Red and Blue, "))
        expect(heading(tour.page)).to_have_text("Hello, Red and Blue!")
        tour.go(".md-welcome", "Next pupil", "Save my file")


def test_the_saving_warnings(pupil_page, tmp_path):
    page, name = pupil_page.device(ZOOMED), pupil_page.write(failing_disk(tmp_path), *REST)
    page.add_init_script(NO_STORAGE)
    pupil_page.open(name, page)
    with touring(page) as tour:
        tour.go(".md-table", "Start the game")
        alert = page.locator(".md-saving-alert")
        expect(alert).to_contain_text("in this browser or on disk")
        tour.look()
        page.keyboard.press("Escape")
        expect(alert).to_have_count(0)
        expect(button(page, "Roll for Red")).to_be_focused()

    with touring(pupil_page.open(name, pupil_page.device(ZOOMED))) as tour:
        tour.go(".md-table", "Start the game")
        tour.press(button(tour.page, "OK"))


def test_a_connection_that_drops_and_is_then_blocked(pupil_page):
    page = pupil_page.device(ZOOMED)
    network = Network(page)
    pupil_page.open(pupil_page.write(WELCOME, *REST), page)
    with touring(page) as tour:
        tour.go(".md-table", "Start the game")
        network.up = False
        network.drop()
        pause(page)
        tour.press(button(page, "Roll for Red"))
        expect(page.locator("#connection")).to_contain_text("blocks WebSockets")
        expect(page.locator(".md-table")).to_contain_text("is not answering")
        tour.look()
        network.up = True
        expect(page.locator("#connection")).to_be_empty()
        expect(button(page, "Roll for Red")).to_have_count(0)
