"""Words for any game that is a race to a target."""

from mathsdice.engine.rules import Rules
from mathsdice.engine.words import counted, minute_count


def race_summary(rules: Rules) -> str:
    limits = [counted(rules.rounds, "round")] if rules.rounds else []
    limits += [f"{rules.minutes:g} min"] if rules.minutes else []
    return " or ".join([f"Race to {rules.goal:,}", *limits])


def limit_lines(rules: Rules) -> list[str]:
    """What can stop the race before anyone reaches the target."""
    lines = []
    if rules.rounds:
        lines.append(f"The game stops after {counted(rules.rounds, 'round')}.")
    if rules.minutes:
        lines.append(f"You have {minute_count(rules.minutes)}. When time is up, finish the round.")
    return lines
