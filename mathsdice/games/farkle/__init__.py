"""Farkle: keep scoring dice, then bank or roll again."""
