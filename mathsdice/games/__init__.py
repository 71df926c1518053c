"""The games, one folder each. A line here registers a game and what its `__all__` makes public."""

# ruff: noqa: F403, I001
# Screens offer the games in this order.
from mathsdice.games.threes_away import *
from mathsdice.games.farkle import *
from mathsdice.games.pig import *

from mathsdice.engine import errors as _errors, rules as _rules, words as _words

PUBLIC: dict[str, type] = {name: each for name, each in globals().items() if isinstance(each, type)}
GAMES: dict[str, type[_rules.Rules]] = {
    each.key: each for each in PUBLIC.values() if issubclass(each, _rules.Rules)
}


def check_rules(rules: object) -> None:
    if not isinstance(rules, _rules.Rules):
        raise _errors.BadSetting(
            f"Give the rules of a game, {such_as_a_game()}, not {_words.quoted(rules)}."
        )


def such_as_a_game() -> str:
    return "such as " + " or ".join(sorted(f"md.{game.__name__}()" for game in GAMES.values()))
