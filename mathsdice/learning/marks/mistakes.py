"""The mistakes that are recognised. Codes are stored in attempts, so they never change.

Feedback holds no digits, so it can't give an answer away.
"""

from collections.abc import Iterable
from typing import NamedTuple

from mathsdice.engine.words import listed

_PLACES = ("one", "ten", "hundred", "thousand", "ten thousand", "hundred thousand", "million")


class Mistake(NamedTuple):
    name: str  # for the teacher
    feedback: str  # for the pupil
    teach_next: str  # for the teacher, once it repeats


MISTAKES = {
    "dropped-carry": Mistake(
        "Carries dropped",
        "A column made ten or more. Did you carry to the next column?",
        "Practise exchanging with place-value counters, and write each carry down.",
    ),
    "side-by-side": Mistake(
        "Column sums written side by side",
        "That is much too big. Each column holds just one digit. Carry the rest.",
        "Estimate before adding, then work on a grid with one digit to a square.",
    ),
    "lined-up-left": Mistake(
        "Numbers lined up on the left",
        "Line the numbers up on the right. Ones go under ones, and tens under tens.",
        "Add numbers of different lengths under place-value headings.",
    ),
    "subtracted": Mistake(
        "Subtracted instead of adding",
        "It looks as if you took away. This time, put the numbers together.",
        "Before each sum, ask whether the answer will be bigger or smaller than its parts.",
    ),
    "one-out": Mistake(
        "Counted on from the wrong number",
        "So close! Say the number you start on. Then count each jump after it, just once.",
        "Move a counter along a number track, counting the jumps and not the squares.",
    ),
    "reversed": Mistake(
        "Digits reversed",
        "Check how you wrote it. The tens come first, then the ones.",
        "Build pairs such as 14 and 41 with tens and ones, and say them aloud.",
    ),
    "counted-zero-face": Mistake(
        "Counted a die that is worth nothing",
        "Not every die scores its dots in this game. Check the rule for each die.",
        "Move the dice that are worth nothing to one side before adding.",
    ),
    "left-out-earlier": Mistake(
        "Left out the points from earlier",
        "Those are just the new points. Add them to the points from before.",
        "Say the total so far aloud before each roll, and jot it down.",
    ),
    "scored-pips": Mistake(
        "Scored a set of dice as the sum of its pips",
        "You added up the dots. In this game, these dice score in a special way.",
        "Sort a roll into scoring sets, and find each one on the scoring sheet.",
    ),
    "added-to-target": Mistake(
        "Added the two numbers in a missing-number sum",
        "You added the two numbers. Find the gap between them instead.",
        "Draw the start and the target on a number line, and count up from one to the other.",
    ),
    "digit-gaps": Mistake(
        "Took the smaller digit from the larger in each column",
        "Add your answer to the first number. Do you go past the target? Try counting up.",
        "Count up through round numbers, then check by adding.",
    ),
    "due": Mistake(
        "Thinks a number is due",
        "A die has no memory. Can the earlier rolls change the next one?",
        "In a long list of rolls, tally what comes straight after each run without a six.",
    ),
    "equal-totals": Mistake(
        "Thinks all totals of two dice are equally likely",
        "Some totals can be made in more ways than others. Count the ways, not the totals.",
        "Fill in the grid of 36 totals, and colour each total differently.",
    ),
    "order-ignored": Mistake(
        "Counts 2 then 5 and 5 then 2 as one outcome",
        "Think of a red die and a blue die. If they swap numbers, that is a different way.",
        "Roll two dice of different colours, and record each roll on the grid of 36.",
    ),
    "six-is-harder": Mistake(
        "Thinks sixes are harder to roll",
        "Waiting for a six can feel slow. But is its face any smaller than the others?",
        "Pool the rolls of the whole class, and compare the six bars.",
    ),
    "small-sample": Mistake(
        "Expects a small sample to look like the theory",
        "A few rolls can look very uneven, even with a fair die. They tell you little about it.",
        "Compare each pair's chart of 12 rolls with the whole class's chart.",
    ),
    "judged-by-luck": Mistake(
        "Judges a choice by how it turned out",
        "One roll can be lucky or unlucky. What would happen if you made that choice many times?",
        "Replay one choice many times, and compare the averages of rolling and banking.",
    ),
    "added-chances": Mistake(
        "Adds the chance for each die, as in 6 × 1/6",
        "Adding the chances counts some rolls twice. With enough dice, it would go past certain!",
        "Roll six dice until a roll has no 1, then count the rolls that miss.",
    ),
    "rounding": Mistake(
        "Rounded too far, or the wrong way",
        "That is close. Check your rounding, or give more digits.",
        "Turn fractions into decimals, and round them on a number line.",
    ),
    "unweighted": Mistake(
        "Averaged the results without their chances",
        "The results are not equally likely. Multiply each one by its chance.",
        "List what 36 typical rolls would score, and find their mean.",
    ),
}

# For a pupil and for their teacher, once it is known which columns went wrong.
_IN_COLUMNS = {
    "dropped-carry": (
        "You made ten or more in {columns}. Did you carry to {next_columns}?",
        "Exchange {exchanges} with place-value counters, and write each carry down.",
    ),
    "side-by-side": (
        "That is much too big. You wrote two digits in {columns}. Write one, and carry the rest.",
        "Estimate before adding. Then exchange {exchanges} on a grid with one digit to a square.",
    ),
    "lined-up-left": (
        "Some ones have slid into {columns}. Line the numbers up on the right.",
        "Add numbers of different lengths under place-value headings, so that the ones stay out "
        "of {columns}.",
    ),
    "digit-gaps": (
        "Look at {columns}. Add your answer to the first number. Do you go past the target?",
        "Count up through round numbers, as the gap between the digits misleads in {columns}. "
        "Then check by adding.",
    ),
}


def mistake_in(code: str, columns: Iterable[int] = ()) -> Mistake:
    """A mistake whose advice names the columns where it was made. The ones are column 0."""
    mistake, places = MISTAKES[code], _nameable(columns)
    if code not in _IN_COLUMNS or not places:
        return mistake
    words = {
        "columns": column_names(places),
        "next_columns": column_names(at + 1 for at in places),
        "exchanges": listed(f"ten {_PLACES[at]}s for a {_PLACES[at + 1]}" for at in places),
    }
    return Mistake(mistake.name, *(each.format_map(words) for each in _IN_COLUMNS[code]))


def column_names(columns: Iterable[int]) -> str:
    """'the tens and hundreds columns', or "" for none."""
    names = [f"{_PLACES[at]}s" for at in sorted(set(columns)) if at < len(_PLACES)]
    return f"the {listed(names)} column{'s' * (len(names) > 1)}" if names else ""


def _nameable(columns: Iterable[int]) -> list[int]:
    """Those that have a name, as does the column that they carry to."""
    return sorted({at for at in columns if at + 1 < len(_PLACES)})
