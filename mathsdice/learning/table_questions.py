"""The questions that the table asks in "you add" mode, for any game."""

from mathsdice.engine.dice import Faces
from mathsdice.engine.rules import Rules
from mathsdice.learning.questions.looking import Flash
from mathsdice.learning.questions.sums import Score, Sum


def kept_score(rules: Rules, kept: Faces) -> Score:
    """What a legal keep scores."""
    prompt = "What does this die score?" if len(kept) == 1 else "What do these dice score?"
    parts = tuple(rules.keep_parts(tuple(sorted(kept))))
    return Score("scoring", prompt, parts, rules.scoring_hint())


def running_total(rules: Rules, earlier: int, kept: Faces) -> Sum | None:
    """The turn's earlier points and this keep. None when there is nothing to add."""
    score = kept_score(rules, kept)
    if not (earlier and score.answer):
        return None
    prompt = "What is your total for this turn now?"
    return Sum("running-total", prompt, (earlier, score.answer), adds_on=True, parts=score.parts)


def new_total(score: int, turn: int) -> Sum | None:
    """The score so far and this turn. None when there is nothing to add."""
    if not (score and turn):
        return None
    return Sum("new-total", "What is your new score?", (score, turn), adds_on=True)


def flash(faces: Faces) -> Flash:
    return Flash("subitising", "What did you roll? Give each die.", tuple(faces))
