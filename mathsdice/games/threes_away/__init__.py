"""Threes Away: 3s are worth nothing, and the lowest total wins."""

from mathsdice.games.threes_away.bots import KeepByDice, KeepUpTo
from mathsdice.games.threes_away.rules import ThreesAway

__all__ = ["KeepByDice", "KeepUpTo", "ThreesAway"]
