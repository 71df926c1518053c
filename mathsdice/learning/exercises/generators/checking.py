"""Exercises in checking another scorekeeper's adding."""

from itertools import accumulate

from mathsdice.learning.exercises.generators.material import Material
from mathsdice.learning.marks import diagnosis
from mathsdice.learning.questions.base import Question
from mathsdice.learning.questions.scorecards import Scorecard
from mathsdice.learning.questions.sums import Sum

# Column sums side by side are left out: a total so large needs no finding.
_BELIEVABLE = ("dropped-carry", "one-out", "subtracted")


def checking(material: Material) -> list[Question]:
    points, own = _turns(material, material.by_step(4, 4, 5))
    totals = list(accumulate(points))
    slips = [
        (_BELIEVABLE.index(mistake), place, total)
        for place in range(1, len(points))
        for mistake, total in diagnosis.adding_slips((totals[place - 1], points[place]))
        if mistake in _BELIEVABLE and total != totals[place]
    ]
    subtlest = min(slips)[0]
    _, place, wrong = material.random.choice([slip for slip in slips if slip[0] == subtlest])
    totals[place:] = accumulate(points[place + 1 :], initial=wrong)
    lead = f"A robot kept score for {'some of your turns' if own else 'a game'}, and made one slip."
    card = Scorecard("checking", f"{lead} Which round did it add wrongly?", points, tuple(totals))
    before, turn = card.terms(card.slip)
    mend = f"Put it right. The score was {before:,}, then came {turn:,} more. What is it now?"
    return [card, Sum("new-total", mend, (before, turn), adds_on=True)]


def _turns(material: Material, count: int) -> tuple[tuple[int, ...], bool]:
    """Game scores can all be round numbers, so the harder steps mix in others."""
    random = material.random
    if material.step > 1 and not material.sometimes(material.by_step(1, 1, 0.5, 0.3, 0)):
        return tuple(random.randint(101, 999) for _ in range(count)), False
    own = [played.ended.points for played in material.own if played.ended.points]
    if len(own) >= count:
        return tuple(random.sample(own, count)), True
    others = [played.ended.points for played in material.others]
    return tuple(random.choices([each for each in others if each], k=count)), False
