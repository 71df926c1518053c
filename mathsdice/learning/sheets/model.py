"""What a sheet asks. One that is still being written may hold mistakes, which `checks` finds."""

import hashlib
import re
from dataclasses import dataclass

from mathsdice.engine.dice import MOST_DICE, Faces

KINDS = {
    "short": "A few words",
    "long": "A few sentences",
    "choice": "Tap a choice or a picture",
    "confidence": "How sure are you?",
    "prediction": "Predict, then compare",
    "puzzle": "Work it out, then check",
}
PROCESSES = ("communication", "connections", "mental mathematics", "reasoning")
CHARTS = ("faces", "race", "turn scores", "lost turns")


@dataclass(frozen=True)
class SheetChoice:
    text: str
    picture: str = ""  # faces of dice, such as "3 3", or an emoji


CONFIDENCE = (
    SheetChoice("Not yet", "face 1"),
    SheetChoice("A little", "face 2"),
    SheetChoice("Mostly", "face 3"),
    SheetChoice("Very sure", "face 4"),
)
CLOSENESS = (
    SheetChoice("Spot on", "🎯"),
    SheetChoice("Close", "👍"),
    SheetChoice("A surprise", "😮"),
)
METHODS = (
    SheetChoice("I worked it out", "✏️"),
    SheetChoice("I just knew", "💡"),
    SheetChoice("I guessed", "🎲"),
)


@dataclass(frozen=True)
class Question:
    """In a prediction, the quote, chart and reveal are the result, and come afterwards."""

    text: str
    kind: str = "long"
    about: str = ""
    dice: str = ""
    quote: str = ""
    otherwise: str = ""  # asked in place of `text` when there is nothing to quote
    chart: str = ""
    reveal: str = ""
    compare: str = ""
    choices: tuple[SheetChoice, ...] = ()
    starters: tuple[str, ...] = ()
    answer: str = ""  # a puzzle's

    @property
    def has_result(self) -> bool:
        """Whether something stays hidden until the pupil has committed to an answer."""
        return self.kind in ("prediction", "puzzle")

    @property
    def id(self) -> str:
        """Follows what is asked, so an answer stays with its question when a sheet is reordered."""
        asked = "\n".join((self.text.casefold(), self.dice, self.quote, self.chart))
        return hashlib.sha256(asked.encode()).hexdigest()[:10]


@dataclass(frozen=True)
class Sheet:
    title: str
    intro: str = ""
    questions: tuple[Question, ...] = ()


def faces_in(text: str) -> Faces:
    """The dice that "1 5 5" or "1, 5, 5" stands for. Any other text stands for none."""
    digits = re.sub(r"[ ,]", "", text)
    return tuple(map(int, digits)) if re.fullmatch(f"[1-6]{{1,{MOST_DICE}}}", digits) else ()
