"""Frames, charts and simulation."""
