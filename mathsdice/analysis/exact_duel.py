"""A game between two bots, worked out and not played.

Where neither bot looks at the scores, the two totals grow independently, so it is enough to follow
the chance of each total for each player.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np

from mathsdice.engine.rules import Rules
from mathsdice.games.bots import Bot
from mathsdice.games.odds import odds
from mathsdice.games.rolls import Floats, Ints

# Each keeps the work to a second or two.
_MOST_RUNNING_TOTALS = 1_000
_MOST_WORK = 20_000_000
_WORK_OF_A_TURN = 5_000  # however few totals there are
_NEGLIGIBLE = 1e-15
_PLACES = 8  # the rest is rounding error


class Outlook(NamedTuple):
    first_wins: float  # the starter's chance, with a draw as half
    turns: float  # the mean number, for both players together


class _Spread(NamedTuple):
    """The chance of each score, lowest first. The chances may add up to less than 1."""

    scores: Ints
    chances: Floats

    @property
    def chance(self) -> float:
        return float(self.chances.sum())


class _Turn(NamedTuple):
    """A player's totals after a turn, by what the turn does to the game."""

    plays_on: _Spread
    wins: _Spread
    starts_last_turn: _Spread


def outlook(rules: Rules, bots: Sequence[Bot]) -> Outlook | None:
    """For two bots, of which the first starts. None if it can only be simulated."""
    too_large = odds(rules).cost.running_totals > _MOST_RUNNING_TOTALS
    if too_large or any(bot.reads_scores for bot in bots):
        return None
    players = [_Player(rules, bot) for bot in bots]
    totals = [_Spread(np.zeros(1, np.int64), np.ones(1))] * 2
    first_wins = turns = 0.0

    def may_end(seat: int, won: float, chance: float, taken: int) -> None:
        nonlocal first_wins, turns
        first_wins += chance - won if seat else won
        turns += chance * taken

    for taken in count(1):
        rounds_over, place = divmod(taken - 1, 2)
        seat = (place + rounds_over * rules.rotates_starter) % 2
        mine, theirs = players[seat].turn(totals[seat]), totals[1 - seat]
        outright = mine.wins.chance * theirs.chance
        may_end(seat, outright, outright, taken)
        if place and rounds_over + 1 == rules.round_limit:
            for own in (mine.plays_on, mine.starts_last_turn):
                may_end(seat, _beats(rules, own, theirs), own.chance * theirs.chance, taken)
            break
        if (own := mine.starts_last_turn).chance:
            reply = players[1 - seat].turn(theirs)
            won = _beats(rules, own, reply.plays_on) + _beats(rules, own, reply.starts_last_turn)
            may_end(seat, won, own.chance * theirs.chance, taken + 1)
        totals[seat] = mine.plays_on
        if totals[0].chance * totals[1].chance < _NEGLIGIBLE:
            break
        if sum(player.work for player in players) > _MOST_WORK:
            return None
    return Outlook(round(first_wins, _PLACES), round(turns, _PLACES))


class _Player:
    def __init__(self, rules: Rules, bot: Bot) -> None:
        self._odds = odds(rules)
        self._points = {opened: _turn_points(rules, bot, opened) for opened in (False, True)}
        self.work = 0

    def turn(self, before: _Spread) -> _Turn:
        branches = [self._branches(before, opened) for opened in (False, True)]
        points, totals, chances = map(np.concatenate, zip(*branches, strict=True))
        self.work += len(chances) + _WORK_OF_A_TURN
        wins, last = self._odds.endings(points, totals)
        kinds = (~wins & ~last, wins, last)
        return _Turn(*(_gathered(totals[kind], chances[kind], self._odds.step) for kind in kinds))

    def _branches(self, before: _Spread, opened: bool) -> tuple[Ints, Ints, Floats]:
        """The turn's points, the new total and the chance, for every way that the turn can go."""
        own, turn = (before.scores > 0) == opened, self._points[opened]
        points = np.tile(turn.scores, own.sum())
        totals = before.scores[own].repeat(len(turn.scores)) + points
        return points, totals, np.outer(before.chances[own], turn.chances).ravel()


@lru_cache(maxsize=64)  # the slow part, and a class's tests and races have much of it in common
def _turn_points(rules: Rules, bot: Bot, opened: bool) -> _Spread:
    points = odds(rules).turn_chances(bot, opened).points
    return _Spread(np.array(list(points)), np.array(list(points.values())))


def _gathered(totals: Ints, chances: Floats, step: int) -> _Spread:
    summed = np.bincount(totals // step, chances).astype(float)
    possible = np.flatnonzero(summed > _NEGLIGIBLE)
    return _Spread(possible * step, summed[possible])


def _beats(rules: Rules, mine: _Spread, theirs: _Spread) -> float:
    """The chance of these totals coming up and of mine winning, with a draw as half."""
    up_to = np.concatenate([[0], theirs.chances.cumsum()])
    below = up_to[np.searchsorted(theirs.scores, mine.scores, "left")]
    level_or_below = up_to[np.searchsorted(theirs.scores, mine.scores, "right")]
    higher = float(mine.chances @ (below + level_or_below)) / 2
    return mine.chance * theirs.chance - higher if rules.lowest_wins else higher
