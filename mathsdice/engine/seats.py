"""Who is playing."""

import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from mathsdice.engine.checks import tidy_name
from mathsdice.engine.errors import BadSetting
from mathsdice.engine.words import one_line, quoted

MOST_SEATS = 8
LONGEST_ID = 64


def new_id() -> str:
    return secrets.token_hex(8)


def check_id(name: str, value: object) -> None:
    if not isinstance(value, str) or not value.isprintable() or not 0 < len(value) <= LONGEST_ID:
        raise BadSetting(f"{name} must be text of 1 to {LONGEST_ID} letters, not {quoted(value)}.")


@dataclass(frozen=True)
class Pupil:
    """The id ties a pupil's work together, whatever name is shown."""

    name: str
    id: str = field(default_factory=new_id)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy_name(self.name))
        check_id("A pupil's id", self.id)


@dataclass(frozen=True)
class Seat:
    """One pupil, two partners, or a bot."""

    name: str
    pupils: tuple[Pupil, ...] = ()
    bot: dict[str, object] | None = None  # plain data that a higher layer turns into a bot

    @classmethod
    def of(cls, *pupils: Pupil) -> "Seat":
        if not 1 <= len(pupils) <= 2:
            raise BadSetting(f"A seat holds one pupil or two partners, not {len(pupils)}.")
        return cls(" & ".join(pupil.name for pupil in pupils), pupils)


def check_seats(seats: Sequence[Seat]) -> None:
    if not 1 <= len(seats) <= MOST_SEATS:
        raise BadSetting(f"A game needs 1 to {MOST_SEATS} players, not {len(seats)}.")
    pupils = [pupil for seat in seats for pupil in seat.pupils]
    for names in ([pupil.name for pupil in pupils], [seat.name for seat in seats]):
        folded = [comparable(name) for name in names]
        for name in names:
            if folded.count(comparable(name)) > 1:
                raise BadSetting(
                    f"Two players have the same name, {name}. Give each a different name."
                )
    if len({pupil.id for pupil in pupils}) < len(pupils):
        raise BadSetting("The same pupil is in the game twice.")


def find_seat(seats: Sequence[Seat], name: object) -> int | None:
    names = [comparable(seat.name) for seat in seats]
    if isinstance(name, str) and comparable(name) in names:
        return names.index(comparable(name))
    return None


def why_no_seat(seats: Sequence[Seat], name: object) -> str:
    for seat in seats:
        if isinstance(name, str) and comparable(name) in map(_pupil_key, seat.pupils):
            return f"{name} plays with a partner. Use both names: {seat.name}."
    return f"Nobody called {quoted(name)} is in this game."


def _pupil_key(pupil: Pupil) -> str:
    return comparable(pupil.name)


def comparable(name: str) -> str:
    """Names that a child would read as the same compare as the same."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return one_line(visible).casefold()
