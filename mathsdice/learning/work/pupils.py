"""Pupils' ids and names. An id is for good, and a name can be put right."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count

from mathsdice.engine.checks import LONGEST_NAME
from mathsdice.engine.errors import BadSetting, Refusal
from mathsdice.engine.match import Match
from mathsdice.engine.seats import Pupil, Seat, comparable
from mathsdice.learning.work.entries import digest


def id_from_name(workbook: str, name: str, taken: Collection[str]) -> str:
    """Two tabs that are given one name make the same id. A renamed pupil may hold the first."""
    first = pupil_id = digest(workbook, comparable(name))
    numbers = count(2)
    while pupil_id in taken:
        pupil_id = f"{first}-{next(numbers)}"
    return pupil_id


def is_id_from_name(workbook: str, name: str, pupil_id: str) -> bool:
    return pupil_id.partition("-")[0] == digest(workbook, comparable(name))


def name_is_taken(name: str) -> Refusal:
    return Refusal(f"{name} is here already. Choose a different name.")


def told_apart(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Two tabs may each have given one name to a different pupil. The later is numbered."""
    different: dict[str, Pupil] = {}
    for pupil in pupils:
        name, numbers = pupil.name, count(len(different) + 1)
        while comparable(name) in different:
            name = f"{pupil.name[: LONGEST_NAME - 10]} ({next(numbers)})"
        different[comparable(name)] = Pupil(name, pupil.id)
    return list(different.values())


def rename_players(game: Match, pupils: Mapping[str, Pupil]) -> None:
    """A game is saved with the names that it began with, and shown with today's."""
    seats = tuple(
        Seat.of(*(pupils.get(each.id, each) for each in seat.pupils)) if seat.pupils else seat
        for seat in game.seats
    )
    with suppress(BadSetting):  # a bot in this game has the new name, so the old one stays
        game.start = replace(game.start, seats=seats)
