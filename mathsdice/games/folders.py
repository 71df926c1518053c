"""Finds a game's odds and bots in the folder that holds its rules, when they are first needed."""

from importlib import import_module
from types import ModuleType

from mathsdice.engine.rules import Rules


def module_of(rules: Rules, name: str) -> ModuleType:
    # A subclass made in a notebook has no folder, so look for the class that names the game.
    game = next(kind for kind in type(rules).__mro__ if "key" in vars(kind))
    return import_module(f"{game.__module__.rpartition('.')[0]}.{name}")
