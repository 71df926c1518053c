"""Pig at the table, with the pupils adding, and its frame and chart beside it."""

import re

from playwright.sync_api import expect

import mathsdice as md
from tests.browser.axe import overflowing, violations_in_both_themes
from tests.browser.hosts import LAPTOP, PHONE, TABLET
from tests.browser.table import TableDriver

TARGET = 15
BANK_AT = 8


def test_a_whole_game_of_you_add_with_its_frame_and_chart(pupil_page):
    page = pupil_page.run(
        "lesson = md.Lesson('pig')",
        f"table = lesson.table(md.Pig(target={TARGET}), seed=6)",
        "lesson.beside(table, lesson.chart(md.charts.race))",
        "lesson.frame('turns')",
    )
    table = TableDriver(page, md.Pig(target=TARGET))
    table.start()
    scores, turns, asked = {"Red": 0, "Blue": 0}, [], []

    def add(first, second):
        if first:
            expect(table.root.locator(".md-sum")).to_contain_text(f"{first} + {second}")
            if not asked:
                table.answer(first + second + 1)
                expect(table.root.locator(".md-question .md-warning")).to_be_visible()
            asked.append((first, second))
            table.answer(first + second)
        expect(table.answer_box).to_have_count(0)
        return first + second

    while not table.over:
        whose, points = table.root.locator(".md-turn h3").inner_text(), 0
        player = next(name for name in scores if name in whose)
        while points < BANK_AT:
            table.press(table.button(re.compile("^Roll")))
            if table.root.locator(".md-bust").count():
                points = 0
                break
            points = add(points, *table.faces())
        else:
            table.press(table.button(re.compile("^Bank")))
            scores[player] = add(scores[player], points)
        turns.append(points)
        assert table.scorecard() == scores

    assert 0 in turns
    expect(table.root.locator(".md-turn h3")).to_contain_text(max(scores, key=scores.get))
    frame = page.locator(".md-frame")
    frame.scroll_into_view_if_needed()
    expect(frame.locator("tbody tr")).to_have_count(len(turns))
    column = [name.lower() for name in frame.locator("th").all_text_contents()].index("points")
    expect(frame.locator(f"td:nth-child({column + 1})")).to_have_text(list(map(str, turns)))
    chart = page.locator(".md-chart")
    expect(chart.locator("figcaption")).to_contain_text(str(max(scores.values())))
    expect(chart.locator(".legendtext")).to_contain_text(list(scores))
    assert violations_in_both_themes(page) == []
    for size in (PHONE, TABLET, LAPTOP):
        page.set_viewport_size(size)
        assert overflowing(page) == []
