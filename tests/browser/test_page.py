"""The pupil page in a real browser."""

from playwright.sync_api import expect

COUNTER = "from tests.page.counter import Counter\nCounter()"


def test_a_reload_carries_on(pupil_page):
    page = pupil_page.run(COUNTER)
    page.get_by_role("button", name="Add").click()
    expect(page.get_by_text("Count 1")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Count 1")).to_be_visible()
