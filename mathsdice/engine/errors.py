"""The ways in which a request is refused."""


class Refusal(ValueError):
    """Its message is written for whoever asked, and is shown to them. Any other error is a bug."""


class IllegalMove(Refusal):
    """A move that the rules forbid, in words that a pupil understands. The game is unchanged."""


class BadSetting(Refusal):
    """Rules, names or starting scores that no game could be played with."""


class BadFile(Refusal):
    """Saved work that cannot be opened."""


class NotSaved(BadFile, OSError):
    """A file that could not be written. Like any bad file it is a ValueError too."""
