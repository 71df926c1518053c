"""Scoring against a slow method that shares no code with it: try every way to group the dice."""

from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

import mathsdice as md
from mathsdice.engine.state import Throw, Turn

STANDARD = {
    "one": 100, "five": 50, "triple": 100, "three_ones": 300, "four_alike": 1000,
    "five_alike": 2000, "six_alike": 3000, "three_pairs": 1500, "four_and_pair": 1500,
    "two_triplets": 2500, "straight": 1500, "doubling": False,
}  # fmt: skip
HOUSES = {
    "standard": {},
    "doubling": {"doubling": True, "three_ones": 1000, "five_alike": None},
    "no big sets": dict.fromkeys(["four_alike", "five_alike", "six_alike"]),
    "no patterns": dict.fromkeys(["three_pairs", "four_and_pair", "two_triplets", "straight"]),
    "no singles": {"one": None, "five": None},
    "only 1s double": {"triple": None, "doubling": True},
    "parts beat wholes": {"one": 700, "triple": 450, "straight": 10, "six_alike": 20},
}


def groupings(faces):
    if not faces:
        yield []
        return
    for groups in groupings(faces[1:]):
        yield [faces[:1], *groups]
        for place, group in enumerate(groups):
            yield [*groups[:place], faces[:1] + group, *groups[place + 1 :]]


def price_list(table):
    prices = {(1,): table["one"], (5,): table["five"], (1, 2, 3, 4, 5, 6): table["straight"]}
    for a in range(1, 7):
        three = table["three_ones"] if a == 1 else (table["triple"] or 0) * a
        prices[(a,) * 3] = three
        for count, name, times in ((4, "four", 2), (5, "five", 4), (6, "six", 8)):
            doubled = (three or 0) * times
            prices[(a,) * count] = doubled if table["doubling"] else table[f"{name}_alike"]
    for a, b in combinations(range(1, 7), 2):
        prices[a, a, a, b, b, b] = table["two_triplets"]
        prices[a, a, a, a, b, b] = prices[a, a, b, b, b, b] = table["four_and_pair"]
    for a, b, c in combinations(range(1, 7), 3):
        prices[a, a, b, b, c, c] = table["three_pairs"]
    return {group: points for group, points in prices.items() if points}


@pytest.mark.parametrize("house", HOUSES)
def test_every_roll_and_every_keep(house):
    rules = md.Farkle(scoring=md.Scoring(**HOUSES[house]))
    prices = price_list(STANDARD | HOUSES[house])

    @cache
    def worth(kept):
        ways = (way for way in groupings(kept) if all(group in prices for group in way))
        return max((sum(prices[group] for group in way) for way in ways), default=0)

    best = {}
    for count in range(1, 7):
        for roll in combinations_with_replacement(range(1, 7), count):
            handfuls = {kept for size in range(count) for kept in combinations(roll, size + 1)}
            keeps = {kept: worth(kept) for kept in handfuls if worth(kept)}
            best[roll] = max(keeps.values(), default=0)
            turn = Turn(count, (Throw(roll[::-1], "real"),))
            assert rules.legal_keeps(turn) == keeps, roll
            assert rules.score(roll[::-1]) == best[roll], roll
            assert rules.is_bust(roll[::-1]) == (not keeps), roll
            if worth(roll):
                assert rules.keep_points(turn, roll) == worth(roll), roll
                assert sum(part.points for part in rules.keep_parts(roll)) == worth(roll), roll
            else:
                with pytest.raises(md.IllegalMove, match=r"n't score"):
                    rules.keep_points(turn, roll)
    if house == "standard":  # in every order, too
        for count in range(1, 7):
            for roll in product(range(1, 7), repeat=count):
                assert rules.score(roll) == best[tuple(sorted(roll))], roll
