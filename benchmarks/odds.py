"""How long the odds take from a cold cache, imports aside: python benchmarks/odds.py"""

import sys

from cold_start import Cost, cost_of, in_new_process, report, report_time

import mathsdice as md
from mathsdice.engine.rules import Rules
from mathsdice.games.folders import module_of

ADVISED_ROLLS = 200


def for_points(rules: Rules) -> Cost:
    module_of(rules, "odds")
    return cost_of(lambda: md.odds(rules).expected_turn())


def to_win(rules: Rules) -> tuple[Cost, Cost]:
    """The solve, and then the slowest advice, for either aim, in games that Best plays."""
    module_of(rules, "odds")
    solve = cost_of(lambda: md.odds(rules).win_chance())
    games = (md.Game(rules, [md.Best()] * 2, seed=seed) for seed in range(20))
    states = [state for game in games for state, _, _ in game.steps() if state.turn.must_keep]
    advice = [
        cost_of(lambda state=state, aim=aim: md.odds(rules).advise(state, aim))
        for state in states[:ADVISED_ROLLS]
        for aim in ("win", "points")
    ]
    return solve, max(advice)


def main() -> bool:
    met = [
        report_time(f"Odds for points, {name}", in_new_process(for_points, rules), 0.3)
        for name, rules in [
            ("Farkle", md.Farkle()),
            ("Threes Away", md.ThreesAway()),
            ("Threes Away with ten dice", md.ThreesAway(dice=10)),
        ]
    ]
    for name, rules, limit in [
        ("Threes Away, six rounds", md.ThreesAway(), 1),
        ("Farkle to 3,000", md.Farkle(target=3000), 3),
        ("Farkle to 10,000", md.Farkle(), 45),
    ]:
        solve, advice = in_new_process(to_win, rules)
        met += [
            report_time(f"Playing to win, {name}", solve, limit),
            report("  peak memory", solve.megabytes, "MB", 200),
            report_time(f"  slowest advice in {ADVISED_ROLLS} rolls", advice, 0.05),
        ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
