"""Reflection sheets: what they ask, their text files, and a pupil's answers."""
