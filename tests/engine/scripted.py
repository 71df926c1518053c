"""Short ways to play set turns. Dice are written as digits: "13466"."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

import pytest

import mathsdice as md

TWO = ["Red", "Blue"]
THREE = ["Red", "Blue", "Green"]
NOTHING = "223346"


def dice(digits):
    return [int(digit) for digit in digits]


def threes(players=TWO, **settings):
    return md.Game(md.ThreesAway(**settings), players)


def farkle(players=TWO, scores=None, **settings):
    return md.Game(md.Farkle(**settings), players, first=players[0], scores=scores)


def play(game, *rolls):
    """Each roll is "faces", or "faces>kept"."""
    for roll in rolls:
        faces, _, kept = roll.partition(">")
        game.roll(dice(faces))
        if kept:
            game.keep(dice(kept))
    return game


def keep_all(game, *rolls):
    return play(game, *(f"{roll}>{roll}" for roll in rolls))


def bank(game, *rolls):
    play(game, *rolls).bank()
    return game


def snapshot(game):
    return game.state, list(game.moves), list(game.ended_turns)


@contextmanager
def refused(game, words):
    """The block raises IllegalMove with these words, and changes nothing."""
    before = snapshot(game)
    with pytest.raises(md.IllegalMove, match=words):
        yield
    assert snapshot(game) == before


@contextmanager
def stopped_clock():
    """The engine's clock, which moves only when `now` is changed."""
    clock = SimpleNamespace(now=1000.0)
    with mock.patch("mathsdice.engine.clock.time", SimpleNamespace(monotonic=lambda: clock.now)):
        yield clock
