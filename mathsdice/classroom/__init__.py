"""Getting lessons to a class: the lesson folder and the server that opens it."""


class SetupError(Exception):
    """Something about this computer stops mathsdice. The message says what to do."""
