"""A game as the rolls that stood, each with what its player then did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mathsdice.engine import referee
from mathsdice.engine.dice import Faces
from mathsdice.engine.match import Match
from mathsdice.engine.moves import Bank, Correct, Keep, Move, Roll
from mathsdice.engine.order import opening_state
from mathsdice.engine.state import State
from mathsdice.games.advice import Then


@dataclass(frozen=True)
class Landing:
    seat: int
    faces: Faces
    before: State
    after: State  # with the roll on the table, unless it was a bust
    kept: Faces = ()  # empty after a bust, or if the player left or has yet to decide
    then: Then = None

    @property
    def is_bust(self) -> bool:
        return self.after.turns_ended > self.before.turns_ended

    @property
    def starts_turn(self) -> bool:
        return not self.before.turn.throws


class Landings:
    """Follows one game. A mistyped roll and a change of mind leave no trace."""

    def __init__(self, game: Match) -> None:
        self.game = game
        self._found: list[Landing] = []
        self._state = opening_state(game.rules, game.start.scores, game.start.first)
        self._moves_read = 0

    def so_far(self) -> Sequence[Landing]:
        """Only the moves since the last call are read."""
        for move in self.game.moves[self._moves_read :]:
            before, self._state = self._state, referee.apply(self.game.rules, self._state, move)
            self._read(before, move, self._state)
            self._moves_read += 1
        return self._found

    def _read(self, before: State, move: Move, after: State) -> None:
        found = self._found
        match move:
            case Correct(faces):
                found[-1] = Landing(found[-1].seat, faces, found[-1].before, after)
            case Roll(faces) if before.seat is not None:
                if before.turn.throws:
                    found[-1] = replace(found[-1], kept=before.turn.throws[-1].kept, then="roll")
                found.append(Landing(before.seat, faces, before, after))
            case Bank():
                found[-1] = replace(found[-1], kept=before.turn.throws[-1].kept, then="bank")
            case Keep(faces) if after.turns_ended > before.turns_ended:
                found[-1] = replace(found[-1], kept=tuple(sorted(faces)))
