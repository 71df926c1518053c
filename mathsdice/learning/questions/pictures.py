"""Worked pictures as plain data, which widgets/parts/pictures.js draws.

Each stops short of the answer: None stands where the pupil has to finish.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from mathsdice.engine.dice import Faces
from mathsdice.learning.marks import diagnosis

Picture = dict[str, Any]

MOST_SINGLE_JUMPS = 6


def dice(groups: Iterable[tuple[Faces, str]], caption: str = "") -> Picture:
    """Groups of dice, each with a label under it. Face 0 is a blank die."""
    shown = [{"faces": list(faces), "label": label} for faces, label in groups]
    return {"kind": "dice", "groups": shown, "caption": caption}


def picture_in_words(picture: Picture) -> str:
    """The numbers in a picture that a question shows, for a teacher who can't see it."""
    match picture:
        case {"groups": groups}:
            return f"Dice: {', '.join(str(face) for each in groups for face in each['faces'])}."
        case {"lines": lines}:
            return " ".join(lines)
        case {"heads": heads, "rows": rows}:
            return f"{', '.join(heads)}: {'; '.join(', '.join(row) for row in rows)}."
        case {"counts": counts}:
            return f"Bars for 1 to 6: {', '.join(map(str, counts))}."
    return ""


def steps(*lines: str) -> Picture:
    return {"kind": "steps", "lines": list(lines), "caption": ""}


def mental_method(terms: Sequence[int]) -> tuple[str, int, list[int]]:
    """A way to add in your head: its name, where to start, and the jumps to make."""
    start, *rest = sorted((term for term in terms if term), reverse=True) or [0]
    if len(rest) != 1:
        return "one at a time", start, rest
    other = rest[0]
    pieces = _place_values(other)
    if len(pieces) > 1:
        return "partitioning", start, pieces
    unit = 10 ** (len(str(other)) - 1)
    gap = -start % (unit * 10)
    if 0 < gap < other and gap % unit == 0:
        return ("making ten" if unit == 1 else "bridging"), start, [gap, other - gap]
    if other // unit <= MOST_SINGLE_JUMPS:
        return "counting on", start, [unit] * (other // unit)
    return "partitioning", start, [5 * unit, other - 5 * unit]


_CAPTIONS = {
    "one at a time": "Start with the biggest. Add the others one at a time.",
    "partitioning": "Start with the bigger number. Split the other, and add it in pieces.",
    "making ten": "Jump to the next ten first. Then add what is left.",
    "bridging": "Jump to a round number first. Then add what is left.",
    "counting on": "Start with the bigger number. Count on, one jump at a time.",
}


def adding_pictures(terms: Sequence[int]) -> list[Picture]:
    """A mental method, then columns if the numbers are big enough to need them."""
    terms = [term for term in terms if term]
    if len(terms) < 2:
        return []
    method, start, sizes = mental_method(terms)
    landings = [*accumulate(sizes, initial=start)][1:-1]
    stops = [None if method == "counting on" else stop for stop in landings]
    line = _line(method, _CAPTIONS[method], start, zip(sizes, [*stops, None], strict=True))
    return [line, columns(terms)] if sorted(terms)[-2] >= 10 else [line]


def columns(terms: Sequence[int]) -> Picture:
    """Column addition, with the last column left to do. Both lists run from the ones up."""
    carries = diagnosis.carries(terms)[:-1]
    digits = [sum(terms) // 10**place % 10 for place in range(len(carries) - 1)]
    return {
        "kind": "columns",
        "rows": list(terms),
        "carries": carries,
        "digits": [*digits, None],
        "caption": "Add each column, starting on the right. "
        + ("The small numbers are carries. " if any(carries) else "")
        + "You finish it.",
    }


def counting_up(start: int, target: int) -> Picture:
    """Jumps from `start` to `target` by way of round numbers. Their total is left to find."""
    stops = [start]
    for place in range(1, len(str(target))):
        stop = stops[-1] + -stops[-1] % 10**place
        if stops[-1] < stop < target:
            stops.append(stop)
    unit = 10 ** (len(str(_place_values(target - start)[-1])) - 1)
    if len(stops) == 1 and 1 < (count := (target - start) // unit) <= MOST_SINGLE_JUMPS:
        even = [(unit, None)] * (count - 1) + [(unit, target)]
        return _line("counting up", "Count up. Then add the jumps.", start, even)
    if len(stops) == 1:
        return _line("counting up", "Count up. How big is the jump?", start, [(None, target)])
    jumps = [(to - at, to) for at, to in zip(stops, [*stops[1:], target], strict=True)]
    return _line("counting up", "Count up by round numbers. Then add the jumps.", start, jumps)


def _place_values(number: int) -> list[int]:
    """750 gives 700 and 50."""
    digits = str(number)
    return [int(d) * 10 ** (len(digits) - 1 - at) for at, d in enumerate(digits) if d != "0"]


def _line(
    method: str, caption: str, start: int, jumps: Iterable[tuple[int | None, int | None]]
) -> Picture:
    return {
        "kind": "line",
        "method": method,
        "start": start,
        "jumps": [{"by": by, "to": to} for by, to in jumps],
        "caption": caption,
    }
