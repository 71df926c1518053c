"""What a pupil's own function is shown, and the check on what it answers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Self

from mathsdice.engine.dice import Faces, read_faces
from mathsdice.engine.errors import IllegalMove
from mathsdice.engine.own_code import call_own
from mathsdice.engine.rules import Rules
from mathsdice.engine.state import State, Turn
from mathsdice.engine.words import listed, quoted
from mathsdice.games.advice import Then


@dataclass(frozen=True)
class Position:
    faces: Faces  # the roll, sorted
    keeps: Mapping[Faces, int]  # every legal keep, with its points
    turn_total: int  # before this roll
    roll: int  # 1 for the first roll of the turn
    score: int
    others: tuple[int, ...]  # the other players' scores
    round: int
    last_turn: bool
    rules: Rules = field(repr=False)
    _turn: Turn = field(repr=False)

    @classmethod
    def of(cls, rules: Rules, state: State) -> Self:
        turn = state.turn
        return cls(
            faces=tuple(sorted(turn.faces)),
            keeps=MappingProxyType(rules.legal_keeps(turn)),
            turn_total=turn.earlier_total,
            roll=len(turn.throws),
            score=state.score,
            others=tuple(state.scores[seat] for seat in state.playing if seat != state.seat),
            round=state.round,
            last_turn=state.last_turns is not None,
            rules=rules,
            _turn=turn,
        )

    def total_after(self, keep: Iterable[int]) -> int:
        return self.turn_total + self.keeps[self.legal(keep)]

    def dice_after(self, keep: Iterable[int]) -> int:
        return self.rules.dice_after(self._turn, self.legal(keep))

    def may_bank(self, keep: Iterable[int]) -> bool:
        return self.rules.may_bank(self.score, self.total_after(keep), self.dice_after(keep))

    def legal(self, keep: object) -> Faces:
        """These faces, sorted. Raises IllegalMove if they can't be kept."""
        for kept in self.keeps:
            if kept is keep:  # the usual answer, and much the quickest to check
                return kept
        kept = tuple(sorted(read_faces(keep)))
        if kept in self.keeps:
            return kept
        if not kept:
            raise IllegalMove("Keep at least one die.")
        if all(kept.count(face) <= self.faces.count(face) for face in kept):
            self.rules.keep_points(self._turn, kept)
        raise IllegalMove("Those dice are not all in the roll.")

    def __str__(self) -> str:
        against = f" against {listed(f'{each:,}' for each in self.others)}" if self.others else ""
        return (
            f"The dice show {' '.join(map(str, self.faces))} on roll {self.roll} of the turn. "
            f"The turn total is {self.turn_total:,} so far. "
            f"The score is {self.score:,}{against}, in round {self.round:,}."
        )


def checked_choice(
    name: str, function: Callable[[Position], object], position: Position
) -> tuple[Faces, Then]:
    """Ask a function for `keep`, `keep, then`, or `then` alone where the dice keep themselves.

    An illegal one is refused with the position that it met.
    """
    answer = call_own(name, function, position)
    try:
        return _read_choice(position, answer)
    except IllegalMove as refusal:
        raise IllegalMove(f"{name} chose {quoted(answer)}. {refusal} {position}") from None


def _read_choice(position: Position, answer: object) -> tuple[Faces, Then]:
    match answer:
        case str() | None if position.rules.keeps_itself:
            keep, then = position.faces, answer
        case (faces, str() | None as then):
            keep = position.legal(faces)
        case _:
            keep, then = position.legal(answer), None
    rules = position.rules
    dice = rules.dice_after(position._turn, keep)
    if then == "bank":
        rules.check_bank(position.score, position.turn_total + position.keeps[keep], dice)
        return keep, "bank"
    if then == "roll" or (then is None and not rules.has_bank):
        return keep, "roll" if dice else None
    if rules.keeps_itself:
        raise IllegalMove('Return "roll" or "bank".')
    raise IllegalMove('Return the dice to keep and then "roll" or "bank", like [1, 5], "roll".')
