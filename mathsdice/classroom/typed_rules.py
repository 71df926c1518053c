"""Changes to a game's rules, as they are typed after `--rule`."""

from collections.abc import Iterable

from mathsdice.engine.errors import Refusal
from mathsdice.engine.rules import Rules
from mathsdice.engine.words import quoted
from mathsdice.widgets.table.setup import chosen_rules

_SWITCHES = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}


def with_typed_changes(rules: Rules, typed: Iterable[str]) -> Rules:
    kinds = {option.key: option.kind for option in rules.options}
    settings: dict[str, object] = {}
    for each in typed:
        key, equals, value = (part.strip().lower() for part in each.partition("="))
        if not equals or key not in kinds:
            known = ", ".join(kinds)
            raise Refusal(f"{quoted(each)} is not NAME=VALUE with one of these names: {known}.")
        if kinds[key] != "switch":
            settings[key] = "" if value in ("none", "off") else value
        elif value in _SWITCHES:
            settings[key] = _SWITCHES[value]
        else:
            raise Refusal(f"{key} must be yes or no, not {quoted(value)}.")
    return chosen_rules(rules, {"settings": settings})
