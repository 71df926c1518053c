"""Simulates a pupil's own function, which has to be asked about every roll in turn."""

from collections.abc import Callable, Mapping
from functools import cache
from types import MappingProxyType
from typing import ClassVar

import numpy as np

from mathsdice.engine.dice import Faces
from mathsdice.engine.rules import Rules
from mathsdice.engine.state import Throw, Turn
from mathsdice.games.position import Position, checked_choice
from mathsdice.games.rolls import Ints, rolls_up_to
from mathsdice.games.turns import Decide, Policy, Standings


class FunctionPolicy(Policy):
    batch: ClassVar = 2**11

    def __init__(self, rules: Rules, name: str, function: Callable[[Position], object]) -> None:
        self._rules = rules
        self._name = name
        self._function = function
        self._offer = cache(self._work_out_offer)

    def decider(self, standings: Standings) -> Decide:
        scores = standings.scores[standings.seat].tolist()
        others = np.delete(standings.scores, standings.seat, axis=0).T.tolist()
        last_turn = standings.last_turn.tolist()

        def one(number: int, total: int, roll: int, game: int) -> tuple[int, int]:
            turn, keeps = self._offer(number, roll)
            if not keeps:
                return 0, 0
            position = Position(
                turn.faces,
                keeps,
                total,
                roll,
                scores[game],
                tuple(others[game]),
                standings.round,
                last_turn[game],
                self._rules,
                turn,
            )
            keep, then = checked_choice(self._name, self._function, position)
            return total + keeps[keep], self._rules.dice_after(turn, keep) if then == "roll" else 0

        def decide(rolls: Ints, totals: Ints, roll: int, who: Ints) -> tuple[Ints, Ints]:
            each = zip(rolls.tolist(), totals.tolist(), who.tolist(), strict=True)
            after, dice = np.array([one(number, sum_, roll, game) for number, sum_, game in each]).T
            return after, dice

        return decide

    def _work_out_offer(self, number: int, roll: int) -> tuple[Turn, Mapping[Faces, int]]:
        faces = rolls_up_to(self._rules.dice_per_turn)[number]
        turn = Turn(len(faces), (Throw(faces, "fair"),) * roll)
        keeps = {} if self._rules.is_bust(faces) else self._rules.legal_keeps(turn)
        return turn, MappingProxyType(keeps)
