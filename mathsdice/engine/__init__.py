"""Dice, moves, turn order and saving: what every game shares. Standard library only."""
