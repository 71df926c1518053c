"""Scripted games and sheets for the tests."""

from pathlib import Path

import mathsdice as md
from mathsdice.learning.sheets.text import from_text

SAMPLE = Path(__file__).parents[1] / "samples" / "sheet-v1.txt"


def sheet_of(*lines):
    return from_text("\n".join(["mathsdice sheet 1", "Title: Test", *lines]))


def to_send(prompt, words):
    """What a page sends for an answer: a choice goes as its id."""
    return next((each["id"] for each in prompt["choices"] if each["text"] == words), words)


def play(game, script):
    """'123446 1' rolls and keeps, '223346' only rolls, and 'bank' banks. Commas part them."""
    for step in script.split(","):
        rolled, *kept = step.split()
        if rolled == "bank":
            game.bank()
            continue
        game.roll(list(map(int, rolled)))
        if kept:
            game.keep(list(map(int, kept[0])))
    return game


def start(workbook, rules, *names):
    game = md.Game(rules, list(map(workbook.pupil_called, names)), first=names[0])
    workbook.add_game("table", game)
    return game


def farkle(workbook):
    """Red banks 650, loses 650 on two dice, and banks 300. Blue never scores."""
    game = start(workbook, md.Farkle(), "Red", "Blue")
    for turn in ("666234 666, 523 5, bank", "666523 6665, 23", "111234 111, bank"):
        play(game, f"{turn}, 223346")
    return game


def threes_away(workbook):
    """Red scores 8 in four rolls, then 3 in one."""
    game = start(workbook, md.ThreesAway(), "Red")
    return play(game, "13466 13, 246 2, 34 3, 5 5, 12333 12333")
