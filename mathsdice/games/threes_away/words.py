"""Threes Away in a pupil's words. Everything follows the variations."""

from typing import TYPE_CHECKING

from mathsdice.engine.dice import pictured
from mathsdice.engine.words import counted, dice_count, minute_count

if TYPE_CHECKING:
    from mathsdice.games.threes_away.rules import ThreesAway


def summary(rules: "ThreesAway") -> str:
    limits = [counted(rules.round_limit, "round")] if rules.round_limit else []
    limits += [f"{rules.minutes:g} min"] if rules.minutes else []
    return f"{' or '.join(limits)}, {_aim(rules)} wins"


def in_brief(rules: "ThreesAway") -> list[str]:
    zero = rules.zero_face
    example = (1, zero, 2, zero, 5, 4, 1, zero, 6, 2)[: rules.dice]
    terms = " + ".join(str(rules.worth(face)) for face in example)
    limit = f" You get {counted(rules.roll_limit, 'roll')} at most." if rules.roll_limit else ""
    lines = [
        f"Roll {dice_count(rules.dice)}.",
        f"{pictured(zero)} is worth **nothing**. You must keep it.",
    ]
    if rules.dice > 1:
        lines += [
            f"Keep one or more. Roll the rest.{limit}",
            f"Kept them all? Add them up. {pictured(*example)} is {terms} = {rules.score(example)}",
        ]
    if rules.all_threes_wins:
        lines.append(f"If you keep only {pictured(zero)} in a turn, you win at once!")
    return [*lines, f"The **{_aim(rules)}** total wins."]


def how_to_play(rules: "ThreesAway") -> list[str]:
    zero = rules.zero_face
    lines = [
        f"Roll {dice_count(rules.dice)}.",
        f"A {zero} is worth nothing. Every other die is worth its dots.",
        f"Keep all your {zero}s, and any other dice you like. Keep at least one die.",
        "Roll the rest. Go on until you have kept them all.",
    ]
    if rules.roll_limit:
        lines.append(
            f"You get {counted(rules.roll_limit, 'roll')} at most. Your last roll keeps every die."
        )
    lines.append("Add up your dice. That is your score for the round.")
    if rules.all_threes_wins:
        lines.append(f"If every die you keep in a turn is a {zero}, you win at once!")
    if rules.round_limit:
        lines.append(f"Play {counted(rules.round_limit, 'round')}.")
    if rules.round_limit != 1:
        lines.append("The next player along starts each new round.")
    if rules.minutes:
        lines.append(f"You have {minute_count(rules.minutes)}. When time is up, finish the round.")
    return [*lines, f"The {_aim(rules)} total wins."]


def _aim(rules: "ThreesAway") -> str:
    return "highest" if rules.highest_wins else "lowest"
