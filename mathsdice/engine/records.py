"""A game's dice and turns as plain records, which the frames are made from."""

from collections.abc import Iterator
from typing import NamedTuple

from mathsdice.engine.dice import Source, places_of
from mathsdice.engine.match import Match
from mathsdice.engine.state import Turn


class DieRecord(NamedTuple):
    round: int
    turn: int
    seat: int
    player: str
    roll: int
    dice: int
    die: int
    face: int
    kept: bool
    bust: bool
    source: Source
    corrected_from: int | None


class TurnRecord(NamedTuple):
    round: int
    turn: int
    seat: int
    player: str
    rolls: int
    bust: bool
    lost: int
    points: int
    total: int


def die_records(match: Match) -> Iterator[DieRecord]:
    """Every die that was rolled, the turn in progress included."""
    for number, ended in enumerate(match.ended_turns, start=1):
        yield from _dice_of(match, ended.round, number, ended.seat, ended.turn)
    state = match.state
    if state.seat is not None:
        yield from _dice_of(match, state.round, state.turns_ended + 1, state.seat, state.turn)


def _dice_of(match: Match, round_: int, number: int, seat: int, turn: Turn) -> Iterator[DieRecord]:
    for roll, throw in enumerate(turn.throws, start=1):
        kept = places_of(throw.kept, throw.faces)
        bust = match.rules.is_bust(throw.faces)
        for place, face in enumerate(throw.faces):
            typed = (throw.first_typed or throw.faces)[place]
            yield DieRecord(
                round=round_,
                turn=number,
                seat=seat,
                player=match.seats[seat].name,
                roll=roll,
                dice=len(throw.faces),
                die=place + 1,
                face=face,
                kept=place in kept,
                bust=bust,
                source=throw.source,
                corrected_from=None if typed == face else typed,
            )


def turn_records(match: Match) -> Iterator[TurnRecord]:
    """Every turn that was played to its end. One cut short by leaving is not."""
    for number, ended in enumerate(match.ended_turns, start=1):
        if ended.outcome != "left":
            yield TurnRecord(
                round=ended.round,
                turn=number,
                seat=ended.seat,
                player=match.seats[ended.seat].name,
                rolls=len(ended.turn.throws),
                bust=ended.outcome == "bust",
                lost=ended.turn.total - ended.points,
                points=ended.points,
                total=ended.total,
            )
