"""What the lessons' figures are worked out with: the package, or counting every roll."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, factorial
from pathlib import Path

from numpy.polynomial import Polynomial

import mathsdice as md
from mathsdice.games.bots import workshop
from mathsdice.learning.marks.diagnosis import adding_slips

LESSONS = Path(__file__).parents[2] / "lessons"
FACES = range(1, 7)
score = md.Farkle().score


def farkle(**changes):
    return md.odds(md.Farkle(**changes))


def house(**scoring):
    return farkle(scoring=md.Scoring(**scoring))


def threes(**changes):
    return md.odds(md.ThreesAway(**changes))


def mean(**changes):
    """The best average turn in Threes Away."""
    return threes(**changes).expected_turn()


def worth(*faces):
    return md.ThreesAway().score(faces)


def turn_lengths(**changes):
    return threes(**changes).turn_chances().rolls


def keeping(most):
    return threes().turn_chances(md.KeepUpTo(most)).mean


def slider_mean(rules, values):
    """The average turn of a rule that is built in the strategy lab."""
    return md.odds(rules).turn_chances(workshop(rules).build(values)).mean


def best_sliders():
    """No die is worth 3, and keeping a 4 never helps."""
    tried = {each: slider_mean(md.ThreesAway(), each) for each in product(range(3), repeat=4)}
    return min(tried.items(), key=lambda each: each[1])


def following_the_map():
    rules = md.Farkle()
    sliders = enumerate(workshop(rules).sliders, start=1)
    return slider_mean(rules, [min(farkle().bank_from(dice), each.most) for dice, each in sliders])


def banking(points):
    return farkle().turn_chances(md.BankAt(points))


def rolling(stake, dice):
    """The average from rolling now in Farkle, and playing for points afterwards."""
    odds = farkle()
    return odds.plan(odds.practice_state(), "points").rolling(stake, dice, 1)


def roll_once(stake, dice):
    scores = [score(roll) for roll in product(FACES, repeat=dice)]
    return sum(stake + points for points in scores if points) / len(scores)


def farkles(dice, **scoring):
    return house(**scoring).chance("farkle", dice).count


def risk(dice):
    return float(farkle().farkle_chance(dice))


def three_dice_scores():
    return sorted({score(roll) for roll in product(FACES, repeat=3)} - {0})


def _advice(roll, **changes):
    game = md.Game(md.ThreesAway(**changes), ["Red", "Blue"])
    game.roll(roll)
    return md.advise(game)


def best_keep(*roll, **changes):
    return " ".join(map(str, _advice(roll, **changes)[0].keep))


def after_keeping(roll, keep):
    return next(choice.value for choice in _advice(roll) if choice.keep == keep)


def last_player_wins(theirs, face, keeps):
    """In one round, with 5 so far, a 3 and `face` are rolled. A draw counts as half."""
    game = md.Game(md.ThreesAway(rounds=1), ["Red", "Blue"])
    first_turn = [3, 3, 3, theirs - 5, 5]
    for roll, kept in ((first_turn, first_turn), ([3, 1, 4, 6, 6], [3, 1, 4])):
        game.roll(roll)
        game.keep(kept)
    assert (game.scores["Red"], game.turn_total) == (theirs, 5)
    game.roll([3, face])
    wanted = tuple(sorted([3, face] if keeps else [3]))
    return next(choice.value for choice in md.advise(game, "win") if choice.keep == wanted)


def usual_turns(**changes):
    """The median length of a Farkle game between two players who bank at 300."""
    played = md.simulate(md.Farkle(**changes), [md.BankAt(300)] * 2, games=10_000, seed=1)
    return int(played.groupby("game").turns.sum().median())


def median_turn(bank_at):
    so_far = 0
    for points, chance in sorted(banking(bank_at).points.items()):
        so_far += chance
        if so_far >= 0.5:
            return points
    raise AssertionError("The chances add up to less than a half")


def mean_kept_face():
    """For a Threes Away player who keeps 1s and 2s, counting a 3 as three."""
    game = md.Game(md.ThreesAway(rounds=100), [md.KeepUpTo(2)] * 8, seed=1)
    return game.rolls().query("kept").face.mean()


def ways(*totals):
    return sum(first + second in totals for first, second in product(FACES, FACES))


def differences():
    counts = Counter(abs(first - second) for first, second in product(FACES, FACES))
    return [counts[gap] for gap in sorted(counts)]


def first_to(points, chance):
    return sum(comb(points - 1 + k, k) * chance**points * (1 - chance) ** k for k in range(points))


def some_face_missing(rolls):
    terms = (comb(6, k) * (-1) ** (k + 1) * Fraction(6 - k, 6) ** rolls for k in FACES)
    return float(sum(terms))


def loaded_face_leads(rolls):
    """The chance that a face with twice the chance of each other is alone at the top."""
    chance = 0
    for times in range(1, rolls + 1):
        fewer = Polynomial([1 / factorial(k) for k in range(times)]) ** 5
        if (rest := rolls - times) <= fewer.degree():
            orders = fewer.coef[rest] * factorial(rolls) / factorial(times)
            chance += orders * 2**times / 7**rolls
    return chance


def listed(numbers):
    *first, last = (f"{number:,}" for number in numbers)
    return f"{', '.join(first)} and {last}"


def same(*values):
    (value,) = set(values)
    return value


def missing_score():
    made = three_dice_scores()
    return same(*(points for points in (150, 250, 350, 400) if points not in made))


def scoring_sets(points, dice=5):
    sets = (roll for roll in combinations_with_replacement(FACES, dice) if worth(*roll) == points)
    return "; ".join(" ".join(map(str, roll)) for roll in sets)


def possible_scores():
    return {worth(*dice) for dice in combinations_with_replacement(FACES, 5)}


def slip(mistake, *terms):
    return next(total for code, total in adding_slips(terms) if code == mistake)


def three_dice_ways(total):
    return sum(sum(roll) == total for roll in product(FACES, repeat=3))


def model_bot():
    """The bot that the last lesson's notes give as an answer."""
    notes = (LESSONS / "notes" / "be-the-data-scientist.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", notes, re.DOTALL)[1], names)
    return names["my_bot"]


def bot_mean():
    return threes().turn_chances(model_bot()).mean
