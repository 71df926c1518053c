"""The questions that the table asks in "you add" mode, for any game."""

from dataclasses import replace

from mathsdice.engine.dice import Faces
from mathsdice.engine.options import SheetLine
from mathsdice.engine.rules import Rules
from mathsdice.engine.words import listed
from mathsdice.learning.questions.looking import Flash
from mathsdice.learning.questions.sums import Score, Sum


def kept_score(rules: Rules, kept: Faces) -> Score:
    """What a legal keep scores."""
    prompt = "What does this die score?" if len(kept) == 1 else "What do these dice score?"
    parts = tuple(rules.keep_parts(tuple(sorted(kept))))
    rule = rules.scoring_hint()
    if sets := sheet_only(rules, kept):
        rule = f"Some dice score as a set. You have {listed(part.name for part in sets)}."
    return Score("scoring", prompt, parts, rule)


def sheet_only(rules: Rules, kept: Faces) -> list[SheetLine]:
    """The sets among these dice whose points only the scoring sheet gives."""
    parts = rules.keep_parts(tuple(sorted(kept)))
    return [part for part in parts if len(part.example) > 1 and not rules.hint_covers(part.example)]


def tell_sets(rules: Rules, kept: Faces) -> str:
    """What a pupil with no scoring sheet must be told about these dice, if anything."""
    sets = dict.fromkeys(sheet_only(rules, kept))
    return " ".join(f"You get {part.points:,} for {part.name}." for part in sets)


def score_to_work_out(rules: Rules, kept: Faces, prompt: str, has_sheet: bool) -> Score | None:
    """None for one die, or one set that has to be told: there is nothing to work out."""
    score = kept_score(rules, kept)
    told = "" if has_sheet else tell_sets(rules, kept)
    if len(kept) == 1 or (told and len(score.parts) == 1):
        return None
    if has_sheet and sheet_only(rules, kept):
        score = replace(score, rule=f"{score.rule} Tap Rules to look it up.")
    return replace(score, prompt=f"{told} {prompt}".strip())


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
