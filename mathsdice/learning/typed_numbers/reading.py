"""Reading what a pupil typed. What can't be read gets a gentle message, and is no attempt."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from mathsdice.engine.dice import Faces
from mathsdice.engine.errors import Refusal
from mathsdice.engine.words import dice_count
from mathsdice.learning.typed_numbers import keyboards, number_words

LONGEST_NUMBER = 80  # widgets/parts/answer.js has it too

# What an answer can be counted in. A plural's "s" may be left off.
DOTS = ("dots", "spots", "pips")
POINTS = ("points", "pts")
ROUGHLY = ("about", "around", "roughly", "approximately", "≈", "~")

_WHOLE = r"\d+|\d{1,3}(?:(?:, ?| |')\d{3})+"
_OPENING = r"(?:(?:it is|it'?s|the answer is|there are) |= ?)?"
_OVER = re.compile(r" ?(?:/|÷|(?<![a-z])(?:(?:chances? )?(?:in|out of)|over)(?![a-z])) ?")
_PER_CENT = re.compile(r"^% ?| ?(?:%|per[ -]?cent)$")
_A_SUM = re.compile(r"[\w)] ?(?:[+×*=]| plus | add | times ) ?[\w(]|\d ?[x-] ?\d")
_CHANCE_HELP = "Type a fraction, a decimal or a percentage. For a percentage, end with %."


class Unreadable(Refusal):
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

    def hundredths(self) -> "Amount":
        return Amount(self.value / 100, None if self.places is None else self.places + 2)


def read_whole(typed: str, units: Iterable[str] = (), hedges: Iterable[str] = ()) -> int:
    """One of `units` may follow the number, and one of `hedges` may come before it."""
    # With three noughts, the dot may be there to mark thousands.
    number = _whole(re.sub(r"(?<=\d)\.00?$", "", _bare(typed, units, hedges)))
    if number is None:
        raise _unreadable(typed, "Type one whole number, using digits.")
    return number


def read_amount(typed: str, units: Iterable[str] = ()) -> Amount:
    text = _bare(typed, units, ROUGHLY)
    amount = _decimal(text) or _fraction(text) or _mixed(text)
    if amount is None:
        raise _unreadable(typed, "Type one number. It can have a decimal point.")
    return amount


def read_chance(typed: str) -> Amount:
    text, signs = _PER_CENT.subn("", _bare(typed, ["chance"], ROUGHLY), count=1)
    if signs:
        # A fraction alone is refused, as 1/6% may be a slip for 1/6.
        if percentage := _decimal(text) or _mixed(text):
            return percentage.hundredths()
    elif number := _decimal(text):
        if number.value > 1:  # it may be a count, or a percentage without its sign
            raise Unreadable(f"A chance is never more than one whole. {_CHANCE_HELP}")
        return number
    elif fraction := _fraction(text):
        return fraction
    raise _unreadable(typed, _CHANCE_HELP)


def with_decimal_point(typed: str) -> str | None:
    """The other way to read a number like 16,667, in which the comma might not mark thousands."""
    found = re.fullmatch(r"(\D*[1-9]\d{0,2}),(\d{3}\D*)", keyboards.plain(typed))
    return f"{found[1]}.{found[2]}" if found else None


def read_dice(typed: str, count: int) -> Faces:
    """Faces in any order, with or without spaces and commas between them."""
    words = re.findall(r"[a-z]+|[^ ,&]", _bare(typed, DOTS))
    faces = [_whole(word) or 0 for word in words if word not in ("and", "a")]
    if not faces or not all(1 <= face <= 6 for face in faces):
        raise Unreadable("Type the number of dots on each die. A die shows 1 to 6.")
    if len(faces) != count:
        raise Unreadable(f"You saw {dice_count(count)}. Give one number for each.")
    return tuple(sorted(faces))


def _bare(typed: str, units: Iterable[str], hedges: Iterable[str] = ()) -> str:
    """The answer without the words around it, or a closing full stop."""
    if len(" ".join(typed.split())) > LONGEST_NUMBER:
        raise Unreadable("That is too long. Type just your answer.")
    text = keyboards.plain(typed)
    if not text:
        raise Unreadable("Put in your answer first.")
    before = "|".join(hedges)
    after = "|".join("(?<![a-z])" + re.sub("s$", "s?", unit) for unit in units)
    found = re.fullmatch(rf"{_OPENING}(?:{before})? ?(.*?) ?(?:{after})?[ .!?…]*", text)
    return found[1] if found else text


def _unreadable(typed: str, advice: str) -> Unreadable:
    if _A_SUM.search(keyboards.plain(typed)):
        return Unreadable("That looks like a sum. Work it out, and type just your answer.")
    return Unreadable(f"I can't read that. {advice}")


def _whole(text: str) -> int | None:
    return int(re.sub(r"\D", "", text)) if re.fullmatch(_WHOLE, text) else number_words.whole(text)


def _decimal(text: str) -> Amount | None:
    """A comma marks thousands where it can, and is otherwise a decimal point."""
    if not re.fullmatch(r"0,\d+", text) and (number := _whole(text)) is not None:
        return Amount(Fraction(number), 0)
    found = re.fullmatch(r"(.*)\.(\d+)|([\d ]*\d),(\d+)|(.*?) ?point (.+)", text)
    if not found:
        return None
    head, tail = (part for part in found.groups() if part is not None)
    ones = _whole(head) if head else 0
    digits = tail if tail.isdecimal() else number_words.digits(tail)
    if ones is None or digits is None:
        return None
    return Amount(ones + Fraction(int(digits), 10 ** len(digits)), len(digits))


def _fraction(text: str) -> Amount | None:
    match _OVER.split(re.sub(r"^a (?=\d|one )|(?<=\d)(?:th|rd|nd)s?$", "", text), maxsplit=1):
        case [above, below] if (top := _decimal(above)) and (bottom := _whole(below)):
            if top.places and bottom == 100:  # a percentage by another name, so it may be rounded
                return top.hundredths()
            return Amount(top.value / bottom, None)
    spoken = number_words.fraction(text)
    return Amount(Fraction(*spoken), None) if spoken else None


def _mixed(text: str) -> Amount | None:
    """Such as '16 2/3' or 'three and a half'."""
    found = re.fullmatch(r"(.+) (?:and|&) (.+)|(.+) (\d+ ?/ ?\d+)", text)
    if not found:
        return None
    head, tail = filter(None, found.groups())
    ones, part = _whole(head), _fraction(tail)
    if ones is None or part is None or part.value >= 1:
        return None
    return Amount(ones + part.value, None)
