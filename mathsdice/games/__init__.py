"""The games, one folder each. A line here registers a game and what its `__all__` makes public."""

# ruff: noqa: F403, I001
# Screens offer the games in this order.
from mathsdice.games.threes_away import *
from mathsdice.games.farkle import *
from mathsdice.games.pig import *

from mathsdice.engine import rules as _rules

PUBLIC: dict[str, type] = {name: each for name, each in globals().items() if isinstance(each, type)}
GAMES: dict[str, type[_rules.Rules]] = {
    each.key: each for each in PUBLIC.values() if issubclass(each, _rules.Rules)
}
