"""What the table asks between a choice of dice and the move: sums first, then talk."""

from dataclasses import dataclass, replace
from typing import Literal

from mathsdice.engine.dice import Faces
from mathsdice.engine.match import Match
from mathsdice.engine.rules import Rules
from mathsdice.engine.seats import Pupil
from mathsdice.engine.words import dice_count, listed
from mathsdice.learning import table_questions
from mathsdice.learning.choice import Choice
from mathsdice.learning.practice import Practice
from mathsdice.learning.questions.base import Question


@dataclass(frozen=True)
class Step:
    kind: Literal["flash", "sum", "announce", "agree"]
    key: str  # the same step of the same choice always has the same key
    pupils: tuple[Pupil, ...]  # who may answer, with the one whose go it is first
    question: Question | None = None
    words: str = ""
    starters: tuple[str, ...] = ()
    confirms: int | None = None  # for the scorekeeper's sum: its answer, which the player has had


class Keeping:
    """A legal keep from the roll on the table, and all that follows from it."""

    def __init__(self, game: Match, kept: Faces) -> None:
        turn = game.state.turn
        self.game = game
        self.kept = kept
        self.points = game.rules.keep_points(turn, kept)
        self.earlier = turn.earlier_total
        self.running = self.earlier + self.points
        self.dice_left = game.rules.dice_after(turn, kept)

    def key(self, step: str) -> str:
        return f"{step} {''.join(map(str, self.kept))}"

    def ends_turn(self, then: str) -> bool:
        return then == "bank" or not self.dice_left


def flash_step(game: Match) -> Step:
    return Step("flash", "flash", _partners(game), table_questions.flash(game.state.turn.faces))


def open_sums(keeping: Keeping, choice: Choice, practice: Practice) -> list[Step]:
    """The sums about this turn that the pupil has yet to do."""
    rules, kept = keeping.game.rules, keeping.kept
    questions: dict[str, Question | None] = {}
    if "kept" in practice.add:
        # The dice that were not kept are on the table too.
        prompt = f"What {'does your kept die' if len(kept) == 1 else 'do your kept dice'} score?"
        questions["kept"] = replace(table_questions.kept_score(rules, kept), prompt=prompt)
    if "running" in practice.add:
        questions["running"] = table_questions.running_total(rules, keeping.earlier, kept)
    steps = [
        Step("sum", keeping.key(name), _partners(keeping.game), question)
        for name, question in questions.items()
        if question
    ]
    return [step for step in steps if step.key not in choice.done]


def open_steps(keeping: Keeping, choice: Choice, practice: Practice) -> list[Step]:
    """Everything that is still to be asked before `choice.then` is done."""
    steps = open_sums(keeping, choice, practice)
    if choice.then == "add":
        return steps
    game, then = keeping.game, choice.then
    if "agree" in practice.talk and _had_a_choice(game):
        steps.append(_agree(keeping, then))
    if "announce" in practice.talk:
        verb = "rolled" if game.rules.keeps_itself else "keep"
        words = f"I {verb} {listed(keeping.kept)}. I have {keeping.running:,} this turn. "
        words += _intention(keeping, then)
        steps.append(Step("announce", keeping.key(f"say {then}"), _partners(game), words=words))
    if keeping.ends_turn(then):
        steps += _closing_sums(keeping, practice)
    return [step for step in steps if step.key not in choice.done]


def _closing_sums(keeping: Keeping, practice: Practice) -> list[Step]:
    game, kept = keeping.game, keeping.kept
    steps = []
    total = table_questions.new_total(game.state.score, keeping.running)
    if total and "total" in practice.add:
        steps.append(Step("sum", keeping.key("total"), _partners(game), total))
    keeper = _scorekeeper(game)
    if keeper and "scorekeeper" in practice.talk:
        last_sum = (
            total
            or table_questions.running_total(game.rules, keeping.earlier, kept)
            or table_questions.kept_score(game.rules, kept)
        )
        question = replace(last_sum, prompt="You keep the score. What do you make it?")
        steps.append(
            Step("sum", keeping.key("check"), (keeper,), question, confirms=question.answer)
        )
    return steps


def _agree(keeping: Keeping, then: str) -> Step:
    game = keeping.game
    pupils = _partners(game)
    we = "We" if len(pupils) > 1 else "I"
    if then == "bank":
        did, starters = "bank", [f"{we} bank because ", "It is too risky because "]
    elif keeping.dice_left:
        did = roll_on(game.rules, keeping.dice_left)
        starters = [f"{we} roll again because ", "It is likely that "]
    else:
        did, starters = "finish", [f"{we} stop here because "]
    words = f"Round {game.state.round}: you rolled {listed(game.state.turn.faces)}. "
    if game.rules.keeps_itself:
        words += f"You have {keeping.running:,}, and {did}. Why?"
    else:
        words += f"You keep {listed(keeping.kept)}, then {did}. Why?"
        starters.append(f"{we} keep these because ")
    return Step("agree", keeping.key(f"why {then}"), pupils, words=words, starters=tuple(starters))


def _intention(keeping: Keeping, then: str) -> str:
    if then == "bank":
        return "I will bank it."
    dice = keeping.dice_left
    return f"I will {roll_on(keeping.game.rules, dice)}." if dice else "I am done."


def roll_on(rules: Rules, dice: int) -> str:
    """'roll 4 dice'. Their number is no news where the player has no say in it."""
    return "roll again" if rules.keeps_itself else f"roll {dice_count(dice)}"


def _had_a_choice(game: Match) -> bool:
    turn = game.state.turn
    return game.rules.has_bank or len(game.rules.forced(turn)) < len(turn.faces)


def _partners(game: Match) -> tuple[Pupil, ...]:
    """Partners take it in turns to answer, a roll each."""
    state = game.state
    pupils = () if state.seat is None else game.seats[state.seat].pupils
    return pupils[::-1] if (state.round + len(state.turn.throws)) % 2 else pupils


def _scorekeeper(game: Match) -> Pupil | None:
    """The next pupil round the table, or else the player's partner."""
    seat = game.state.seat or 0
    others = sorted(game.state.playing, key=lambda other: (other - seat) % len(game.seats))[1:]
    pupils = [pupil for other in others for pupil in game.seats[other].pupils]
    return next(iter([*pupils, *_partners(game)[1:]]), None)
