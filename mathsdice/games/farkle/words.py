"""Farkle's scoring in a pupil's words. Everything follows the house table."""

from mathsdice.engine.dice import FACES, Faces
from mathsdice.engine.options import SheetLine
from mathsdice.engine.words import listed, number_word
from mathsdice.games.farkle.scoring import Combination, Scoring, scoring_keeps, without

KIND_NAMES = {
    "one": "Each 1",
    "five": "Each 5",
    "three_ones": "Three 1s",
    "triple": "Three alike",
    "four_alike": "Four alike",
    "five_alike": "Five alike",
    "six_alike": "Six alike",
    "three_pairs": "Three pairs",
    "four_and_pair": "Four alike and a pair",
    "two_triplets": "Two triplets",
    "straight": "One of each",
}
_SHEET_EXAMPLES: tuple[Faces, ...] = (
    (1,),
    (5,),
    *((face,) * 3 for face in FACES),
    (4, 4, 4, 4),
    (4, 4, 4, 4, 4),
    (4, 4, 4, 4, 4, 4),
    (2, 2, 3, 3, 6, 6),
    (2, 2, 2, 2, 4, 4),
    (2, 2, 2, 6, 6, 6),
    FACES,
)


def name_of(combination: Combination) -> str:
    faces = combination.faces
    if len(set(faces)) > 1:
        return KIND_NAMES[combination.kind].lower()
    return f"a {faces[0]}" if len(faces) == 1 else f"{number_word(len(faces))} {faces[0]}s"


def scoring_sheet(scoring: Scoring) -> list[SheetLine]:
    lines = []
    for example in _SHEET_EXAMPLES:
        combination = scoring.combination(example)
        if combination is None:
            continue
        name = KIND_NAMES[combination.kind]
        if len(example) == 3:
            name = name_of(combination).capitalize()
        elif scoring.doubling and len(example) > 3 and len(set(example)) == 1:
            name = f"{name}: {2 ** (len(example) - 3)} × three alike"
        lines.append(SheetLine(name, example, combination.points))
    if scoring.doubling and scoring.triple is None:  # only 1s have a triple to double
        ones = filter(None, (scoring.combination((1,) * count) for count in (4, 5, 6)))
        lines += [SheetLine(name_of(each).capitalize(), each.faces, each.points) for each in ones]
    return lines


def scoring_hint(scoring: Scoring) -> str:
    if scoring.triple is None:
        return "Three 1s are the only three alike that score." if scoring.three_ones else ""
    exception = "" if scoring.three_ones == scoring.triple else ", except three 1s"
    return f"Three alike is the face times {scoring.triple:,}{exception}."


def why_not_kept(scoring: Scoring, kept: Faces) -> str:
    """Name the dice that are left over once as many as possible have scored."""
    scored = max((faces for faces, _ in scoring_keeps(scoring, kept)), key=len, default=())
    spare = without(kept, scored)
    if len(spare) == 1:
        extra = "extra " if spare[0] in scored else ""
        return f"The {extra}{spare[0]} doesn't score on its own."
    names = [f"{face}s" if spare.count(face) > 1 else face for face in sorted(set(spare))]
    return f"The {listed(names)} don't score on their own."
