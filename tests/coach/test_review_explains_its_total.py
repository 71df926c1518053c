"""The choices that a review lists add up to its "Choices", and the coach's are not among them."""

from fractions import Fraction
from random import Random

import pytest

import mathsdice as md
from mathsdice.analysis.review import choice_key, review
from mathsdice.learning.coach.advised import advised_in
from mathsdice.learning.coach.story import Story
from tests.coach.helpers import poll

NAMES = ["Red", "Blue"]
GAMES = [md.ThreesAway(rounds=3), md.Farkle(target=1000, opening=0), md.Pig(target=30)]


def number(text):
    return Fraction(text.replace("−", "-").replace(",", "").rstrip("%"))


def half_coached_game(rules, aim, random):
    """Half of the choices are the coach's, and the rest are made at random."""
    game, advised = md.Game(rules, NAMES, seed=random.randrange(10**6)), set()
    while not game.over:
        if not game.state.turn.throws:
            game.roll()
            continue
        advice = md.advise(game, aim)
        choice = random.choice(advice)
        if random.random() < 0.5:
            choice = advice[0]
            advised.add(choice_key(game.state, choice))
        if not rules.keeps_itself:
            game.keep(choice.keep)
        if choice.then:
            getattr(game, choice.then)()
    return game, advised


@pytest.mark.parametrize("judged_on", ["points", "win"])
@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.key)
def test_the_list_explains_the_choices_and_the_parts_explain_the_result(rules, judged_on):
    random, excused, folded = Random(17), 0, 0
    for coached_for in ["points", "win"] * 8:
        game, advised = half_coached_game(rules, coached_for, random)
        looked = review(game, judged_on, advised=advised)
        story = Story(looked, NAMES)
        table, lists = story.splits(), {each["name"]: each for each in story.charges([0, 1])}
        for seat, name in enumerate(NAMES):
            parts = {row["label"]: number(row["cells"][seat]) for row in table["rows"]}
            assert sum(parts.values()) == number(table["result"]["cells"][seat])
            own = lists.get(name, {"total": "0", "shown": [], "rest": [], "rest_total": "0"})
            listed = own["shown"] + own["rest"]
            assert sum(number(each["amount"]) for each in listed) == parts["Choices"]
            assert number(own["total"]) == parts["Choices"]
            assert sum(number(each["amount"]) for each in own["rest"]) == number(own["rest_total"])
            for moment in (looked.moments[each["place"]] for each in listed):
                assert choice_key(moment.landing.after, moment.chosen) not in advised
            folded += len(own["rest"])
        excused += sum(bool(each.advised and each.cost) for each in looked.moments)
    assert excused
    assert folded


def test_rolling_on_in_a_last_turn_that_is_behind_is_not_charged():
    game = md.Game(md.Farkle(target=1000, opening=0), NAMES, first="Red")
    game.roll([6] * 6)
    game.keep([6] * 6)
    game.bank()
    game.roll([4, 4, 4, 4, 2, 3])
    game.keep([4] * 4)
    game.roll([2, 3])
    rows = {row["label"]: row["cells"][1] for row in Story(review(game), NAMES).splits()["rows"]}
    assert rows["Choices"] == "0"
    assert number(rows["Playing for the win"]) < -100


@pytest.mark.parametrize("when", ["ask", "after"])
def test_the_table_remembers_its_coachs_advice_for_the_review(when):
    rules = md.ThreesAway(dice=2, rounds=1)
    md.odds(rules).win_chance()
    game = md.Game(rules, NAMES)
    table = md.play(game, coach=when, coach_aim="win")
    game.roll([3, 3])
    game.keep([3, 3])
    game.roll([3, 1])  # keeping the 1 is best for points, but it loses
    table.handle({"action": "coach", "wish": "ask", "revision": table.view["play"]["revision"]})
    game.keep([3])
    game.roll([6])
    table.handle({"action": "look"})
    game.keep([6])
    assert advised_in(table._context.workbook, game)

    widget = table.review()
    widget.handle({"action": "build"})
    poll(widget, lambda view: view.get("story"))
    widget.handle({"action": "step", "place": 1})
    story = widget.view["story"]
    widget.close()
    assert story["charges"] == []
    assert story["step"]["verdict"] == "The coach's choice, unlucky roll"
    assert {"label": "Playing for the win", "cells": ["0", "+2"]} in story["splits"]["rows"]
