"""Marking an answer, naming the mistake, and the record of every try."""
