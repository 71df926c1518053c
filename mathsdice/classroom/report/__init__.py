"""Reads a class's work, and makes the teacher's report and gradebook."""
