"""How long a game has been played for."""

import time


class Clock:
    def __init__(self, seconds: float) -> None:
        self._before = seconds
        self._running_since: float | None = time.monotonic()

    @property
    def seconds(self) -> float:
        if self._running_since is None:
            return self._before
        return self._before + (time.monotonic() - self._running_since)

    def pause(self, paused: bool) -> None:
        self._before = self.seconds
        self._running_since = None if paused else time.monotonic()
