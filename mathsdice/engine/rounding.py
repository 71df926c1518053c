"""Rounds as pupils are taught to: 6.25 to 6.3. Python's own `round` and formats give 6.2.

Every rounded number that a person reads comes through here, or through widgets/kit/rounding.js.
"""

from decimal import Decimal
from fractions import Fraction
from math import floor

Number = float | Fraction

# A float such as 100 * 0.2875 falls just short of the half that it stands for.
_FLOAT_PLACES = 9


def rounded(number: Number, places: int = 0) -> Fraction:
    """A half goes away from zero."""
    steps = round(abs(Fraction(number)) * 10**places, _FLOAT_PLACES)
    size = Fraction(floor(steps + Fraction(1, 2)), 10**places)
    return -size if number < 0 else size


def decimal(number: Number, places: int = 1) -> str:
    """'6.3', '1,250.0'."""
    steps = int(rounded(number, places) * 10**places)
    return f"{Decimal(f'{steps}e-{places}'):,f}"


def percentage(share: Number, places: int = 1) -> str:
    """A share of 1, as '27.8%'."""
    return f"{decimal(100 * share, places)}%"
