"""The labs' long work, boiled down to a few figures. It runs in the worker."""

from collections.abc import Callable
from math import ceil, hypot
from typing import TYPE_CHECKING, NamedTuple

from mathsdice.engine.errors import BadSetting
from mathsdice.engine.rounding import rounded
from mathsdice.engine.rules import Rules
from mathsdice.games.advice import Progress
from mathsdice.games.bots import Best, Bot, BotLike, as_bot

if TYPE_CHECKING:
    from mathsdice.games.rolls import Floats

LONGEST_TESTED_GAME = 1_000  # turns each
# The usual margin fails 1 time in 20, which is once or twice in every class. Twice it fails less
# than 1 time in 5,000.
MARGINS_TO_BE_SURE = 2


class Estimate(NamedTuple):
    """The true value is almost surely within `margin` of `value`. An exact one has no margin."""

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
    exact: tuple[float, float] | None = None  # those two in the long run, where that is known


class Character(NamedTuple):
    """What a game is like when Best plays Best."""

    mean_turn: Estimate
    turns: Estimate  # both players' together
    first_wins: Estimate


def race(
    rules: Rules, rule: BotLike, rival: BotLike, games: int, seed: int | None, progress: Progress
) -> RaceResult:
    """Each starts half of the games, because starting can be an edge."""
    from mathsdice.analysis.simulation import play_games

    other_seed = None if seed is None else seed ^ 1
    leading = play_games(rules, [rule, rival], games // 2, seed, _half(progress, 0)).won
    following = play_games(rules, [rival, rule], games // 2, other_seed, _half(progress, 1)).won
    return RaceResult(
        _wins(leading[:, 0], following[:, 1]),
        _wins(leading[:, 0], following[:, 0]),
        _long_run(rules, as_bot(rule, rules, 2), as_bot(rival, rules, 2)),
    )


def compare(
    before: Rules, after: Rules, games: int, seed: int | None, progress: Progress
) -> tuple[Character, Character]:
    changed = _character(after, games, seed, _half(progress, 0))  # first, as it may be refused
    other_seed = None if seed is None else seed ^ 1
    return _character(before, games, other_seed, _half(progress, 1)), changed


def _long_run(rules: Rules, rule: Bot, rival: Bot) -> tuple[float, float] | None:
    from mathsdice.analysis.exact_duel import outlook
    from mathsdice.games.odds import odds

    if rule == rival == Best("win") and not odds(rules).why_no_solve():
        return 50.0, 100 * odds(rules).win_chance()
    leading = outlook(rules, [rule, rival])
    following = leading and outlook(rules, [rival, rule])
    if not (leading and following):
        return None
    mine, theirs = leading.first_wins, following.first_wins
    return 50 * (mine + 1 - theirs), 50 * (mine + theirs)


def _character(rules: Rules, games: int, seed: int | None, progress: Progress) -> Character:
    """Exact where it can be, and otherwise from so many games."""
    from mathsdice.analysis.exact_duel import outlook
    from mathsdice.analysis.simulation import play_games
    from mathsdice.games.odds import odds

    mean_turn = odds(rules).expected_turn()
    lengths = [rules.round_limit, rules.goal and rules.goal / mean_turn]
    if min(filter(None, lengths), default=0) > LONGEST_TESTED_GAME:
        raise BadSetting(
            f"That game would last over {LONGEST_TESTED_GAME:,} turns each. Make it shorter."
        )
    if any(lengths) and (exact := outlook(rules, [Best(), Best()])):
        progress(1)
        return Character(*map(Estimate, (mean_turn, exact.turns, 100 * exact.first_wins)))
    played = play_games(rules, [Best(), Best()], games, seed, progress)
    turns = played.turns.sum(axis=1)
    length = _sure_estimate(turns.mean(), 1.96 * turns.std(ddof=1) / games**0.5)
    return Character(Estimate(mean_turn), length, _wins(played.won[:, 0]))


def _wins(*runs: "Floats") -> Estimate:
    """Each run has one player's share of the win in each of its games."""
    from mathsdice.analysis.simulation import win_margin

    games = sum(map(len, runs))
    rate = sum(float(run.sum()) for run in runs) / games
    return _sure_estimate(100 * rate, 100 * win_margin(rate, games))


def _sure_estimate(value: float, usual_margin: float) -> Estimate:
    """To one place, so that pupils can check a verdict against the very figures that they see."""
    shown = float(rounded(value, 1))
    margin = MARGINS_TO_BE_SURE * usual_margin + abs(shown - value)
    return Estimate(shown, ceil(10 * margin) / 10)


def _half(progress: Progress, which: int) -> Callable[[float], None]:
    return lambda share: progress((which + share) / 2)
