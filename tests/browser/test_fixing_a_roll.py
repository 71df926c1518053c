"""No other button, key or player can throw away real dice that are being typed in."""

import re

from playwright.sync_api import expect

import mathsdice as md
from tests.browser.clock import pause
from tests.browser.table import TableDriver


def real_farkle(host, players):
    game = f"md.Game(md.Farkle(), {players}, first='Red')"
    return TableDriver(host.run(f"md.play({game}, add=True, real_dice=True)"), md.Farkle())


def tap_faces(table, faces):
    for face in faces:
        table.button(f"Face {face}").click()


def enter(table, faces):
    tap_faces(table, faces)
    table.press(table.button("Use these dice"))


def test_a_fix_offers_only_its_own_buttons_and_is_on_offer_during_a_sum(pupil_page):
    table = real_farkle(pupil_page, "['Red', 'Blue']")
    enter(table, "555234")
    table.keep([5, 5, 5])
    table.press(table.button("Add them up"))
    table.answer_box.fill("50")
    table.button("Fix the last roll").click()
    table.button("Go back").click()
    expect(table.answer_box).to_have_value("50")
    pause(table.page)
    table.answer(500)

    table.button("Fix the last roll").click()
    worded = table.root.get_by_role("button").filter(has_text=re.compile(r"\w"))
    expect(worded).to_have_text(["Rules", "Use these dice", "Go back"])
    for die in (1, 2, 3):
        table.button(f"Real die {die}, 5").click()
        tap_faces(table, "6")
    table.page.keyboard.press("b")
    table.press(table.button("Use these dice"))
    table.press(table.button("Add them up"))
    table.answer(600)
    table.press(table.button("Bank 600"))
    assert table.scorecard()["Red"] == 600


def test_a_bot_waits_for_a_fix(pupil_page):
    table = real_farkle(pupil_page, "['Red', md.BankAt(300)]")
    table.page.clock.install()
    enter(table, "223346")
    table.button("Fix the last roll").click()
    table.button("Real die 6, 6").click()
    table.page.clock.fast_forward(30_000)
    enter(table, "1")
    assert table.faces() == [2, 2, 3, 3, 4, 1]


def test_a_half_typed_roll_outlasts_a_look_at_the_last_one(pupil_page):
    table = real_farkle(pupil_page, "['Red', 'Blue']")
    enter(table, "223346")
    tap_faces(table, "15")
    table.button("Fix the last roll").click()
    table.button("Go back").click()
    enter(table, "2346")
    assert table.faces() == [1, 5, 2, 3, 4, 6]
