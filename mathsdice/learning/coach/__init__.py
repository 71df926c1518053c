"""The coach: what the exact odds say, in words for a pupil."""
