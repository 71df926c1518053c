"""`mathsdice solve`: do the lessons' long solves now, so that no class waits for one."""

from pathlib import Path

from mathsdice.classroom.share.outline import lessons_in, outline
from mathsdice.engine.rules import Rules
from mathsdice.games.odds import odds


def rule_sets(folder: Path) -> list[Rules]:
    """The lessons' rules, at each length of game that the table offers."""
    used = [
        each
        for script in lessons_in(folder, with_code=True).values()
        for each in outline(script).every_rule_set
    ]
    offered = [rules.changed(length.settings) for rules in used for length in rules.lengths]
    return list(dict.fromkeys(used + offered))


def solve(folder: Path) -> None:
    for rules in rule_sets(folder):
        print(f"{rules.title}, {rules.summary()}: {_solve(rules)}", flush=True)


def _solve(rules: Rules) -> str:
    if reason := odds(rules).why_no_solve():
        return f"left out. {reason}"
    odds(rules).solve_win()
    return "solved"
