"""Where one pupil has got to in one set of exercises."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from mathsdice.engine.errors import BadFile
from mathsdice.engine.files import part
from mathsdice.learning.marks.marking import mark_saved
from mathsdice.learning.questions import stored
from mathsdice.learning.questions.base import Question
from mathsdice.learning.work.slots import Slot

VERSION = 1


@dataclass(frozen=True)
class Bookmark:
    questions: tuple[Question, ...] = ()  # what is left of this exercise; none between sets
    finished: int = 0  # exercises
    wrong: int = 0
    last: str = ""  # the latest attempt at this question
    draft: str = ""  # what is in the answer box
    revisited: int = 0

    @property
    def answered(self) -> bool:
        question = self.questions[0]
        return mark_saved(question, self.last).correct or self.wrong >= question.most_tries()

    def to_note(self) -> dict[str, Any]:
        questions = [stored.to_data(question) for question in self.questions]
        return {**asdict(self), "version": VERSION, "questions": questions}

    @classmethod
    def from_note(cls, note: object) -> Self:
        """A missing or damaged note starts the set again. The attempts are stored apart from it."""
        try:
            bookmark = cls(
                tuple(map(stored.from_data, part(note, "questions", list))),
                max(part(note, "finished", int), 0),
                max(part(note, "wrong", int), 0),
                part(note, "last", str),
                part(note, "draft", str),
                max(part(note, "revisited", int), 0),
            )
            return bookmark if part(note, "version", int) == VERSION else cls()
        except BadFile:
            return cls()


BOOKMARK = Slot("{place}/bookmark/{pupil}", Bookmark.from_note, Bookmark.to_note)
