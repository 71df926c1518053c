"""Explains a roll's choices at one of three levels: words, counts or values."""

from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from mathsdice.analysis.review import banks_to_lose
from mathsdice.engine.dice import Faces
from mathsdice.engine.rules import Ending, Rules
from mathsdice.engine.state import State
from mathsdice.engine.words import counted, dice_count
from mathsdice.games.advice import Advice, Chance, Choice
from mathsdice.games.odds import LARGEST_GRID, odds
from mathsdice.learning.coach.phrases import Scale, capital, likelihood, to_do

_CHOICES_SHOWN = 3


class Explanation:
    """`is_secret` says whether the pupil has yet to add up a keep. Its total is then never given,
    nor is any number that the total could be read from."""

    def __init__(
        self, rules: Rules, state: State, advice: Advice, is_secret: Callable[[Faces], bool]
    ) -> None:
        self._rules, self._state, self._advice = rules, state, advice
        self._is_secret = is_secret
        self._odds = odds(rules)
        self.scale = Scale(rules, advice.aim)

    def view(self, level: str, theirs: list[Choice], about: Choice) -> dict[str, Any]:
        """`theirs` are the pupil's own choices. The chance given is that of rolling on from
        `about`."""
        rolling = self._twin(about, "roll")
        view: dict[str, Any] = {"chance": "", "grid": None, "choices": [], "working": None}
        if rolling:
            chance = _chance(self._rules, rolling.dice_left)
            view["chance"] = _say_chance(chance, rolling.dice_left, level)
            if level == "counts" and rolling.dice_left <= LARGEST_GRID:
                view["grid"] = dict(_grid(self._rules, rolling.dice_left))
            if level == "values":
                view["working"] = self._working(rolling)
        if level == "values":
            win = self._advice.aim == "win"
            view["measure"] = "Chance of winning" if win else "Points this turn, on average"
            if any(self._hides(each) for each in self._advice):
                view["measure"] += " (the ? is for you to add up)"
            view["choices"] = [
                {
                    "what": capital(to_do(self._rules, each)),
                    "value": self._value(each),
                    "own": each in theirs,
                }
                for place, each in enumerate(self._advice)
                if place < _CHOICES_SHOWN or each in (*theirs, rolling)
            ]
        return view

    def reasons(self) -> list[str]:
        """Why the best choice is best."""
        advice, best = self._advice, self._advice[0]
        if len(advice) == 1 and self._rules.has_bank:
            return ["There is nothing else to keep, and you can't bank yet."]
        if len(advice) == 1:
            return ["That is the only choice."]
        if len({each.value for each in advice}) == 1:
            return ["Every choice is as good as the others here."]
        if advice.aim == "win":
            return ["That gives the best chance of winning."]
        if not self._rules.has_bank:
            better = "low" if self._rules.lowest_wins else "high"
            if best.then:
                return [f"On average, that ends with the {better}est score."]
            return [f"On average, rolling any of them again would not end {better}er."]
        found = []
        if best.then == "roll" and any(each.total > best.total for each in advice):
            found.append("Keeping fewer dice leaves more to roll.")
        if best.then == "bank":
            found.append("On average, rolling loses more than it gains.")
        elif self._twin(best, "bank"):
            found.append("On average, rolling gains more than it loses.")
        if banks_to_lose(self._state, best):
            found.append("But it is the last turn, and that is too few to win. To win, roll on!")
        if best.then == "roll" and any(map(self._wins_at_once, advice)):
            found.append("But you have enough to win the game. To win, bank!")
        return found or ["On average, that gives the most points."]

    def _wins_at_once(self, choice: Choice) -> bool:
        if choice.then != "bank" or self._is_secret(choice.keep):
            return False
        return self._rules.ending(self._state.turn, self._state.score + choice.total) is Ending.WINS

    def _twin(self, choice: Choice, then: str) -> Choice | None:
        return next((c for c in self._advice if (c.keep, c.then) == (choice.keep, then)), None)

    def _hides(self, choice: Choice) -> bool:
        return self._advice.aim == "points" and self._is_secret(choice.keep)

    def _value(self, choice: Choice) -> str:
        if not self._hides(choice):
            return self.scale.number(choice.value)
        more = self.scale.rounded(choice.value - choice.total)
        if not more or self._rules.has_bank:
            return "?"
        return f"? + {self.scale.number(more)}"

    def _working(self, choice: Choice) -> dict[str, Any]:
        hidden = self._hides(choice)
        if hidden and self._rules.has_bank:
            wait = "Pick those dice and add them up. Then I can show my working."
            return {"title": wait, "rows": [], "sum": ""}
        known = choice.total if hidden else 0
        parts = self._odds.working(self._state, choice, self._advice.aim)
        number, total = self.scale.number, self.scale.rounded(choice.value - known)
        shares = [self.scale.rounded(p.chance.fraction * (p.value - known)) for p in parts]
        # The largest share takes up the rounding, so that a pupil's own sum comes out right.
        shares[shares.index(max(shares))] += total - sum(shares)
        dice = dice_count(choice.dice_left)
        return {
            "title": f"What the other {dice} may add" if hidden else f"Rolling {dice}",
            "rows": [
                {
                    "what": capital(part.chance.label),
                    "count": f"{part.chance.count:,}",
                    "out_of": f"{part.chance.out_of:,}",
                    "value": number(part.value - known),
                    "share": number(share),
                }
                for part, share in zip(parts, shares, strict=True)
            ],
            "sum": number(total),
        }


def _say_chance(chance: Chance, dice: int, level: str) -> str:
    if level == "words":
        return f"With {dice_count(dice)}, {chance.label} {likelihood(chance.fraction)}."
    gives = "gives" if chance.count == 1 else "give"
    rolls = f"{chance.count:,} of the {counted(chance.out_of, 'roll')}"
    return f"With {dice_count(dice)}, {rolls} {gives} {chance.label}."


@lru_cache(maxsize=128)
def _chance(rules: Rules, dice: int) -> Chance:
    return odds(rules).chance(odds(rules).risk, dice)


@lru_cache(maxsize=128)
def _grid(rules: Rules, dice: int) -> dict[str, Any]:
    marks = np.packbits(odds(rules).grid(odds(rules).risk, dice))
    label = _chance(rules, dice).label
    return {"dice": dice, "label": label, "marks": b64encode(marks.tobytes()).decode()}
