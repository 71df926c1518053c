"""Gets the long solve for playing to win through the worker."""

from typing import TYPE_CHECKING, Any

from mathsdice.analysis.worker.jobs import Job
from mathsdice.engine.rules import Rules
from mathsdice.engine.state import State
from mathsdice.games.advice import Progress, TooLarge
from mathsdice.games.odds import odds

if TYPE_CHECKING:
    from mathsdice.games.rolls import Floats


def _solve(rules: Rules, state: State, progress: Progress) -> "tuple[Floats, State]":
    return odds(rules).solve_win(state, progress), state


class WinSolve:
    """One widget's wish for a solve. Once stopped, it stays so until `restart`."""

    def __init__(self) -> None:
        self._job: Job[tuple[Floats, State]] | None = None
        self._key: object = None

    def look(self, rules: Rules, state: State) -> dict[str, Any] | None:
        """Start the solve if it is needed. Returns the job's view, or None if there is nothing
        to wait for: `win_ready` is true, or these players and rules have no solve."""
        exact = odds(rules)
        # Starting scores that no turn could make need a larger solve.
        key = "win", rules, any(state.scores[seat] % exact.step for seat in state.playing)
        if self._job and self._key == key and not self._job.result:
            return self._job.view()
        if self._job and self._key == key and (solved := self._job.result):
            exact.adopt_win(*solved)  # the worker may not have been able to store it
        self.restart()
        if exact.why_not_win(len(state.playing)) or exact.win_ready(state):
            return None
        try:
            exact.check_win_size(state)
        except TooLarge:
            return None
        self._job, self._key = Job(_solve, rules, state, key=key), key
        return self._job.view()

    def stop(self) -> None:
        if self._job:
            self._job.stop()

    def restart(self) -> None:
        self.stop()
        self._job = None
