"""Everything that the pupils at one device have done in one lesson."""

from typing import TYPE_CHECKING, Any

from mathsdice.engine.checks import tidy_name
from mathsdice.engine.seats import Pupil, comparable, new_id
from mathsdice.engine.watching import Watched
from mathsdice.game import Game

if TYPE_CHECKING:
    from mathsdice.learning.attempts import Attempt


class Workbook(Watched):
    """A `place` names the widget in the lesson that a piece of work belongs to."""

    def __init__(self, lesson: str) -> None:
        super().__init__()
        self.id = new_id()
        self.lesson = lesson
        self.pupils: list[Pupil] = []
        self.attempts: list[Attempt] = []
        self._games: list[tuple[str, Game]] = []
        self._answers: dict[tuple[str, str, str], Any] = {}
        self._notes: dict[str, Any] = {}

    def pupil_called(self, name: str) -> Pupil:
        """The pupil with this alias, who is added if they are new."""
        for pupil in self.pupils:
            if comparable(pupil.name) == comparable(tidy_name(name)):
                return pupil
        self.pupils.append(Pupil(name))
        self._changed()
        return self.pupils[-1]

    def level(self, pupil: str) -> int:
        """The pupil's level of support: 1 is the most help, and 3 the most stretch."""
        return int(self.note(f"level/{pupil}") or 2)

    def games(self, place: str | None = None) -> list[Game]:
        return [game for where, game in self._games if place in (None, where)]

    def add_game(self, place: str, game: Game) -> None:
        known = {pupil.id for pupil in self.pupils}
        self.pupils += [each for seat in game.seats for each in seat.pupils if each.id not in known]
        self._games.append((place, game))
        game.watch(self._changed)
        self._changed()

    def add_attempt(self, attempt: "Attempt") -> None:
        self.attempts.append(attempt)
        self._changed()

    def answers(self, pupil: str, place: str) -> dict[str, Any]:
        """What a pupil has written at one place, by question."""
        return {key[2]: value for key, value in self._answers.items() if key[:2] == (pupil, place)}

    def set_answer(self, pupil: str, place: str, question: str, value: Any) -> None:
        self._answers[pupil, place, question] = value
        self._changed()

    def note(self, key: str) -> Any:
        """Plain data that a widget keeps in order to carry on where it was, or None."""
        return self._notes.get(key)

    def set_note(self, key: str, value: Any) -> None:
        if self._notes.get(key) != value:
            self._notes[key] = value
            self._changed()
