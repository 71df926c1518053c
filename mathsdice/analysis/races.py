"""The labs' long work, boiled down to a few figures. It runs in the worker."""

from collections.abc import Callable
from math import ceil, hypot
from typing import TYPE_CHECKING, NamedTuple

from mathsdice.engine.errors import BadSetting
from mathsdice.engine.rules import Rules
from mathsdice.games.advice import Progress
from mathsdice.games.bots import Best, BotLike

if TYPE_CHECKING:
    import pandas as pd

LONGEST_TESTED_GAME = 1_000  # turns each


class Estimate(NamedTuple):
    """The true value is within `margin` of `value` 19 times in 20. An exact one has no margin."""

    value: float
    margin: float = 0.0

    def against(self, other: "Estimate") -> int:
        """1 if this is clearly more, -1 if it is clearly less, and 0 if we can't tell."""
        gap = round(self.value - other.value, 9)
        unsure = hypot(self.margin, other.margin)
        return (gap > unsure) - (gap < -unsure)


class RaceResult(NamedTuple):
    wins: Estimate  # the rule's percentage of the games, with a draw as half
    first_wins: Estimate  # the percentage won by whichever of the two started


class Character(NamedTuple):
    """What a game is like when Best plays Best."""

    mean_turn: Estimate
    turns: Estimate  # both players' together
    first_wins: Estimate


def race(
    rules: Rules, rule: BotLike, rival: BotLike, games: int, seed: int | None, progress: Progress
) -> RaceResult:
    """Each starts half of the games, because starting can be an edge."""
    import pandas as pd

    from mathsdice.analysis.simulation import simulate

    other_seed = None if seed is None else seed ^ 1
    leading = simulate(rules, [rule, rival], games // 2, seed, _half(progress, 0))
    following = simulate(rules, [rival, rule], games // 2, other_seed, _half(progress, 1))
    return RaceResult(
        _wins(pd.concat([leading[leading["seat"] == 0], following[following["seat"] == 1]])),
        _wins(pd.concat([leading[leading["seat"] == 0], following[following["seat"] == 0]])),
    )


def compare(
    before: Rules, after: Rules, games: int, seed: int | None, progress: Progress
) -> tuple[Character, Character]:
    changed = _character(after, games, seed, _half(progress, 0))  # first, as it may be refused
    other_seed = None if seed is None else seed ^ 1
    return _character(before, games, other_seed, _half(progress, 1)), changed


def _character(rules: Rules, games: int, seed: int | None, progress: Progress) -> Character:
    from mathsdice.analysis.simulation import simulate
    from mathsdice.games.odds import odds

    mean_turn = odds(rules).expected_turn()
    lengths = [rules.round_limit, rules.goal and rules.goal / mean_turn]
    if min(filter(None, lengths), default=0) > LONGEST_TESTED_GAME:
        raise BadSetting(
            f"That game would last over {LONGEST_TESTED_GAME:,} turns each. Make it shorter."
        )
    played = simulate(rules, [Best(), Best()], games, seed, progress)
    turns = played.groupby("game")["turns"].sum()
    length = _to_one_place(turns.mean(), 1.96 * turns.std() / games**0.5)
    return Character(Estimate(mean_turn), length, _wins(played[played["seat"] == 0]))


def _wins(rows: "pd.DataFrame") -> Estimate:
    from mathsdice.analysis.simulation import win_rates

    rate = win_rates(rows.assign(player="all")).iloc[0]
    return _to_one_place(100 * rate["win_rate"], 100 * rate["margin"])


def _to_one_place(value: float, margin: float) -> Estimate:
    """Pupils can then check a verdict against the very figures that they are shown."""
    return Estimate(round(float(value), 1), ceil(10 * margin) / 10)


def _half(progress: Progress, which: int) -> Callable[[float], None]:
    return lambda share: progress((which + share) / 2)
