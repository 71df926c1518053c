"""Putting a workbook on disk and in a hand-in, and bringing it back."""
