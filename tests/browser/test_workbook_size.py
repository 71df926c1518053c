"""Workbooks that hold a lot."""

from playwright.sync_api import expect

import mathsdice as md
from mathsdice.learning import marking, table_questions
from mathsdice.learning.saving.handin import read_workbook
from mathsdice.learning.workbook import Workbook
from tests.browser.workbook import button, download, heading, open_saved_work, stored_lines
from tests.workbook.working import attempt, begun, everything, move, text_of, write


def test_a_busy_lesson_is_handed_in_under_500_kb(pupil_page, tmp_path):
    workbook = Workbook("farkle")
    for seed in range(4):
        game = begun(workbook, md.Farkle(target=5000, opening=0), seed).games()[-1]
        while len(game.moves) < 120 and not game.over:
            move(game)
    scoring = table_questions.kept_score(game.rules, (1, 2, 2, 2, 5))
    for number in range(125):
        attempt(workbook, str(3500 + number))
        checked = marking.check(scoring, "350", 0, workbook.pupils[1].id, "table", 2)
        workbook.add_attempt(checked.attempt)
    for number in range(20):
        write(workbook, "I would bank, because it is risky. " * 8, f"why {number}")
    saved = tmp_path / "saved.jsonl"
    saved.write_text(text_of(workbook))

    page = pupil_page.open("farkle", pupil_page.device())
    open_saved_work(page, saved)
    expect(heading(page)).to_have_text("Hello, Red and Blue!")
    page.wait_for_function("[...mathsdiceKeepers.values()][0].pictures.charts.length > 1")
    handed_in = download(page, tmp_path).read_bytes()
    assert handed_in.count(b"<figure>") > 1
    assert len(handed_in) < 500_000
    assert everything(read_workbook(handed_in)) == everything(workbook)


def test_a_browser_that_is_full_warns_and_catches_up_when_there_is_room(pupil_page, tmp_path):
    workbook = begun()
    while len(workbook.games()[0].moves) < 6000:
        move(workbook.games()[0])
    saved = tmp_path / "saved.jsonl"
    saved.write_text(text_of(workbook))
    page = pupil_page.device()
    pupil_page.visit("index", page)
    origin = page.evaluate("location.origin")
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 100_000})
    pupil_page.open(pupil_page.write('md.Lesson("farkle").welcome()'), page)
    open_saved_work(page, saved)
    welcome = page.locator(".md-welcome")
    expect(welcome).to_contain_text("Its storage is blocked or full")

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    page.wait_for_timeout(3100)  # a failed store is left alone for three seconds
    button(page, "OK").click()
    button(page, "Add a partner").click()
    page.keyboard.type("Gold\n")
    expect(welcome).to_contain_text("Your work is saved as you go.")
    assert {entry.line for entry in workbook.entries()} < set(stored_lines(page))
