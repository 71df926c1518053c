"""`Game` and `load`: the engine's match, with names in, and frames and files out."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from mathsdice.engine import saving
from mathsdice.engine.checks import whole_number
from mathsdice.engine.errors import BadFile, BadSetting
from mathsdice.engine.files import read_json, write_atomically
from mathsdice.engine.match import Match, Start, read_seed
from mathsdice.engine.order import highest, roll_off
from mathsdice.engine.rules import Rules
from mathsdice.engine.seats import Pupil, Seat, check_seats, find_seat
from mathsdice.engine.words import listed, quoted
from mathsdice.games import GAMES

if TYPE_CHECKING:
    import pandas as pd

Player = str | Pupil | Sequence[str | Pupil]


class Game(Match):
    """A game of any kind. Each player is a name, a `Pupil`, or a pair of those as partners."""

    def __init__(
        self,
        rules: Rules,
        players: Iterable[Player],
        seed: int | None = None,
        first: str | None = None,
        scores: Mapping[str, int] | None = None,
    ) -> None:
        check_rules(rules)
        seats = _seats(players)
        seed = read_seed(seed)
        goes = roll_off(len(seats), seed) if rules.has_roll_off and first is None else ()
        starter = highest(goes[-1])[0] if goes else 0
        if first is not None:
            starter = _seat_called(seats, first, "first")
        super().__init__(Start(rules, seats, _scores(seats, scores), starter, seed, goes))

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The game that `saving.to_data` describes, replayed through the rules."""
        game = cls.__new__(cls)
        Match.__init__(game, *saving.from_data(data, GAMES))
        return game

    @property
    def roll_off(self) -> list[dict[str, int]]:
        """Each go of the roll-off, as the face that each player in it rolled."""
        return [
            {self.seats[seat].name: face for seat, face in go.items()} for go in self.start.roll_off
        ]

    def rolls(self) -> "pd.DataFrame":
        """A row for every die rolled."""
        from mathsdice.analysis import frames

        return frames.rolls(self)

    def turns(self) -> "pd.DataFrame":
        """A row for every finished turn."""
        from mathsdice.analysis import frames

        return frames.turns(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(Path(path), json.dumps(saving.to_data(self), ensure_ascii=False) + "\n")

    def __repr__(self) -> str:
        scores = ", ".join(f"{name} {score:,}" for name, score in self.scores.items())
        now = (
            f"won by {listed(self.winners) or 'nobody'}" if self.over else f"{self.player} to play"
        )
        return f"<{self.rules.title}: {scores}; {now}>"


def load(path: str | os.PathLike[str]) -> Game:
    """Open a game that `Game.save` wrote."""
    try:
        return Game.from_data(read_json(Path(path)))
    except ValueError as fault:
        raise BadFile(f"{Path(path).name} can't be opened. {fault}") from None


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise BadSetting(f"Give the rules of a game, such as md.Farkle(), not {quoted(rules)}.")


def _seats(players: Iterable[Player]) -> tuple[Seat, ...]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise BadSetting(
            f'Give the players as a list, like ["Red", "Blue"], not {quoted(players)}.'
        )
    seats = tuple(_seat(player) for player in players)
    check_seats(seats)
    return seats


def _seat(player: Player) -> Seat:
    members: Sequence[Any] = player if isinstance(player, list | tuple) else [player]
    return Seat.of(*(each if isinstance(each, Pupil) else Pupil(each) for each in members))


def _scores(seats: tuple[Seat, ...], scores: Mapping[str, int] | None) -> tuple[int, ...]:
    if not isinstance(scores, Mapping | None):
        raise BadSetting(f'Give scores by name, like {{"Red": 500}}, not {quoted(scores)}.')
    by_seat = {
        _seat_called(seats, name, "scores"): whole_number(f"{name}'s starting score", score, 0)
        for name, score in (scores or {}).items()
    }
    return tuple(by_seat.get(seat, 0) for seat in range(len(seats)))


def _seat_called(seats: tuple[Seat, ...], name: object, setting: str) -> int:
    seat = find_seat(seats, name)
    if seat is None:
        players = listed(each.name for each in seats)
        raise BadSetting(f"{setting} names {quoted(name)}, but the players are {players}.")
    return seat
