"""Exercises in weighing a risk. Choices are judged on points, for a player who has opened."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from math import copysign
from typing import TYPE_CHECKING, Any, NamedTuple

from mathsdice.engine.dice import FACES
from mathsdice.engine.errors import BadSetting
from mathsdice.engine.rounding import decimal, percentage
from mathsdice.engine.rules import Rules
from mathsdice.engine.state import Turn
from mathsdice.engine.words import dice_count
from mathsdice.games.advice import TooLarge
from mathsdice.learning.exercises.generators.chance import shuffled
from mathsdice.learning.exercises.generators.material import Material, Played
from mathsdice.learning.questions.base import Question
from mathsdice.learning.questions.chances import Expected, Result, mean_of
from mathsdice.learning.questions.choices import MultipleChoice, Option

if TYPE_CHECKING:
    from mathsdice.games.odds import Odds

MOST_RESULTS = 6
_MOST_MADE_UP_STEPS = 50
_CLEAR_GAIN = 0.05
_MARGINS = (0.25, 0.2, 0.15, 0.08, 0.04)


class Stake(NamedTuple):
    rules: Rules
    total: int
    dice: int

    @property
    def risk(self) -> float:
        odds = _odds(self.rules)
        return float(odds.chance(odds.risk, self.dice).fraction)

    @property
    def rolling(self) -> float:
        """The mean points from rolling now, and playing for points after that."""
        odds = _odds(self.rules)
        return odds.plan(odds.practice_state(), "points").rolling(self.total, self.dice, 1)

    @property
    def gain(self) -> float:
        """What rolling adds on average, as a share of the stake."""
        return self.rolling / self.total - 1


def roll_or_bank(material: Material) -> list[Question]:
    try:
        return _roll_or_bank(material)
    except TooLarge:  # the pupil's house rules must not stop their practice
        return _roll_or_bank(replace(material, rules=type(material.rules)(), own=()))


def _roll_or_bank(material: Material) -> list[Question]:
    # Close calls are left out, and easier steps leave out more.
    margin = material.by_step(*_MARGINS) * material.random.choice((1, -1))
    stake, own = None, False
    if material.stretch:
        stake, own = material.find(partial(_close_stakes, margin))
    if stake is None:
        stake, own = material.find(partial(_clear_stakes, margin))
    if stake is None and (made_up := _made_up_stakes(material.rules, margin)):
        stake = material.random.choice(made_up)
    if stake is None:
        stake, own = material.find(partial(_clear_stakes, -margin))
    if stake is None:
        raise BadSetting("These rules leave no clear choice between rolling and banking.")
    rules, total, dice = stake
    facts = (
        f"{'You had' if own else 'You have'} {total:,} at stake in {rules.title}, "
        f"with {dice_count(dice)} to roll.",
        f"The chance of a {rules.bust_name} is about {percentage(stake.risk, 0)}.",
        "You are allowed to bank.",
    )
    rolls = stake.rolling > total
    choose = MultipleChoice(
        "roll-or-bank",
        "Which gets more points on average?",
        (Option("Roll again", right=rolls), Option("Bank", right=not rolls)),
        "Think about what you could gain, and what you could lose.",
        f"Banking gets {total:,}. "
        f"Rolling on, and playing well, averages {decimal(stake.rolling, 0)}.",
        facts,
    )
    return [choose, _why(material, rules, rolls, facts)]


def expected_value(material: Material) -> list[Question]:
    random, rules = material.random, material.rules
    stake, own = material.find(
        lambda played: (each for each in _stakes(played) if each.dice <= material.step // 2)
    )
    if stake and random.random() < 0.7:
        then = "" if stake.rules.keeps_itself else ", keep all that scores"
        story = (
            f"{'You had' if own else 'You have'} {stake.total:,} at stake in {stake.rules.title}. "
            f"You roll {dice_count(stake.dice)}{then}, and stop."
        )
        results = _results(
            0 if stake.rules.is_bust(roll) else stake.total + stake.rules.score(roll)
            for roll in product(FACES, repeat=stake.dice)
        )
    elif material.sometimes(0.3):
        story = f"You roll one die in {rules.title}."
        results = _results(rules.score([face]) for face in FACES)
    else:
        results = ()
    if not 1 < len(results) <= MOST_RESULTS:
        edge, prize = random.randint(2, 5), random.randint(2, 9) * material.by_step(6, 6, 3, 5, 7)
        rest = material.by_step(0, 0, int(material.stretch), 2, 3)
        good = "6" if edge == 5 else f"{edge + 1} or more"
        story = f"You roll one die. A {good} scores {prize}. Anything else scores {rest}."
        results = _results(prize if face > edge else rest for face in FACES)
    ending = "?" if mean_of(results).denominator == 1 else ", to 1 decimal place?"
    return [Expected("expected-value", f"{story} What is the expected score{ending}", results)]


def _why(material: Material, rules: Rules, rolls: bool, facts: tuple[str, ...]) -> MultipleChoice:
    gain, loss = "the points you could gain", "the points you could lose"
    if rolls:
        best, reason = "rolling again", f"Over many turns, {gain} outweigh {loss}."
        luck, due = "Red rolled here once, and scored more.", "A good roll is due."
    else:
        best, reason = "banking", f"Over many turns, {loss} outweigh {gain}."
        luck, due = "Red rolled here once, and lost it all.", f"A {rules.bust_name} is due."
    options = shuffled(
        material.random,
        Option(reason, right=True),
        Option(luck, error="judged-by-luck"),
        Option(due, error="due"),
        Option(f"{best.capitalize()} is always better, whatever is at stake."),
    )
    nudge = "Would you choose the same with far more at stake, or far less?"
    because = "A good choice is one that does well on average. It can still be unlucky."
    return MultipleChoice(
        "roll-or-bank", f"Why is {best} better here?", options, nudge, because, facts
    )


def _stakes(played: Played) -> Iterator[Stake]:
    """Each point in a turn where a player who has opened could roll or bank."""
    rules = played.rules
    for earlier, throw in played.keeps():
        total = earlier + throw.points
        dice = rules.dice_after(Turn(len(throw.faces), (throw,)), throw.kept)
        if rules.may_bank(1, total, dice):
            yield Stake(rules, total, dice)


def _results(scores: Iterable[int]) -> tuple[Result, ...]:
    return tuple(Result(*each) for each in sorted(Counter(scores).items()))


def _clear_stakes(margin: float, played: Played) -> Iterator[Stake]:
    """Where rolling gains at least this share of the stake. A negative margin is a loss."""
    return (each for each in _stakes(played) if each.gain / margin >= 1)


def _close_stakes(margin: float, played: Played) -> Iterator[Stake]:
    """Clear, but not so clear that the easiest step would ask it."""
    return (each for each in _clear_stakes(margin, played) if abs(each.gain) < _MARGINS[0])


def _made_up_stakes(rules: Rules, margin: float) -> list[Stake]:
    """Where one die is a small risk, turns seldom get as far as a clear case for banking."""
    step = _odds(rules).step
    totals = range(2 * step, _MOST_MADE_UP_STEPS * step, step)
    stakes = [Stake(rules, total, 1) for total in totals if rules.may_bank(1, total, 1)]
    return [each for each in stakes if each.gain / copysign(_CLEAR_GAIN, margin) >= 1]


def _odds(rules: Rules) -> "Odds[Any]":
    from mathsdice.games.odds import odds  # it brings NumPy, which most exercises never need

    return odds(rules)
