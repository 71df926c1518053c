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
    costs: dict[Rules, int] = {}  # the running totals of each set of rules that is judged
    moves = 0

    def admit(game: Game) -> str:
        """Counts the game in, or says why not."""
        nonlocal moves
        if moves + len(game.moves) > MOST_MOVES:
            return f"Up to {MOST_MOVES:,} moves are judged in one piece of work."
        if game.rules not in costs:
            if len(costs) >= MOST_RULE_SETS:
                return f"Up to {MOST_RULE_SETS} sets of rules are judged in one piece of work."
            totals = odds(game.rules).cost.running_totals
            if sum(costs.values()) + totals > MOST_RUNNING_TOTALS:
                return "Its house rules would take too long. Smaller, rounder points are quicker."
            costs[game.rules] = totals
        moves += len(game.moves)
        return ""

    for game in games:
        if why := admit(game):
            title = game.rules.title
            faults.append(f"A game of {title} is counted, but its choices are not judged. {why}")
        else:
            yield game
