"""A game's position. Nothing here changes: a move makes a new state."""

from dataclasses import dataclass
from typing import Literal

from mathsdice.engine.dice import Faces, Source

Outcome = Literal["scored", "bust", "left"]


@dataclass(frozen=True, slots=True)
class Throw:
    """One roll within a turn, and what was kept from it."""

    faces: Faces
    source: Source
    kept: Faces = ()
    points: int = 0
    first_typed: Faces | None = None  # set once a real roll has been corrected


@dataclass(frozen=True, slots=True)
class Turn:
    dice_left: int
    throws: tuple[Throw, ...] = ()
    total: int = 0

    @property
    def faces(self) -> Faces:
        """The roll that is on the table."""
        return self.throws[-1].faces if self.throws else ()

    @property
    def earlier_total(self) -> int:
        """The points kept before the roll that is on the table."""
        return self.total - self.throws[-1].points if self.throws else 0

    @property
    def must_keep(self) -> bool:
        return bool(self.throws) and not self.throws[-1].kept


@dataclass(frozen=True, slots=True)
class EndedTurn:
    seat: int
    round: int
    turn: Turn
    outcome: Outcome
    points: int
    total: int


@dataclass(frozen=True, slots=True)
class State:
    scores: tuple[int, ...]
    seat: int | None  # whose turn it is; None once the game is over
    turn: Turn
    starter: int  # who began this round
    waiting: tuple[int, ...]  # who is still to play in this round, in order
    round: int = 1
    left: frozenset[int] = frozenset()
    last_turns: frozenset[int] | None = None  # who is still owed one; None until they begin
    time_up: bool = False
    winners: tuple[int, ...] = ()
    turns_ended: int = 0
    latest: EndedTurn | None = None
    before_real_roll: "State | None" = None  # where a correction starts from

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.scores)) if seat not in self.left)

    @property
    def score(self) -> int:
        """The banked total of the player whose turn it is."""
        return 0 if self.seat is None else self.scores[self.seat]
