"""Runs long solves and simulations out of the way of play."""
