"""Pig: roll one die until you bank, or a 1 loses the turn."""

from mathsdice.games.pig.rules import Pig

__all__ = ["Pig"]
