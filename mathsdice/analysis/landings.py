"""A game as the rolls that stood, each with what its player then did."""

from dataclasses import dataclass, replace

from mathsdice.engine.dice import Faces
from mathsdice.engine.match import Match
from mathsdice.engine.moves import Bank, Correct, Keep, Roll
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


def landings(game: Match) -> list[Landing]:
    """A mistyped roll and a change of mind leave no trace."""
    found: list[Landing] = []
    for before, move, after in game.steps():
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
    return found
