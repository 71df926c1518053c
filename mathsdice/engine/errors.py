"""The ways in which a request is refused."""


class IllegalMove(ValueError):
    """A move that the rules forbid, in words that a pupil understands. The game is unchanged."""


class BadSetting(ValueError):
    """Rules, names or starting scores that no game could be played with."""


class MistakeInCode(IllegalMove):
    """A pupil's own function failed, which changes nothing. The message has its error and line."""


class BadFile(ValueError):
    """Saved work that cannot be opened."""


class NotSaved(BadFile, OSError):
    """A file that could not be written. Like any bad file it is a ValueError too."""
