"""Every roll of up to ten dice, numbered, so that whole arrays of rolls can be looked up.

Order never matters to a game, so a roll's number stands for its sorted faces. Rolls of fewer dice
come first.
"""

from functools import cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mathsdice.engine.dice import FACES, MOST_DICE, Faces

Ints = NDArray[np.int64]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

_HANDFUL = 6  # one random number below 6**6 is six dice, a digit each in base 6
_HANDFULS = 6**_HANDFUL


@cache
def rolls_of(dice: int) -> tuple[Faces, ...]:
    return tuple(combinations_with_replacement(FACES, dice))


@cache
def rolls_up_to(dice: int) -> tuple[Faces, ...]:
    """The faces of each numbered roll."""
    return tuple(faces for count in range(dice + 1) for faces in rolls_of(count))


def numbers_of(dice: int) -> Ints:
    return np.arange(comb(dice + 5, 6), comb(dice + 6, 6))


@cache
def ways_of(dice: int) -> Ints:
    """In how many orders each roll can fall."""
    alike = (prod(factorial(faces.count(face)) for face in FACES) for faces in rolls_of(dice))
    return np.array([factorial(dice) // each for each in alike])


def chances_of(dice: int) -> Floats:
    return ways_of(dice) / float(6**dice)


@cache
def in_order(dice: int) -> Ints:
    """The number of each of the 6**dice ordered rolls, from all 1s to all 6s."""
    if dice == 0:
        return np.zeros(1, np.int64)
    return _with_one_more(dice - 1)[in_order(dice - 1)].ravel()


def throw(random: np.random.Generator, dice: Ints, most: int = MOST_DICE) -> Ints:
    """Roll so many dice, at most `most`, for each entry. Gives the rolls' numbers."""
    if most <= _HANDFUL:
        places = dice * _HANDFULS
        places += random.integers(_HANDFULS, size=len(dice))
        return np.asarray(_handfuls().take(places), np.int64)
    rolls = throw(random, np.minimum(dice, _HANDFUL), _HANDFUL)
    for die in range(_HANDFUL, most):
        more = np.flatnonzero(dice > die)
        rolls[more] = _with_one_more(die)[rolls[more], random.integers(6, size=len(more))]
    return rolls


@cache
def _with_one_more(dice: int) -> Ints:
    """For each roll of up to so many dice, what it becomes with one more die of each face."""
    number = {faces: place for place, faces in enumerate(rolls_up_to(dice + 1))}
    return np.array(
        [[number[tuple(sorted((*faces, face)))] for face in FACES] for faces in rolls_up_to(dice)]
    )


@cache
def _handfuls() -> NDArray[np.int16]:
    """For 0 to 6 dice, the roll that the last so many digits of each handful make."""
    tables = [np.tile(in_order(dice), 6 ** (_HANDFUL - dice)) for dice in range(_HANDFUL + 1)]
    return np.concatenate(tables).astype(np.int16)
