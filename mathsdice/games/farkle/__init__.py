"""Farkle: keep scoring dice, then bank or roll again."""

from mathsdice.games.farkle.bots import BankByDice
from mathsdice.games.farkle.rules import Farkle
from mathsdice.games.farkle.scoring import Scoring

__all__ = ["BankByDice", "Farkle", "Scoring"]
