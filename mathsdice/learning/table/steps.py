"""What the table asks between a choice of dice and the move: sums first, then talk."""

from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from mathsdice.engine.dice import Faces
from mathsdice.engine.match import Match
from mathsdice.engine.rules import Rules
from mathsdice.engine.seats import Pupil
from mathsdice.engine.words import dice_count, listed
from mathsdice.learning.questions.base import Question
from mathsdice.learning.questions.sums import Score, Sum
from mathsdice.learning.table import big_choices, table_questions
from mathsdice.learning.table.practice import Practice
from mathsdice.learning.table.selection import Selection


@dataclass(frozen=True)
class Step:
    kind: Literal["flash", "sum", "announce", "agree"]
    key: str  # the same step of the same choice always has the same key
    pupils: tuple[Pupil, ...]  # who may answer, with the one whose go it is first
    question: Question | None = None
    words: str = ""
    starters: tuple[str, ...] = ()
    listener: Pupil | None = None  # who hears the reason of a player with no partner
    dice: Faces = ()  # what the question is about, when that is more than the roll on the table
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

    @property
    def turn_dice(self) -> Faces:
        """Every die of the turn, sorted as the help for its sum shows them."""
        earlier = self.game.state.turn.throws[:-1]
        return tuple(sorted(chain(self.kept, *(throw.kept for throw in earlier))))

    def key(self, step: str) -> str:
        return f"{step} {''.join(map(str, self.kept))}"

    def ends_turn(self, then: str) -> bool:
        return then == "bank" or not self.dice_left


def flash_step(game: Match) -> Step:
    return Step("flash", "flash", _partners(game), table_questions.flash(game.state.turn.faces))


def open_sums(keeping: Keeping, selection: Selection, practice: Practice) -> list[Step]:
    """The sums about this turn that the pupil has yet to do."""
    return [step for step in _sums(keeping, practice) if step.key not in selection.done]


def is_total_secret(keeping: Keeping, selection: Selection, practice: Practice) -> bool:
    """Whether to show the turn's points would give away a sum, now or later in the turn."""
    adds_later = "turn" in practice.add and keeping.dice_left > 0
    return adds_later or bool(open_sums(keeping, selection, practice))


def open_steps(keeping: Keeping, selection: Selection, practice: Practice) -> list[Step]:
    """Everything that is still to be asked before `selection.then` is done."""
    steps = _sums(keeping, practice)
    if selection.then != "add":
        steps += _talk(keeping, selection.then, practice)
        if keeping.ends_turn(selection.then):
            steps += _closing_sums(keeping, practice)
    return [step for step in steps if step.key not in selection.done]


def _sums(keeping: Keeping, practice: Practice) -> list[Step]:
    rules, kept = keeping.game.rules, keeping.kept
    questions: dict[str, Question | None] = {}
    dice: Faces = ()
    if "turn" in practice.add and not keeping.dice_left:
        dice = keeping.turn_dice
        questions["turn"] = _score(
            rules, dice, "Add up all your dice. What do they score?", practice
        )
    else:
        if "kept" in practice.add:
            # The dice that were not kept are on the table too.
            questions["kept"] = _score(rules, kept, "What do your kept dice score?", practice)
        if "running" in practice.add:
            questions["running"] = table_questions.running_total(rules, keeping.earlier, kept)
    return [
        Step("sum", keeping.key(name), _partners(keeping.game), question, dice=dice)
        for name, question in questions.items()
        if question
    ]


def _score(rules: Rules, dice: Faces, prompt: str, practice: Practice) -> Score | None:
    return table_questions.score_to_work_out(rules, dice, prompt, practice.scoring_sheet)


def _closing_sums(keeping: Keeping, practice: Practice) -> list[Step]:
    game = keeping.game
    steps = []
    total = table_questions.new_total(game.state.score, keeping.running)
    if total and "total" in practice.add:
        steps.append(Step("sum", keeping.key("total"), _partners(game), total))
    if "scorekeeper" in practice.talk and (check := _check(keeping, total, practice)):
        steps.append(check)
    return steps


def _check(keeping: Keeping, total: Sum | None, practice: Practice) -> Step | None:
    """The scorekeeper does the turn's last sum too, if it had one."""
    rules, kept, keeper = keeping.game.rules, keeping.kept, _scorekeeper(keeping.game)
    prompt = "You keep the score. What do you make it?"
    dice: Faces = ()
    question: Sum | Score | None
    if total:
        question = replace(total, prompt=prompt)
    elif not rules.has_bank:
        dice = keeping.turn_dice
        question = _score(rules, dice, prompt, practice)
    elif running := table_questions.running_total(rules, keeping.earlier, kept):
        question = replace(running, prompt=prompt)
    else:
        question = _score(rules, kept, prompt, practice)
    if not (keeper and question):
        return None
    key = keeping.key("check")
    return Step("sum", key, (keeper,), question, dice=dice, confirms=question.answer)


def _talk(keeping: Keeping, then: str, practice: Practice) -> list[Step]:
    game = keeping.game
    agree, announce = "agree" in practice.talk and had_a_choice(game), "announce" in practice.talk
    if practice.talk_at == "big choices" and (agree or announce):
        if not big_choices.is_turns_big_choice(game, keeping.kept, then):
            return []
        agree = agree and big_choices.is_reason_due(game)
    steps = [_agree(keeping, then)] if agree else []
    if announce:
        steps.append(_announce(keeping, then, "turn" not in practice.add or not keeping.dice_left))
    return steps


def _announce(keeping: Keeping, then: str, with_total: bool) -> Step:
    game = keeping.game
    verb = "rolled" if game.rules.keeps_itself else "keep"
    total = f"I have {keeping.running:,} this turn. " if with_total else ""
    words = f"I {verb} {listed(keeping.kept)}. {total}{_intention(keeping, then)}"
    return Step("announce", keeping.key(f"say {then}"), _partners(game), words=words)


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
    listener = _scorekeeper(game) if len(pupils) == 1 else None
    key = keeping.key(f"why {then}")
    return Step("agree", key, pupils, words=words, starters=tuple(starters), listener=listener)


def _intention(keeping: Keeping, then: str) -> str:
    if then == "bank":
        return "I will bank it."
    dice = keeping.dice_left
    return f"I will {roll_on(keeping.game.rules, dice)}." if dice else "I am done."


def roll_on(rules: Rules, dice: int) -> str:
    """'roll 4 dice'. Their number is no news where the player has no say in it."""
    return "roll again" if rules.keeps_itself else f"roll {dice_count(dice)}"


def had_a_choice(game: Match) -> bool:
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
