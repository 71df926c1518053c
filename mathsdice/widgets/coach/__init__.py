"""The coach at the table, and the review after a game."""
