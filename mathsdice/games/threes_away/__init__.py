"""Threes Away: 3s are worth nothing, and the lowest total wins."""
