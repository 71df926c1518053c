"""Gets the long solve for playing to win through the worker."""

from typing import Any

from mathsdice.analysis.jobs import Job, Jobs
from mathsdice.engine.errors import Refusal
from mathsdice.engine.rules import Rules
from mathsdice.engine.state import State
from mathsdice.games.advice import Progress
from mathsdice.games.odds import odds
from mathsdice.games.rolls import Floats

Solved = tuple[Floats, State]


def _solve(rules: Rules, state: State, progress: Progress) -> Solved:
    return odds(rules).solve_win(state, progress), state


def pending_view(job: Job[Any]) -> dict[str, Any]:
    """For a job whose result was not there a moment ago. If it is now, the page must ask again."""
    view = job.view()
    return view | {"status": "running"} if view["status"] == "done" else view


class WinSolve:
    """One widget's wish for a solve. Once stopped, it stays so until `restart`."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._job: Job[Solved] | None = None
        self._key: tuple[str, Rules, int] | None = None

    def look(self, rules: Rules, state: State) -> dict[str, Any] | None:
        """Start the solve if it is needed. Returns the job's view, or None if there is nothing
        to wait for: `win_ready` is true, or these players and rules have no solve."""
        exact = odds(rules)
        if self._job and self._key and (solved := self._job.result):
            odds(self._key[1]).adopt_win(*solved)  # the worker may not have been able to store it
            self._job = None
        if exact.why_no_solve(state) or exact.win_ready(state):
            self.restart()
            return None
        # Starting scores whose gap no turn could make need a larger solve.
        key = "win", rules, len({state.scores[seat] % exact.step for seat in state.playing})
        if self._job and self._key == key:
            return pending_view(self._job)
        self.restart()
        try:
            self._job, self._key = self._jobs.start(_solve, rules, state, key=key), key
        except Refusal as full:  # a table must still be drawn when the queue is full
            return {"status": "failed", "percent": 0, "ahead": 0, "problem": str(full)}
        return pending_view(self._job)

    def stop(self) -> None:
        if self._job:
            self._job.stop()

    def restart(self) -> None:
        self.stop()
        self._job = None
