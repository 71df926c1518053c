"""Which known mistake leads to a wrong total. Each function repeats the mistakes and compares."""

from collections.abc import Iterator, Sequence

from mathsdice.engine.options import SheetLine

LARGEST_COUNTED = 100  # past this, nobody counts on in ones

Slips = Iterator[tuple[str, int]]  # a mistake's code, and the answer that it gives
Columns = tuple[int, ...]  # 0 is the ones, 1 the tens, and so on


def first_match(slips: Slips, given: int) -> str | None:
    return next((code for code, result in slips if result == given), None)


def adding_slips(terms: Sequence[int]) -> Slips:
    """The likelier mistake comes first, because two can give the same answer."""
    terms = [term for term in terms if term]
    if len(terms) < 2:
        return
    total, columns = sum(terms), _column_sums(terms)
    if max(terms) >= 10:
        for result, _ in _carry_slips(columns):
            yield "dropped-carry", result
        yield "side-by-side", int("".join(map(str, reversed(columns))))
        yield "lined-up-left", sum(int(str(term).ljust(len(columns), "0")) for term in terms)
    if len(terms) == 2:
        yield "subtracted", abs(terms[0] - terms[1])
    if total <= LARGEST_COUNTED or min(terms) < 10:
        yield from _counting_slips(total)


def adding_columns(mistake: str | None, terms: Sequence[int], given: int) -> Columns:
    """Where a mistake of `adding_slips` was made. With none, the one column that is wrong."""
    terms = [term for term in terms if term]
    if len(terms) < 2 or max(terms) < 10:
        return ()
    columns = _column_sums(terms)
    match mistake:
        case "dropped-carry":
            return next((lost for result, lost in _carry_slips(columns) if result == given), ())
        case "side-by-side":  # the column on the left has room for two digits
            return tuple(place for place, column in enumerate(columns[:-1]) if column >= 10)
        case "lined-up-left":
            return tuple(sorted({len(columns) - len(str(term)) for term in terms} - {0}))
        case None if len(str(given)) == len(str(sum(terms))):
            digits = zip(reversed(str(given)), reversed(str(sum(terms))), strict=True)
            wrong = tuple(place for place, (put, right) in enumerate(digits) if put != right)
            return wrong if len(wrong) == 1 else ()
    return ()


def gap_columns(start: int, target: int) -> Columns:
    """Where the target's digit is the smaller, so that the gap between the digits misleads."""
    places = range(len(str(start)))
    return tuple(at for at in places if target // 10**at % 10 < start // 10**at % 10)


def _counting_slips(total: int) -> Slips:
    yield "one-out", total - 1
    yield "one-out", total + 1
    if 10 < total < 100 and total % 10:
        yield "reversed", int(str(total)[::-1])


def scoring_slips(parts: Sequence[SheetLine], earlier: int = 0) -> Slips:
    total = earlier + sum(part.points for part in parts)
    worthless = 0
    for part in parts:
        if part.points == 0:
            worthless += sum(part.example)
            yield "counted-zero-face", total + worthless
    sets = [part for part in parts if len(part.example) > 1]
    for misread in (*([part] for part in sets), sets, parts):
        yield "scored-pips", total + sum(sum(part.example) - part.points for part in misread)


def missing_slips(start: int, target: int) -> Slips:
    yield "added-to-target", start + target
    pairs = zip(str(start).zfill(len(str(target))), str(target), strict=True)
    yield "digit-gaps", int("".join(str(abs(int(a) - int(b))) for a, b in pairs))
    if target <= LARGEST_COUNTED:
        yield from _counting_slips(target - start)


def _column_sums(terms: Sequence[int]) -> list[int]:
    """The sum of each column's digits before any carry, ones first."""
    places = range(len(str(max(terms))))
    return [sum(term // 10**place % 10 for term in terms) for place in places]


def carries(terms: Sequence[int]) -> list[int]:
    """What is carried into each column, ones first, and then out of the last."""
    carried = [0]
    for column in _column_sums(terms):
        carried.append((column + carried[-1]) // 10)
    return carried


def _carry_slips(columns: Sequence[int]) -> Iterator[tuple[int, Columns]]:
    """Each total that dropping carries gives, and the columns whose carries were lost."""
    every = range(len(columns))
    for dropped in (every, every[:-1], *([place] for place in every)):
        total = carry = 0
        lost = []
        for place, column in enumerate(columns):
            carry, digit = divmod(column + carry, 10)
            total += digit * 10**place
            if carry and place in dropped:
                lost.append(place)
                carry = 0
        yield total + carry * 10 ** len(columns), tuple(lost)
