"""Reading what a pupil typed. What can't be read gets a gentle message, and is no attempt."""

import re
from fractions import Fraction
from typing import NamedTuple

from mathsdice.engine.dice import Faces
from mathsdice.engine.words import dice_count

LONGEST_NUMBER = 30

_WHOLE = r"\d+|\d{1,3}(?:(?:, ?| )\d{3})+"
_DECIMAL = re.compile(rf"({_WHOLE})?\.(\d+)|(0),(\d+)")
_FRACTION = re.compile(rf"({_WHOLE}) ?(?:/|÷|in|out of) ?({_WHOLE})", re.IGNORECASE)
_CHANCE_HELP = "Type a fraction, a decimal or a percentage. For a percentage, end with %."


class Unreadable(ValueError):
    """What was typed is no answer to this question. The message is for the pupil."""


class Amount(NamedTuple):
    value: Fraction
    places: int | None  # decimal places given, or None for a fraction, which is exact

    def is_rounded_from(self, exact: Fraction) -> bool:
        if self.places is None:
            return self.value == exact
        return abs(self.value - exact) <= Fraction(1, 2 * 10**self.places)

    def is_cut_from(self, exact: Fraction) -> bool:
        """Whether these are the first digits of `exact`, as copied from a calculator."""
        return self.places is not None and 0 <= (exact - self.value) * 10**self.places < 1


def read_whole(typed: str) -> int:
    text = _tidy(typed)
    if not re.fullmatch(_WHOLE, text):
        raise Unreadable("I can't read that. Type one whole number, using digits.")
    return _digits(text)


def read_amount(typed: str) -> Amount:
    amount = _amount(_tidy(typed))
    if amount is None:
        raise Unreadable("I can't read that. Type one number. It can have a decimal point.")
    return amount


def read_chance(typed: str) -> Amount:
    text = _tidy(typed)
    amount = _amount(text.removesuffix("%").rstrip())
    if amount is None or (text.endswith("%") and amount.places is None):
        raise Unreadable(f"I can't read that. {_CHANCE_HELP}")
    if amount.places is None:
        return amount
    if text.endswith("%"):
        return Amount(amount.value / 100, amount.places + 2)
    if amount.value > 1:  # it may be a count, or a percentage without its sign
        raise Unreadable(f"A chance is never more than one whole. {_CHANCE_HELP}")
    return amount


def read_dice(typed: str, count: int) -> Faces:
    """Faces in any order, with or without spaces and commas between them."""
    digits = re.sub("[ ,]", "", _tidy(typed))
    if not re.fullmatch("[1-6]+", digits):
        raise Unreadable("Type the number of dots on each die. A die shows 1 to 6.")
    if len(digits) != count:
        raise Unreadable(f"You saw {dice_count(count)}. Give one number for each.")
    return tuple(sorted(map(int, digits)))


def _tidy(typed: str) -> str:
    text = " ".join(typed.split())
    if not text:
        raise Unreadable("Put in your answer first.")
    if len(text) > LONGEST_NUMBER:
        raise Unreadable("That is too long. Type just your answer.")
    return text


def _amount(text: str) -> Amount | None:
    if found := _DECIMAL.fullmatch(text):
        whole, tail = found[1] or "0", found[2] or found[4]
        return Amount(_digits(whole) + Fraction(int(tail), 10 ** len(tail)), len(tail))
    if re.fullmatch(_WHOLE, text):
        return Amount(Fraction(_digits(text)), 0)
    if (found := _FRACTION.fullmatch(text)) and _digits(found[2]):
        return Amount(Fraction(_digits(found[1]), _digits(found[2])), None)
    return None


def _digits(text: str) -> int:
    return int(re.sub("[ ,]", "", text))
