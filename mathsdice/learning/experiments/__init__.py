"""Experiments with dice: what is tried, and the tallies that pupils keep of it."""
