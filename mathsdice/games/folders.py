"""Finds a game's odds and bots in the folder that holds its rules, when they are first needed."""

from importlib import import_module
from types import ModuleType

from mathsdice.engine.errors import BadSetting
from mathsdice.engine.rules import Rules
from mathsdice.engine.words import quoted


def check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise BadSetting(f"Give the rules of a game, {such_as_a_game()}, not {quoted(rules)}.")


def such_as_a_game() -> str:
    from mathsdice.games import GAMES  # which is still loading when this module does

    return "such as " + " or ".join(sorted(f"md.{game.__name__}()" for game in GAMES.values()))


def module_of(rules: Rules, name: str) -> ModuleType:
    # A subclass made in a notebook has no folder, so look for the class that names the game.
    game = next(kind for kind in type(rules).__mro__ if "key" in vars(kind))
    return import_module(f"{game.__module__.rpartition('.')[0]}.{name}")
