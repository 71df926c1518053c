"""Exercises in counting and adding."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from mathsdice.engine.dice import FACES
from mathsdice.engine.options import SheetLine
from mathsdice.learning import diagnosis, table_questions
from mathsdice.learning.generators.material import Material, Played
from mathsdice.learning.questions.base import Question
from mathsdice.learning.questions.looking import Bars, Dots
from mathsdice.learning.questions.sums import Estimate, Missing, Score, Sum

_UNIT_NAMES = {10: "ten", 100: "hundred", 1000: "thousand", 10_000: "ten thousand"}


def subitising(material: Material) -> list[Question]:
    faces, _ = material.dice(material.by_step(1, 1, 2, 2, 3))
    largest = material.by_step(4, 6, 4, 6)
    faces = tuple(f if f <= largest else material.random.randint(1, largest) for f in faces)
    return [Dots("subitising", "How many dots?", faces)]


def adding_dice(material: Material) -> list[Question]:
    faces, own = material.dice(material.by_step(2, 2, 3, 4, 5))
    # A pupil who has just learnt that a face is worth nothing is not asked to count its dots.
    rules = material.rules
    counted = [face for face in FACES if rules.score((face,)) or rules.is_bust((face,))]
    if material.own and not set(faces) <= set(counted):
        faces, own = tuple(material.random.choices(counted, k=len(faces))), False
    parts = tuple(SheetLine(f"a {face}", (face,), face) for face in faces)
    prompt = "You rolled these. " * own + "How many dots are there altogether?"
    return [Score("adding-dice", prompt, parts)]


def scoring(material: Material) -> list[Question]:
    sizes = material.by_step((1, 2), (2, 3), (3, 4), (3, 4, 5), (4, 5, 6))

    def keeps(played: Played) -> Iterator[Score]:
        for _, throw in played.keeps():
            if len(throw.kept) in sizes:
                yield table_questions.kept_score(played.rules, throw.kept)

    rules = material.rules
    question, own = material.find(keeps)
    if question is None:
        example = material.random.choice(rules.scoring_sheet()).example
        question = table_questions.kept_score(rules, example)
    verb = "rolled" if rules.keeps_itself else "kept"
    dice = "this" if len(question.faces) == 1 else "these"
    lead = f"You {verb} {dice} in {rules.title}." if own else f"You are playing {rules.title}."
    return [replace(question, prompt=f"{lead} {question.prompt}")]


def running_total(material: Material) -> list[Question]:
    def sums(played: Played) -> Iterator[tuple[int, ...]]:
        points = tuple(throw.points for _, throw in played.keeps() if throw.points)
        longest = material.by_step(2, 2, 3, 3, 4)
        for end in range(2, len(points) + 1):
            folded = max(end - longest, 0) + 1
            yield (sum(points[:folded]), *points[folded:end])

    terms, own = material.find(sums)
    lead = "You kept these points in one turn." if own else "A player keeps these points in a turn."
    prompt = f"{lead} What is the running total?"
    return [Sum("running-total", prompt, terms or _any_pair(material), adds_on=True)]


def new_total(material: Material) -> list[Question]:
    def sums(played: Played) -> Iterator[tuple[int, ...]]:
        terms = played.ended.total - played.ended.points, played.ended.points
        carried = sum(diagnosis.carries(terms))
        if all(terms) and carried in material.by_step((0,), (0, 1), range(1, 10)):
            yield terms

    terms, own = material.find(sums)
    score, turn = terms or _any_pair(material)
    who = "You" if own else "A player"
    prompt = f"{who} had {score:,}, then scored {turn:,} more. What is the new score?"
    return [Sum("new-total", prompt, (score, turn), adds_on=True)]


def adding(material: Material) -> list[Question]:
    return [Sum("adding", "Add these numbers.", _any_pair(material))]


def estimating(material: Material) -> list[Question]:
    terms = _any_pair(material, uneven=False)
    unit = 10 ** (len(str(terms[0])) - 1)
    prompt = f"Estimate first. Round each number to the nearest {_UNIT_NAMES[unit]}, then add."
    return [
        Estimate("estimating", prompt, terms, unit),
        Sum("adding", "Now find the exact total. Is it close to your estimate?", terms),
    ]


def missing_addend(material: Material) -> list[Question]:
    def gaps(played: Played) -> Iterator[tuple[int, int]]:
        total = played.ended.total
        unit = 10 ** max(len(str(total)) - 1, 1)
        target = total - total % unit + unit * material.by_step(1, 1, 2, 3)
        if material.step and played.rules.goal:
            target = played.rules.goal
        if 0 < total < target:
            yield total, target

    random = material.random
    gap, own = material.find(gaps)
    # Game scores can all be round numbers, so the harder steps mix in others.
    if gap is None or random.random() < material.by_step(0, 0, 0.3, 0.5, 0.7):
        target = gap[1] if gap else material.by_step(10, 20, 100, 1000, 3000)
        gap, own = (random.randint(1, target - 1), target), False
    start, target = gap
    prompt = f"{'You' if own else 'A player'} had {start:,}. How many more to reach {target:,}?"
    return [Missing("missing-addend", prompt, start, target)]


def reading_charts(material: Material) -> list[Question]:
    faces, own = material.run_of_dice(material.by_step(12, 18, 24, 30, 36))
    counts = tuple(faces.count(face) for face in FACES)
    high, low = sorted(material.random.sample(FACES, 2), key=lambda face: -counts[face - 1])
    asks = [
        (f"How many showed {high}?", (high,), ()),
        (f"How many showed {high} or {low}?", (high, low), ()),
        (f"How many more showed {high} than {low}?", (high,), (low,)),
        ("How many showed more than 3?", (4, 5, 6), ()),
    ]
    ask, add, take = material.random.choice(asks[: material.by_step(1, 2, 3, 4)])
    lead = "This chart shows dice that you rolled." if own else "This chart shows some dice rolls."
    return [Bars("reading-charts", f"{lead} {ask}", counts, add, take)]


def pair_with_carries(random: Random, digits: int, carries: int, uneven: bool) -> tuple[int, int]:
    """Two numbers whose sum has just this many carries. `uneven` takes a digit off the second."""
    carrying = random.sample(range(digits - uneven), carries)
    first = second = carry = 0
    for place in range(digits):
        # Neither number starts with 0, and the first doesn't end with one.
        tops = range(place in (0, digits - 1), 10)
        bottoms = range(place == digits - 1 - uneven, 10 if place < digits - uneven else 1)
        fits = [
            pair
            for pair in product(tops, bottoms)
            if (sum(pair) + carry > 9) == (place in carrying)
        ]
        top, bottom = random.choice(fits)
        first, second = first + top * 10**place, second + bottom * 10**place
        carry = place in carrying
    return first, second


def _any_pair(material: Material, uneven: bool = True) -> tuple[int, int]:
    digits = material.digits or max(material.by_step(2, 2, 3, 4, 5), material.carries or 0)
    carries = material.carries
    if carries is None:
        carries = min(material.by_step(0, 1, 2, 2, 3), digits)
    uneven = uneven and digits > max(2, carries) and material.random.random() < 1 / 3
    return pair_with_carries(material.random, digits, carries, uneven)
