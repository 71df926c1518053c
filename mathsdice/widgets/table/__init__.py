"""The table: one widget that plays every game."""
