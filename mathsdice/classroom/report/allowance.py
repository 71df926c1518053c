"""How much of one workbook is judged, so that no hand-in holds up the whole class's report."""

from collections.abc import Iterable, Iterator

from mathsdice.engine.rules import Rules
from mathsdice.game import Game
from mathsdice.games.odds import odds

MOST_MOVES = 10_000
MOST_RULE_SETS = 20  # each takes a solve of its own
MOST_RUNNING_TOTALS = 200_000  # in all those solves. The usual rules have a few hundred.


def games_to_judge(games: Iterable[Game], faults: list[str]) -> Iterator[Game]:
    """Those that fit. For each of the rest, `faults` is told why."""
    solved: set[Rules] = set()
    moves = totals = 0
    for game in games:
        rules, is_new = game.rules, game.rules not in solved
        if moves + len(game.moves) > MOST_MOVES:
            why = f"Up to {MOST_MOVES:,} moves are judged in one piece of work."
        elif is_new and len(solved) >= MOST_RULE_SETS:
            why = f"Up to {MOST_RULE_SETS} sets of rules are judged in one piece of work."
        elif is_new and totals + odds(rules).running_totals > MOST_RUNNING_TOTALS:
            why = "Its house rules would take too long. Smaller, rounder points are quicker."
        else:
            moves += len(game.moves)
            totals += odds(rules).running_totals if is_new else 0
            solved.add(rules)
            yield game
            continue
        faults.append(f"A game of {rules.title} is counted, but its choices are not judged. {why}")
